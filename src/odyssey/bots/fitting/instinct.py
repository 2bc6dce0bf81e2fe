"""Practising an instinct: at each choice every answer is played a little way on, and the better ones gain appeal."""

from collections import deque
from collections.abc import Callable
from itertools import accumulate, chain
from typing import Final

import numpy as np
from scipy.sparse import csr_matrix

from odyssey.bots.fits import Fit, Instinct
from odyssey.bots.fitting.evaluation import Pupil, rounds_of
from odyssey.bots.fitting.learner import Adam, Floats
from odyssey.bots.fitting.training import Dilemma, Drilling

_SOFTNESS: Final = 0.004
"""The difference in chances of winning that is to make one answer e times as appealing as another."""
_RATE: Final = 0.02
_DECAY: Final = 0.01
_REMEMBERED: Final = 20
"""Rounds."""
_REHEARSALS: Final = 3


class Drill:
    """The dilemmas of one round, as arrays with a row for each answer."""

    def __init__(self, dilemmas: list[Dilemma], cues: int) -> None:
        answers = [answer for dilemma in dilemmas for answer in dilemma.cues]
        numbers = np.fromiter(chain.from_iterable(answers), np.int32)
        ends = [0, *accumulate(map(len, answers))]
        self._rows = csr_matrix((np.ones(len(numbers), np.float32), numbers, ends), shape=(len(answers), cues))
        self._chances = np.array([chance for dilemma in dilemmas for chance in dilemma.chances], np.float32)
        self._sizes = np.array([len(dilemma.cues) for dilemma in dilemmas], int)
        self._firsts = np.cumsum(self._sizes) - self._sizes

    def _across(self, combine: np.ufunc, values: Floats) -> Floats:
        """For each answer, its dilemma's values combined."""
        return np.repeat(combine.reduceat(values, self._firsts), self._sizes)

    def slope(self, weights: Floats) -> Floats:
        """Of the chance of losing, for a player who takes each answer by its odds. It rewards keeping an open mind."""
        appeals = self._rows @ weights
        odds = np.exp(appeals - self._across(np.maximum, appeals))
        shares = odds / self._across(np.add, odds)
        gains = self._chances - _SOFTNESS * appeals
        slope: Floats = self._rows.T @ (shares * (self._across(np.add, shares * gains) - gains))
        return slope


def fit_instinct(training: Drilling, start: Fit, games: int, report: Callable[[str], None]) -> Instinct:
    """The instinct and its own evaluation learn side by side, since each is the other's teacher."""
    plan, noise = training.plan, np.random.default_rng(3)
    instinct = start.instinct or Instinct.rounded([0.0] * plan.cues, start.evaluation)
    pupil, weights = Pupil(plan, instinct.stored["evaluation"]), np.array(instinct.weights, np.float32)
    adam, rounds = Adam(weights), rounds_of(games)
    drills: deque[Drill] = deque(maxlen=_REMEMBERED)
    outcomes: deque[float] = deque(maxlen=20 * len(rounds[0]))
    for done, seeds in enumerate(rounds):
        played = [training.drill(start.styles, instinct, seed) for seed in seeds]
        outcomes.extend(story.outcome for story, _ in played)
        pupil.study([[story] for story, _ in played], done / len(rounds))
        drills.append(Drill([dilemma for _, dilemmas in played for dilemma in dilemmas], plan.cues))
        rate = _RATE * (1.02 - done / len(rounds))
        for number in [-1, *noise.integers(len(drills), size=_REHEARSALS - 1)]:
            weights *= 1 - rate * _DECAY
            weights -= rate * adam.step(drills[number].slope(weights))
        instinct = Instinct.rounded(weights.tolist(), pupil.learner.stored([]))
        if done % 20 == 19 or done == len(rounds) - 1:
            report(f"Instinct, round {done + 1} of {len(rounds)}: the other side wins {np.mean(outcomes):.3f}")
    return instinct
