"""The fitted evaluation: by how many points a betabot will finish ahead of its rivals' average."""

from typing import final

from odyssey.bots.fits import Fit
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules.table import Table


def lead(table: Table, seat: int) -> float:
    """In the points that everyone can add up now."""
    rivals = 0
    for bot in table.bots:
        if bot.seat != seat:
            rivals += scoring.open_score(table, bot)
    return scoring.open_score(table, table.bots[seat]) - rivals / (table.players - 1)


def final_lead(table: Table, seat: int) -> float:
    scores = [scoring.score(table, bot) for bot in table.bots]
    return scores[seat] - (sum(scores) - scores[seat]) / (table.players - 1)


@final
class Evaluation:
    def __init__(self, fit: Fit) -> None:
        self._network = fit.network
        self._doubts = fit.evaluation["doubts"]

    def to_come(self, features: Features) -> float:
        """What will be added to the lead from here on."""
        return self._network.output(features.numbers, features.values)

    def doubt(self, rounds_left: int) -> float:
        """The difference in expected leads that makes one betabot e times as likely to win as another."""
        return self._doubts[min(rounds_left, len(self._doubts) - 1)]
