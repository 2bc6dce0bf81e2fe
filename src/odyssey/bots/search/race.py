"""Telling options apart on the same worlds, where the luck of the deal cancels out."""

from math import log, sqrt
from typing import Final, final

_FEWEST_HEATS: Final = 4
_HEAD_START: Final = 0.1
"""In chances of winning, added to an option's total for each factor of e in its prior."""
_SURPRISE: Final = 0.1
"""A difference that one more heat could show, however alike all have been so far."""
_SURE: Final = 2.2
"""Standard errors."""
_TRIFLE: Final = 0.0015
"""A chance of winning that is not worth searching for."""


@final
class Race:
    """In each heat, every option that is still running is played in one world. Options are known by their places."""

    def __init__(self, priors: list[float]) -> None:
        self.running = list(range(len(priors)))
        self.heats = 0
        self._head_starts = [_HEAD_START * log(max(prior, 0.01)) for prior in priors]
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
        if self.heats >= _FEWEST_HEATS:
            leader = self.order()[0]
            beaten = [one for one in self.running if one != leader and not self._could_catch(one, leader)]
            self.running = [one for one in self.running if one not in beaten]
            self._beaten = beaten + self._beaten

    def order(self) -> list[int]:
        """Best first. Those that were dropped come last, the earliest of them last of all."""
        return sorted(self.running, key=lambda one: -self._totals[one] - self._head_starts[one]) + self._beaten

    def _could_catch(self, one: int, leader: int) -> bool:
        heats = float(self.heats)
        gap = (self._totals[leader] - self._totals[one]) / heats
        variance = max(0.0, self._squared_gaps[leader][one] / heats - gap * gap) + _SURPRISE * _SURPRISE / heats
        lead = gap + (self._head_starts[leader] - self._head_starts[one]) / heats
        return lead + _TRIFLE < _SURE * sqrt(variance / heats)
