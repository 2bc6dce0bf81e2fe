"""The board as text."""

from io import StringIO
from typing import Final

from rich.console import Console

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import game_of
from odyssey.core.state import State

RENDER_MODES: Final = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InvalidInput(f"There is no render mode {quoted(mode)}. The modes are ansi and human.")
    return mode


def render(state: State, mode: str | None) -> str | None:
    """The terminal's board as a spectator sees it, without colour: printed for `human`, and returned for `ansi`."""
    if mode is None:
        return None
    page, game = StringIO(), game_of(state)
    Console(file=page, width=80, color_system=None).print(game.terminal.draw(game, state.view(None)))
    if mode == "human":
        print(page.getvalue())
    return page.getvalue() if mode == "ansi" else None
