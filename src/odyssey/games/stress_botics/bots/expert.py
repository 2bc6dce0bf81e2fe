"""What the search needs to play Stress Botics."""

from typing import final

from odyssey.bots.fits import Fit, fitted
from odyssey.bots.search.guide import Guide
from odyssey.core.observation import Observation
from odyssey.games.stress_botics.bots.knowledge.worlds import Worlds
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import styled
from odyssey.games.stress_botics.bots.search.evaluation import Evaluation
from odyssey.games.stress_botics.bots.search.lookahead import Lookahead
from odyssey.games.stress_botics.game import StressBoticsGame


@final
class Expertise:
    def __init__(self, game: StressBoticsGame, fit: Fit) -> None:
        self._game = game
        self._judge = Judge(game.rules, styled(fit.styles["betabot"]))
        self._evaluation = Evaluation(fit)

    def guide(self, observation: Observation) -> Guide:
        return Lookahead(Worlds(self._game, observation), self._judge, self._evaluation)

    def talk(self, observation: Observation) -> str | None:
        return None


def expertise(game: StressBoticsGame, seed: int) -> Expertise:
    return Expertise(game, fitted(game))
