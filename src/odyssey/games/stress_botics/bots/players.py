"""`easy` and `steady`. Each decides from its view alone, and has nothing to say."""

from typing import Final, final

from odyssey.core.observation import Observation
from odyssey.core.rng import Rng, seeded
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import Style, easy_style
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.state import StressBoticsState

_FORGETFULNESS: Final = 0.65


@final
class Steady:
    def __init__(self, game: StressBoticsGame) -> None:
        self._game = game
        self._judge = Judge(game.rules, Style())

    def choose(self, observation: Observation) -> int:
        if len(observation.legal_actions) == 1:
            return observation.legal_actions[0]
        return self._judge.decide(self._game.as_known(observation), observation.seat)

    def talk(self, observation: Observation) -> str | None:
        return None


@final
class Easy:
    """Plays toward one delivery at a time, with a beginner's lapses."""

    def __init__(self, game: StressBoticsGame, seed: int, forgetfulness: float = _FORGETFULNESS) -> None:
        self._game = game
        self._forgetfulness = forgetfulness
        self._seed = seed
        self._judge = Judge(game.rules, easy_style())

    def choose(self, observation: Observation) -> int:
        if len(observation.legal_actions) == 1:
            return observation.legal_actions[0]
        table = self._game.as_known(observation)
        rng = seeded(self._seed, "easy", observation.seat, len(observation.events))
        chosen = self._judge.decide(table, observation.seat)
        return _lapse(table, chosen, rng) if rng.fraction() < self._forgetfulness else chosen

    def talk(self, observation: Observation) -> str | None:
        return None


def _lapse(table: StressBoticsState, chosen: int, rng: Rng) -> int:
    """It draws any card, lets go of one worth keeping, or skips its maintenance."""
    kind = table.asked().kind
    if kind == S.DRAW:
        return rng.choice(table.legal)
    if kind == S.MAINTAIN:
        return table.actions.finish_maintenance.number()
    return (
        table.actions.discard_played.number()
        if table.referee.action_of(table, chosen) is table.actions.keep
        else chosen
    )
