"""A second, looser reading of a clause that the grammar could not follow, by the things and key words in it."""
