"""Telling people whose page is closed that the game waits on them: by Web Push, ntfy or Discord."""
