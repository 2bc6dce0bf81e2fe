"""One file for each kind of decision: who makes it, which actions answer it, and which rule calls for it."""
