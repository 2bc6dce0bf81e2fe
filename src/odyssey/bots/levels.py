"""The three levels of opponent. Each is a bot: `steady`, with a share of its decisions made worse or better."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from odyssey.bots.expert import Expert
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.rng import seeded


class Level(NamedTuple):
    bot: str
    name: str
    about: str


GENTLE: Final = Level(
    "level-1", "Gentle", "Your opponents often miss the best move. Expect to win, once you know the game."
)
FAIR: Final = Level("level-2", "Fair", "Your opponents give you a close game. Sound play wins about half the time.")
TOUGH: Final = Level("level-3", "Tough", "Your opponents think ahead. Expect to lose more often than not.")
LEVELS: Final = (GENTLE, FAIR, TOUGH)
LEVEL_BOTS: Final = tuple(level.bot for level in LEVELS)

TEAMMATE: Final = "steady"
"""The bot that plays on a person's own side, at every level."""


def bot_at(level: str, sides: Sequence[str | None], people: Iterable[int], seat: int) -> str:
    """The level's bot plays against the people, and the teammate on a person's side."""
    return TEAMMATE if sides[seat] is not None and any(sides[person] == sides[seat] for person in people) else level


class Opponent:
    """`skills` has a number for each seat. At -1 `lapsing` makes every decision, at 0 `steady`, and at 1 `searcher`.

    Give the searcher few simulations, so that a level is as hard on any machine that is not overloaded.
    """

    def __init__(self, seed: int, lapsing: Bot, steady: Bot, searcher: Expert, skills: Sequence[float]) -> None:
        self._seed = seed
        self._steady = steady
        self._lapsing = lapsing
        self.searcher = searcher
        self._skills = skills

    def choose(self, observation: Observation) -> int:
        skill = self._skills[observation.seat]
        if seeded(self._seed, "level", observation.seat, len(observation.events)).fraction() >= abs(skill):
            return self._steady.choose(observation)
        return (self.searcher if skill > 0 else self._lapsing).choose(observation)

    def talk(self, observation: Observation) -> str | None:
        return (self.searcher if self._skills[observation.seat] == 1 else self._steady).talk(observation)
