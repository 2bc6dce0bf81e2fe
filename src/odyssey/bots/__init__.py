"""Private. Bots and search that know no particular game."""
