"""A worker's unit of work: a stretch of deals."""

import time
from dataclasses import dataclass, field

from odyssey._version import __version__
from odyssey.core.errors import InvalidInput
from odyssey.lab import rows
from odyssey.lab.outcome import Outcome, play_deal
from odyssey.lab.plan import Plan
from odyssey.lab.tally import Totals


@dataclass
class Batch:
    start: int
    totals: Totals
    csv: str = ""
    records: dict[str, str] = field(default_factory=dict)
    """Saved games by file name."""
    seconds: float = 0.0

    @property
    def stop(self) -> int:
        return self.start + self.totals.deals


def play_batch(plan: Plan, start: int, stop: int) -> Batch:
    if plan.version != __version__:
        raise InvalidInput(f"A worker has Odyssey Table {__version__}, but this is {plan.version}. They must match.")
    began = time.perf_counter()
    batch = Batch(start, Totals.empty(len(plan.arms)))
    lines: list[list[object]] = []
    for deal in range(start, stop):
        outcomes = [_play(plan, number, deal) for number in range(len(plan.arms))]
        _count(plan, batch.totals, outcomes)
        for number, (arm, outcome) in enumerate(zip(plan.arms, outcomes, strict=True)):
            if plan.columns:
                cells = rows.row(arm, deal, outcome)
                lines.append([cells.get(column, "") for column in plan.columns])
            if outcome.record is not None:
                variant = f"-v{number}" if len(plan.arms) > 1 else ""
                batch.records[f"{arm.game.id}-seed{plan.seed}-{deal:06}{variant}.json"] = outcome.record
    batch.csv = rows.as_csv(lines)
    batch.seconds = time.perf_counter() - began
    return batch


def _play(plan: Plan, arm: int, deal: int) -> Outcome:
    try:
        return play_deal(plan, plan.arms[arm].on_deal(deal), deal)
    except Exception as error:
        error.add_note(f"In deal {deal} ({plan.arms[arm].label}), whose game seed is {plan.deal_seed(deal)}.")
        raise


def _count(plan: Plan, totals: Totals, outcomes: list[Outcome]) -> None:
    totals.deals += 1
    for tally, outcome in zip(totals.arms, outcomes, strict=True):
        tally.add(outcome)
    if plan.compared:
        for number in range(1, len(outcomes)):
            totals.pairs.add_games(number, outcomes[0], outcomes[number])
    for number, swaps in enumerate(plan.claims):
        before = sum(any(seat in outcomes[swap.before].winners for seat in swap.seats) for swap in swaps)
        after = sum(any(seat in outcomes[swap.after].winners for seat in swap.seats) for swap in swaps)
        totals.pairs.add((number, "claim", ""), before, after)
