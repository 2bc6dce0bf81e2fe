"""`easy` and `steady`. Each decides from its view alone, and has nothing to say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from odyssey.core.observation import Observation
from odyssey.core.rng import Rng, seeded
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import Style, easy_style
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.loading import state_from_view
from odyssey.games.stress_botics.rules.table import Table

if TYPE_CHECKING:
    from odyssey.games.stress_botics.game import StressBoticsGame

_FORGETFULNESS: Final = 0.65


@final
class Steady:
    def __init__(self, game: StressBoticsGame) -> None:
        self._game = game
        self._judge = Judge(game.box, Style())

    def choose(self, observation: Observation) -> int:
        if len(observation.legal_actions) == 1:
            return observation.legal_actions[0]
        return self._judge.decide(state_from_view(self._game, observation.view), observation.seat)

    def talk(self, observation: Observation) -> str | None:
        return None


@final
class Easy:
    """Plays toward one delivery at a time, with a beginner's lapses."""

    def __init__(self, game: StressBoticsGame, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._judge = Judge(game.box, easy_style())

    def choose(self, observation: Observation) -> int:
        if len(observation.legal_actions) == 1:
            return observation.legal_actions[0]
        table = state_from_view(self._game, observation.view)
        rng = seeded(self._seed, "easy", observation.seat, len(observation.events))
        chosen = self._judge.decide(table, observation.seat)
        return _lapse(table, chosen, rng) if rng.fraction() < _FORGETFULNESS else chosen

    def talk(self, observation: Observation) -> str | None:
        return None


def _lapse(table: Table, chosen: int, rng: Rng) -> int:
    """It draws any card, lets go of one worth keeping, or skips its maintenance."""
    kind = table.pending[-1].kind
    if kind == S.DRAW:
        return rng.choice(table.legal)
    if kind == S.MAINTAIN:
        return A.DONE
    return A.DISCARD_PLAYED if A.KEEP <= chosen < A.BOOST_SLOT else chosen
