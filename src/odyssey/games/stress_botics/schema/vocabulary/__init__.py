"""The words of the ability language, by what they are for. `language` joins them."""
