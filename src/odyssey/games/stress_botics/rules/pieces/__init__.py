"""The things on the table, as small types. None of them knows whose turn it is."""
