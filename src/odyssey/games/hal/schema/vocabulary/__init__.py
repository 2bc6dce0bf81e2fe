"""All that a character's card can speak of. `rules.abilities` gives each term its meaning."""
