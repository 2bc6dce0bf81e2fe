"""Rules of thumb. `judge` joins them, and their weights are in `style`."""
