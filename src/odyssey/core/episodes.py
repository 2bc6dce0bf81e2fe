"""What the PettingZoo and OpenSpiel wrappers agree on: when an episode is cut off, its rewards and its text."""

from io import StringIO
from typing import Final

from rich.console import Console

from odyssey.core.game import game_of
from odyssey.core.state import State

DECISION_LIMIT: Final = 10_000
"""An episode is cut off here, or at the game's turn limit, whichever comes first."""


def is_cut_off(state: State, decisions: int) -> bool:
    return state.actor() >= 0 and (decisions >= DECISION_LIMIT or state.turns >= state.game.turn_limit)


def rewards(state: State) -> list[float]:
    """1 for each winner and -1 for the rest; 0 for all in a game that has not ended."""
    result = state.result()
    return [0.0 if result is None else 1.0 if seat in result.winners else -1.0 for seat in range(state.players)]


def board_text(state: State, seat: int | None) -> str:
    """The terminal's board as a seat or a spectator sees it, without colour."""
    page = StringIO()
    game = game_of(state)
    Console(file=page, width=80, color_system=None).print(game.terminal.draw(game, state.view(seat)))
    return page.getvalue()
