"""Building a table from a position, and refusing one that the rules could not lead to."""
