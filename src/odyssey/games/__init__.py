"""Private. One folder a game; each is found through the `odyssey.games` entry points."""
