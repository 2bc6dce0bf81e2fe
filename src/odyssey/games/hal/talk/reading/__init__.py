"""A small grammar of the English that people type at a table. `reader.py` is the way in."""
