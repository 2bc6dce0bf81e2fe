"""Editions: a game's components as validated data."""
