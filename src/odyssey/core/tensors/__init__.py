"""What a seat knows, as numbers for a learner. A game declares a layout once, and fills it from its table."""
