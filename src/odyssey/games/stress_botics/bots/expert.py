"""What the search needs to play Stress Botics."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from odyssey.bots.search.guide import Guide
from odyssey.core.observation import Observation
from odyssey.core.rng import Rng
from odyssey.core.state import State

from ..rules.table import Table
from .judgement import Judge
from .style import Style
from .worlds import Worlds

if TYPE_CHECKING:
    from ..game import StressBoticsGame


@final
class PlainGuide(Guide):
    def __init__(self, worlds: Worlds, judge: Judge) -> None:
        super().__init__(worlds.seat)
        self.worlds = worlds
        self.judge = judge

    def sample(self, rng: Rng) -> State:
        return self.worlds.sample(rng)

    def options(self, world: State) -> list[int]:
        return []

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        return self.judge.decide(cast(Table, world), seat)

    def stops(self, world: State, decisions: int) -> bool:
        return True

    def reason(self, option: int) -> str:
        return "It fits the plan for the next delivery."


@final
class Expertise:
    def __init__(self, game: StressBoticsGame) -> None:
        self._game = game
        self._judge = Judge(game.box, Style())

    def guide(self, observation: Observation) -> Guide:
        return PlainGuide(Worlds(self._game, observation), self._judge)

    def talk(self, observation: Observation) -> str | None:
        return None


def expertise(game: StressBoticsGame, seed: int) -> Expertise:
    return Expertise(game)
