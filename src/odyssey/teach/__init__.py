"""Lessons and replays, for any game."""
