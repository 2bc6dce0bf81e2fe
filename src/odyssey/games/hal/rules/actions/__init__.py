"""One file for each action, with its conditions and its effect. `catalogue` gives them their numbers and names."""
