"""The modules that a game's folder holds beside its rules. Each is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from odyssey.core.json_types import Json
from odyssey.core.observation import Observation

if TYPE_CHECKING:
    from rich.console import RenderableType

    from odyssey.core.events import Heard
    from odyssey.core.game import Game
    from odyssey.core.state import State


class Bot(Protocol):
    """A player that sees only observations. One bot may be asked about any seat, and at any point of a game."""

    def choose(self, observation: Observation) -> int:
        """One of `observation.legal_actions`."""

    def talk(self, observation: Observation) -> str | None:
        """Something to say, or None."""


class BotsPart(Protocol):
    """`bots/__init__.py`"""

    def make_bot(self, name: str, game: Game, seed: int) -> Bot:
        """The game's own `easy` or `steady`."""


class TerminalPart(Protocol):
    """`terminal.py`"""

    def draw(self, game: Game, view: Json) -> RenderableType:
        """A readable board, from a view alone, in 80 columns."""


class TensorPart(Protocol):
    """`tensor.py`"""

    def size(self, game: Game) -> int: ...

    def encode(self, game: Game, observation: Observation) -> list[float]:
        """`size(game)` numbers from 0 to 1, from the observation alone."""


@dataclass
class SeatMeasures:
    """What one seat did in one game."""

    groups: dict[str, str] = field(default_factory=dict)
    """Ways of grouping win rates, such as {"side": "crew", "character": "poole"} or {"starting place": "1"}."""
    score_sources: dict[str, int] = field(default_factory=dict)
    uses: dict[str, dict[str, int]] = field(default_factory=dict)
    """Counts by category ("card", "action", "item", "vault") and id."""


@dataclass
class Measures:
    """What the lab learns from one game."""

    seats: list[SeatMeasures]
    figures: dict[str, float]
    """Whole-game numbers, such as "rounds" or "deliveries"."""


class MeasuresPart(Protocol):
    """`measures.py`"""

    def measure(self, state: State) -> Measures:
        """From a finished or stopped game and its history."""

    def usable(self, game: Game) -> dict[str, list[str]]:
        """Every id that `uses` could count, by category, so that reports can show what is never used."""

    def standing(self, state: State) -> list[float]:
        """A rough figure for how well each seat stands, for the chart of how a game swung."""


class AidsPart(Protocol):
    """`aids.py`"""

    def aids(self, game: Game, observation: Observation) -> Json:
        """Help that the board shows a seat, such as a memory aid or a planner, from the observation alone."""


class TalkPart(Protocol):
    """`Talk(game)` in `talk/part.py`, which only a game with claims has."""

    def read(self, seat: int, text: str) -> Sequence[Mapping[str, object]]:
        """The claims of a line that follows nothing."""

    def understand(
        self, state: State, seat: int, text: str, kept: object, players: Sequence[str | None], heard: Heard
    ) -> Mapping[str, object]:
        """The fields of the line's event, from what is public. `kept`, unless None, are its claims, to be checked."""
