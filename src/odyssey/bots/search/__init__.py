"""Information-set search, compiled. `guide` is what a game supplies, and `tree` is the search."""
