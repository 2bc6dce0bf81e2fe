"""Cards, hands and the ship. Each card, space and door is a small number, and `packed` holds sets and lists of them."""
