"""The characters' abilities (7.3), as an edition's data gives them."""
