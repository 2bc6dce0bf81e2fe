"""What a card can do. `schema.vocabulary.deeds` has the words, and `catalogue` joins the two."""
