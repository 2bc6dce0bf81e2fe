"""Private. Bot games in bulk, and what they show: simulation, statistics and reports, for any game."""
