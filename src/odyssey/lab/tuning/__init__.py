"""Searching an edition's values for the game that its owner wants."""
