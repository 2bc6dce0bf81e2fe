"""What the bots say, and the reasons that hints give. No search runs any of it, so it is not compiled."""
