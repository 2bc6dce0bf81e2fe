"""The formats of editions and positions, and what makes one impossible."""
