"""All that a bot is given."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, final

from odyssey.core.json_types import Json

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@final
class Observation:
    """One seat's view, events and legal actions, with no path to the state.

    The events are shared with that seat's other observations: read them, and do not change them.
    """

    def __init__(self, seat: int, view: Json, events: list[Json], legal_actions: list[int], setup: str = "") -> None:
        self.seat = seat
        self.view = view
        self.events = events
        self.legal_actions = legal_actions
        self._setup = setup
        """`game.setup_text`, so that an observation is plain data, and yet can find its game in any process."""

    def __reduce__(self) -> tuple[object, ...]:
        return Observation, (self.seat, self.view, self.events, self.legal_actions, self._setup)

    def tensor(self, talk: object = False) -> NDArray[np.float32]:
        """The numbers that the environments give this seat."""
        found: NDArray[np.float32] = _observed().tensor(self._setup, self.seat, self.view, self.events, talk)
        return found

    def text(self) -> str:
        """All that the seat knows, and its legal actions by name, for a language model."""
        return str(_observed().text(self._setup, self.seat, self.view, self.events))


def _observed() -> ModuleType:
    """Found when it is wanted, as a game's parts are, since games are made of states and states make observations."""
    return import_module("odyssey.core.observed")
