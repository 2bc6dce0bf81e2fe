"""How each kind of note is read as an event, by the subjects of `schema.events`."""
