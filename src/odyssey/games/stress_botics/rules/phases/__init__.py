"""One file for each kind of decision. `phase.py` says what they share."""
