"""Private. What every game shares: states, events and who may see them, random streams, editions."""
