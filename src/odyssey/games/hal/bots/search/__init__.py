"""The expert: its search, its evaluation, and the self-play that fits them."""
