"""The rules of thumb by which a bot plays and talks. `steady` is these and nothing more."""
