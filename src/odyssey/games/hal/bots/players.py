"""The bots that do not search: `steady`, which always follows its judgement, and two that often do not."""

from typing import Final, final

from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.policy.outlook import Observer
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.bots.search.shortlist import Shortlist
from odyssey.games.hal.bots.speech.speaker import Manner, speak
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.talk.part import talk_of

_HALS_WHIMS: Final = 0.5
"""The share of its decisions that an easy HAL makes at random."""
_CREWS_WHIMS: Final = 0.3
"""The share of its moves and discards that an easy crew member makes at random."""


@final
class Steady:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._observer = Observer(game, Style())

    def __reduce__(self) -> tuple[object, ...]:
        return Steady, (self._game,)

    def choose(self, observation: Observation) -> int:
        return self._observer.outlook(observation).choose()

    def talk(self, observation: Observation) -> str | None:
        if observation.seat == HAL:
            return talk_of(self._game).voice.line(observation)
        return speak(self._observer.outlook(observation), Manner())


@final
class Easy:
    """As HAL it pays no heed to talk. As crew it names its cards and answers, keeps its word, and asks for nothing."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._hal = Observer(game, Style(), listens=False)
        self._crew = Observer(game, Style())

    def __reduce__(self) -> tuple[object, ...]:
        return Easy, (self._game, self._seed)

    def choose(self, observation: Observation) -> int:
        rng = seeded(self._seed, "easy", observation.seat, len(observation.events))
        if observation.seat == HAL:
            if rng.fraction() < _HALS_WHIMS:
                return rng.choice(observation.legal_actions)
            return self._hal.outlook(observation).choose()
        outlook = self._crew.outlook(observation)
        actions = outlook.table.actions
        whims = [one for one in observation.legal_actions if actions.action_of(one) in (actions.move, actions.discard)]
        if whims and not outlook.is_bound() and rng.fraction() < _CREWS_WHIMS:
            return rng.choice(whims)
        return outlook.choose()

    def talk(self, observation: Observation) -> str | None:
        if observation.seat == HAL:
            return talk_of(self._game).voice.line(observation)
        return speak(self._crew.outlook(observation), Manner(asks_for_cards=False))


@final
class Lapsing:
    """Makes the levels' lapses: a move worth considering, but not the best. It takes a win, and keeps its word."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._observer = Observer(game, Style())

    def __reduce__(self) -> tuple[object, ...]:
        return Lapsing, (self._game, self._seed)

    def choose(self, observation: Observation) -> int:
        shortlist = Shortlist(self._observer.outlook(observation), observation.legal_actions)
        rng = seeded(self._seed, "lapse", observation.seat, len(observation.events))
        return rng.choice(shortlist.second_bests or shortlist.actions[:1])

    def talk(self, observation: Observation) -> str | None:
        return None
