"""What the game-agnostic expert needs from 2001."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from odyssey.bots.search.guide import Guide
from odyssey.core.observation import Observation
from odyssey.core.rng import Rng
from odyssey.core.state import State
from odyssey.games.hal.bots import speech
from odyssey.games.hal.bots.belief import Belief, credit_from
from odyssey.games.hal.bots.imagined import Imagined
from odyssey.games.hal.bots.mind import Mind, Outlook
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules.state import HalState

if TYPE_CHECKING:
    from odyssey.core.game import Game


@final
class HalGuide(Guide):
    def __init__(self, outlook: Outlook, observation: Observation) -> None:
        super().__init__(outlook.seat)
        self._outlook = outlook
        self._belief = Belief(outlook.table, outlook.seat, observation.events, credit_from(outlook.memory))
        self._imagined = Imagined(outlook.table, outlook.chart, Style(), Style())

    def sample(self, rng: Rng) -> State:
        self._imagined.heard = self._outlook.heard.copy()
        return self._belief.sample(rng)

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        assert isinstance(world, HalState)
        action = self._imagined.choose(world, seat)
        self._imagined.notice(world, seat, action)
        return action

    def reason(self, option: int) -> str:
        return "It won most often in the games imagined from here."


@final
class HalExpertise:
    def __init__(self, game: Game) -> None:
        self._mind = Mind(game, Style())

    def guide(self, observation: Observation) -> Guide:
        return HalGuide(self._mind.outlook(observation), observation)

    def talk(self, observation: Observation) -> str | None:
        return speech.steady_line(self._mind.outlook(observation))


def expertise(game: Game, seed: int) -> HalExpertise:
    return HalExpertise(game)
