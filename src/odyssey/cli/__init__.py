"""Private. The `odyssey` command, one module a command."""

from odyssey.cli.app import main

__all__ = ["main"]
