"""Telling options apart on the same worlds, where the luck of the deal cancels out."""

from math import inf, log, sqrt
from typing import final


@final
class Stakes:
    """When a race may give up an option. The amounts are chances of winning."""

    def __init__(self) -> None:
        self.head_start = 0.1
        """Added to an option's total for each factor of e in its prior."""
        self.surprise = 0.1
        """A difference that one more heat could show, however alike all have been so far."""
        self.trifle = 0.0015
        """What is not worth searching for."""
        self.sure = 2.2
        """In standard errors."""
        self.fewest_heats = 4
        self.most_heats = inf


@final
class Race:
    """In each heat, every option that is still running is played in one world. Options are known by their places."""

    def __init__(self, priors: list[float], stakes: Stakes, patience: float = 1.0) -> None:
        """A race with twice the `patience` keeps an option that is behind for twice as many heats."""
        self.running = list(range(len(priors)))
        self.heats = 0
        self._stakes = stakes
        self._patience = patience
        self._log_priors = [log(max(prior, 0.01)) for prior in priors]
        self._totals = [0.0] * len(priors)
        self._squared_gaps = [[0.0] * len(priors) for _ in priors]
        self._beaten: list[int] = []

    def record(self, results: list[float]) -> None:
        """One for each that is running."""
        self.heats += 1
        for place, one in enumerate(self.running):
            self._totals[one] += results[place]
            gaps = self._squared_gaps[one]
            for others_place, other in enumerate(self.running):
                gap = results[place] - results[others_place]
                gaps[other] += gap * gap

    def drop_the_beaten(self) -> None:
        if self.heats >= self._stakes.fewest_heats:
            ranked = self.order()[: len(self.running)]
            beaten = [one for one in ranked[1:] if not self._could_catch(one, ranked[0])]
            self.running = [one for one in self.running if one not in beaten]
            self._beaten = beaten + self._beaten

    def order(self) -> list[int]:
        """Best first. Those that were dropped come last, the earliest of them last of all."""
        return sorted(self.running, key=lambda one: -self._score(one)) + self._beaten

    def _score(self, one: int) -> float:
        return self._totals[one] + self._stakes.head_start * self._log_priors[one]

    def _could_catch(self, one: int, leader: int) -> bool:
        stakes, heats = self._stakes, float(self.heats)
        if heats >= stakes.most_heats * self._patience:
            return False
        gap, surprise = (self._totals[leader] - self._totals[one]) / heats, stakes.surprise * self._patience
        variance = max(0.0, self._squared_gaps[leader][one] / heats - gap * gap) + surprise * surprise / heats
        lead = (self._score(leader) - self._score(one)) / heats
        return lead + stakes.trifle < stakes.sure * sqrt(variance / heats)
