"""The language in which an edition says what a card does. Each game supplies its words, from its rules' own parts."""
