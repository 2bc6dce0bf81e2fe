"""Fitting any game's expert by self-play. `scripts/fit_expert.py` is the command."""
