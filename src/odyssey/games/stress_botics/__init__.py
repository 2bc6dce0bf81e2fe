"""Private. Stress Botics: Odyssey."""
