"""What a bot reads off the table and remembers: cargo, reach, where the cards are, and worlds that agree."""
