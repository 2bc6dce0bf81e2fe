"""The search: trials on the same deals, and then a longer heat between the best few."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod

import optuna

from odyssey.core.errors import InvalidInput
from odyssey.core.rng import derive_seed
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.tally import Tally, Totals
from odyssey.lab.tuning.dials import Dial, Setting
from odyssey.lab.tuning.targets import Target

FINALISTS = 4
HEAT = 3
"""A finalist plays this many times a trial's deals, on new ones, since the best of many trials is partly lucky."""
CONFIRMATION = 4
"""The same for the winner, beside the edition as it was."""
ASKS_A_TRIAL = 10
"""A setting that was tried already, or is unplayable, costs no games, so the sampler may be asked this much oftener."""
CHANGE_COST = 0.1
"""Of two settings that do as well, the one nearer to the starting edition wins."""


@dataclass
class Search:
    dials: Sequence[Dial]
    targets: Sequence[Target]
    plan: Plan
    """A trial of the edition as it was, with an arm for each player count."""
    trials: int
    arms_for: Callable[[Setting], tuple[Arm, ...]]
    """Raises InvalidInput for a setting that cannot be played."""

    def __post_init__(self) -> None:
        self.tried: dict[Setting, list[Tally]] = {}
        self.unplayable: dict[Setting, str] = {}

    @property
    def size(self) -> int:
        return prod(len(dial.values) for dial in self.dials)

    @property
    def most_games(self) -> int:
        trials = min(self.trials, self.size)
        return (trials + HEAT * min(FINALISTS, trials) * (trials > 1)) * self.plan.deals * len(self.plan.arms)

    def best(self, play: Callable[[Plan], Totals]) -> Setting:
        self._try_settings(play)
        if not self.tried:
            cause = next(iter(self.unplayable.values()))
            raise InvalidInput(f"None of the values that were tried makes a playable edition. One gave: {cause}")
        finalists = sorted(self.tried, key=self._loss)[:FINALISTS]
        if len(finalists) > 1:
            for setting in finalists:
                heat = play(self._plan("heat", self.arms_for(setting), HEAT))
                self.tried[setting] = [Tally.pooled(both) for both in zip(self.tried[setting], heat.arms, strict=True)]
        return min(finalists, key=self._loss)

    def confirmation(self, winner: Setting) -> Plan:
        """The edition as it was and then the winner, on deals that the search never saw."""
        return self._plan("confirmation", self.plan.arms + self.arms_for(winner), CONFIRMATION)

    def _plan(self, stage: str, arms: tuple[Arm, ...], length: int = 1) -> Plan:
        seed = derive_seed(self.plan.seed, "tune", stage) >> 96
        return replace(self.plan, arms=arms, deals=length * self.plan.deals, seed=seed)

    def _try_settings(self, play: Callable[[Plan], Totals]) -> None:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(seed=derive_seed(self.plan.seed, "tune", "sampler") >> 96)
        study = optuna.create_study(sampler=sampler)
        for setting in self._first_settings():
            study.enqueue_trial({dial.key: value for dial, value in zip(self.dials, setting, strict=True)})
        for _ in range(ASKS_A_TRIAL * self.trials):
            if len(self.tried) >= self.trials or len(self.tried) + len(self.unplayable) == self.size:
                return
            trial = study.ask()
            setting = tuple(trial.suggest_int(dial.key, dial.low, dial.high) for dial in self.dials)
            if setting not in self.tried and (arms := self._playable(setting)):
                self.tried[setting] = play(self._plan("trials", arms)).arms
            if setting in self.tried:
                study.tell(trial, self._loss(setting))
            else:
                study.tell(trial, state=optuna.trial.TrialState.PRUNED)

    def _first_settings(self) -> Iterator[Setting]:
        """All of them, if there are few enough. Otherwise the one nearest to the starting edition."""
        if self.size <= self.trials:
            yield from product(*(dial.values for dial in self.dials))
        else:
            yield tuple(min(max(dial.start, dial.low), dial.high) for dial in self.dials)

    def _playable(self, setting: Setting) -> tuple[Arm, ...]:
        try:
            return self.arms_for(setting)
        except InvalidInput as error:
            self.unplayable[setting] = str(error)
            return ()

    def _loss(self, setting: Setting) -> float:
        misses = [target.miss(self.tried[setting]) ** 2 for target in self.targets]
        moves = [abs(value - dial.start) / len(dial.values) for dial, value in zip(self.dials, setting, strict=True)]
        return sum(misses) / len(misses) + CHANGE_COST * sum(moves) / len(moves)
