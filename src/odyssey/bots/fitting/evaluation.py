"""Fitting an evaluation to self-play, by temporal differences."""

from collections import defaultdict, deque
from collections.abc import Callable
from itertools import accumulate, chain
from typing import Final

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from odyssey.bots.fits import Fit, StoredEvaluation
from odyssey.bots.fitting.learner import Floats, Learner
from odyssey.bots.fitting.training import Plan, Story, Training

_ROUNDS: Final = 300
_FEWEST_GAMES: Final = 10
"""In a round."""
_REMEMBERED: Final = 60
"""Rounds."""
_BATCH: Final = 512
_FEWEST_FOR_DOUBT: Final = 200
"""A stage that fewer games have reached keeps the doubt that it had."""


class Lesson:
    """The games of one round of self-play, as arrays with a row for each moment."""

    def __init__(self, games: list[list[Story]], inputs: int) -> None:
        stories = list(chain.from_iterable(games))
        moments = [moment for story in stories for moment in story.moments]
        values = np.fromiter(chain.from_iterable(moment.values for moment in moments), np.float32)
        numbers = np.fromiter(chain.from_iterable(moment.numbers for moment in moments), np.int32)
        ends = [0, *accumulate(len(moment.numbers) for moment in moments)]
        self.rows = csr_matrix((values, numbers, ends), shape=(len(moments), inputs))
        self.standings = np.array([moment.standing for moment in moments], np.float32)
        self.stages = [moment.stage for moment in moments]
        self.outcomes = np.array([story.outcome for story in stories for _ in story.moments], np.float32)
        self.is_last = [left == 0 for story in stories for left in reversed(range(len(story.moments)))]
        self.is_experiment = [moment.is_experiment for moment in moments]
        self.sizes = [(len(game), len(game[0].moments)) for game in games]
        """Each game's number of stories, and their length."""

    def expected(self, learner: Learner) -> Floats:
        return self.standings + learner.predict(self.rows)

    def targets(self, learner: Learner, trace: float) -> tuple[list[int], Floats]:
        """The moments that teach anything, and for each moment its λ-return less its standing."""
        expected, returns = self.expected(learner).tolist(), self.outcomes.tolist()
        usable = []
        for at in reversed(range(len(returns))):
            if not self.is_last[at]:
                if self.is_experiment[at + 1]:
                    returns[at] = expected[at]
                    continue
                returns[at] = trace * returns[at + 1] + (1 - trace) * expected[at + 1]
            usable.append(at)
        return usable, np.array(returns, np.float32) - self.standings


class Pupil:
    """A network that learns from each round's games, and from some of those just before."""

    def __init__(self, plan: Plan, start: StoredEvaluation) -> None:
        self._plan, self._noise = plan, np.random.default_rng(2)
        self.learner = Learner(plan, start, self._noise)
        self.lessons: deque[Lesson] = deque(maxlen=_REMEMBERED * plan.rehearsals // 2)

    def study(self, games: list[list[Story]], progress: float) -> float:
        """Returns its mean squared error on the games before it had learnt from them."""
        plan, noise, learner, lessons = self._plan, self._noise, self.learner, self.lessons
        lessons.append(Lesson(games, plan.inputs))
        error = np.mean((lessons[-1].expected(learner) - lessons[-1].outcomes) ** 2)
        trace = 0.9 if learner.is_new and progress < 0.2 else plan.trace
        rate = (0.003 if learner.is_new else 0.001) * (1.02 - progress)
        for number in [-1, *noise.integers(len(lessons), size=min(plan.rehearsals, len(lessons)) - 1)]:
            usable, targets = lessons[number].targets(learner, trace)
            for batch in np.array_split(noise.permutation(usable), max(1, len(usable) // _BATCH)):
                learner.learn(lessons[number].rows[batch], targets[batch], rate)
        return float(error)


def rounds_of(games: int) -> list[list[int]]:
    """The seeds of each round's games."""
    rounds = max(1, min(_ROUNDS, games // _FEWEST_GAMES))
    return [seeds.tolist() for seeds in np.array_split(np.arange(games), rounds)]


def fit_evaluation(training: Training, start: Fit, games: int, report: Callable[[str], None]) -> StoredEvaluation:
    pupil, rounds = Pupil(training.plan, start.evaluation), rounds_of(games)
    errors = []
    for done, seeds in enumerate(rounds):
        errors.append(pupil.study([training.stories(start.styles, seed) for seed in seeds], done / len(rounds)))
        if done % 20 == 19 or done == len(rounds) - 1:
            error = np.sqrt(np.mean(errors[-20:]))
            report(f"Evaluation, round {done + 1} of {len(rounds)}: new games are predicted to within {error:.3f}")
    if training.plan.predicts_chance:
        return pupil.learner.stored([])
    return pupil.learner.stored(_doubts(pupil.learner, list(pupil.lessons), start.evaluation["doubts"]))


def _doubts(learner: Learner, lessons: list[Lesson], before: list[float]) -> list[float]:
    """For each stage, the softmax temperature that best predicts the winner from the expected leads."""
    races: dict[tuple[int, int], list[Floats]] = defaultdict(list)
    for lesson in lessons:
        expected, first = lesson.expected(learner), 0
        for seats, length in lesson.sizes:
            rows = np.arange(first, first + seats * length).reshape(seats, length)
            for moment in rows[np.argsort(-lesson.outcomes[rows[:, 0]])].T:
                races[lesson.stages[moment[0]], seats].append(expected[moment])
            first += seats * length

    def doubt(stage: int) -> float:
        leads = [np.array(found) for (at, _), found in races.items() if at == stage]
        if sum(map(len, leads)) < _FEWEST_FOR_DOUBT:
            return before[min(stage, len(before) - 1)]

        def surprise(doubt: float) -> float:
            return -float(sum(log_softmax(race / doubt, 1)[:, 0].sum() for race in leads))

        return round(float(minimize_scalar(surprise, bounds=(2, 30), method="bounded").x), 1)

    return [doubt(stage) for stage in range(1 + max(stage for stage, _ in races))]
