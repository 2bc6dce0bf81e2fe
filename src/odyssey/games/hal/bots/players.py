"""`steady`, which always follows its judgement, and `easy`, which often does not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from odyssey.core.observation import Observation
from odyssey.core.rng import seeded
from odyssey.games.hal.bots import speech
from odyssey.games.hal.bots.mind import Mind
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import verb_of
from odyssey.games.hal.rules.cards import LOGIC_CARDS
from odyssey.games.hal.rules.table import HAL

if TYPE_CHECKING:
    from odyssey.core.game import Game

_HALS_WHIMS: Final = 0.5
"""The share of its decisions that an easy HAL makes at random."""
_CREWS_WHIMS: Final = 0.3
"""The share of its moves and discards that an easy crew member makes at random."""


@final
class Steady:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._mind = Mind(game, Style())

    def __reduce__(self) -> tuple[object, ...]:
        return Steady, (self._game,)

    def choose(self, observation: Observation) -> int:
        return self._mind.outlook(observation).choose()

    def talk(self, observation: Observation) -> str | None:
        return None if observation.seat == HAL else speech.steady_line(self._mind.outlook(observation))


@final
class Easy:
    """As HAL it pays no heed to talk. As crew it names its cards and answers, and asks for nothing."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._hal = Mind(game, Style(), listens=False)
        self._crew = Mind(game, Style())

    def __reduce__(self) -> tuple[object, ...]:
        return Easy, (self._game, self._seed)

    def choose(self, observation: Observation) -> int:
        rng = seeded(self._seed, "easy", observation.seat, len(observation.events))
        if observation.seat == HAL:
            if rng.fraction() < _HALS_WHIMS:
                return rng.choice(observation.legal_actions)
            return self._hal.outlook(observation).choose()
        whims = [action for action in observation.legal_actions if verb_of(action) in (actions.MOVE, actions.DISCARD)]
        if whims and rng.fraction() < _CREWS_WHIMS:
            return rng.choice(whims)
        return self._crew.outlook(observation).choose()

    def talk(self, observation: Observation) -> str | None:
        if observation.seat == HAL:
            return None
        outlook = self._crew.outlook(observation)
        if not speech.may_speak(outlook):
            return None
        return speech.answer(outlook) or speech.unsaid(outlook, speech.news(outlook, LOGIC_CARDS))
