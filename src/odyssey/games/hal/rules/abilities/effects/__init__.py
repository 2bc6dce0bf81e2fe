"""What a card can do, and what it can cost. `effect` has what they share, and `catalogue` has each by its id."""
