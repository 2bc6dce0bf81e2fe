"""Private. The saved-game format: `recording` writes it, `reading` opens it, `replay` checks and shows it."""
