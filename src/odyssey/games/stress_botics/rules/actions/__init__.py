"""One file for each action, or for the few that make one choice. `action.py` says what they share."""
