"""2001: A Space Odyssey. One player is HAL, and the others are the crew who try to disconnect it."""
