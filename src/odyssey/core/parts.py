"""The modules that a game's folder holds beside its rules. Each is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, TypeVar

from odyssey.core.events import Heard
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation

if TYPE_CHECKING:
    from rich.console import RenderableType

# `Game` and `State` import this module, so it takes them as parameters.
GameT = TypeVar("GameT", contravariant=True)
StateT = TypeVar("StateT", contravariant=True)


class Bot(Protocol):
    """A player that sees only observations. One bot may be asked about any seat, and at any point of a game."""

    def choose(self, observation: Observation) -> int:
        """One of `observation.legal_actions`."""

    def talk(self, observation: Observation) -> str | None:
        """Something to say, or None."""


class BotsPart(Protocol[GameT]):
    """`bots/__init__.py`"""

    def make_bot(self, name: str, game: GameT, seed: int) -> Bot:
        """The game's own `easy` or `steady`."""


class TerminalPart(Protocol[GameT]):
    """`terminal.py`"""

    def draw(self, game: GameT, view: Json) -> RenderableType:
        """A readable board, from a view alone, in 80 columns."""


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


class MeasuresPart(Protocol[GameT, StateT]):
    """`measures.py`"""

    def measure(self, state: StateT) -> Measures:
        """From a finished or stopped game and its history."""

    def usable(self, game: GameT) -> dict[str, list[str]]:
        """Every id that `uses` could count, by category, so that reports can show what is never used."""

    def standing(self, state: StateT) -> list[float]:
        """A rough figure for how well each seat stands, for the chart of how a game swung."""


class AidsPart(Protocol[GameT]):
    """`aids.py`"""

    def aids(self, game: GameT, observation: Observation) -> Json:
        """Help that the board shows a seat, such as a memory aid or a planner, from the observation alone."""


class TalkPart(Protocol[StateT]):
    """`Talk(game)` in `talk/part.py`, which only a game with claims has."""

    def read(self, seat: int, text: str) -> Sequence[Mapping[str, object]]:
        """The claims of a line that follows nothing."""

    def understand(
        self, state: StateT, seat: int, text: str, kept: object, players: Sequence[str | None], heard: Heard
    ) -> Mapping[str, object]:
        """The fields of the line's event, from what is public. `kept`, unless None, are its claims, to be checked."""
