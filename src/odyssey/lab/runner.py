"""Playing a plan to its end: handing out batches, trying lost ones again, and keeping what is finished."""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import closing
from dataclasses import dataclass

from odyssey.lab.batch import Batch
from odyssey.lab.interrupts import uninterrupted
from odyssey.lab.ledger import Ledger
from odyssey.lab.plan import Plan
from odyssey.lab.tally import Totals
from odyssey.lab.workers import Workers, WorkersLost, hire

BATCH_SECONDS = 0.5
SAVE_SECONDS = 10.0
TRIES = 4
EARLY_BATCHES_A_SLOT = 50
"""How far the others may run ahead of one slow batch, since their results wait in memory for it."""

OnProgress = Callable[[int, bool], None]
"""Told the deals done so far, and whether there is any worker."""


@dataclass
class Stopped(Exception):
    """A run that ended early, with what it had finished."""

    cause: BaseException
    totals: Totals
    saved: bool


def run(plan: Plan, ledger: Ledger, jobs: int, scheduler: str | None, on_progress: OnProgress) -> Totals:
    with closing(hire(max(1, min(jobs, plan.deals - ledger.done)), scheduler)) as workers:
        return play(plan, ledger, workers, on_progress)


def play(plan: Plan, ledger: Ledger, workers: Workers, on_progress: OnProgress) -> Totals:
    """The totals depend on the plan alone: not on the workers, the batches, or any stop and resume."""
    ledger.open()
    try:
        _Dispatcher(plan, ledger, workers).run(on_progress)
    except BaseException as error:
        with uninterrupted():
            saved = ledger.done > 0 and ledger.save()
        if isinstance(error, KeyboardInterrupt | WorkersLost):
            raise Stopped(error, ledger.totals(), saved) from None
        raise
    ledger.finish()
    return ledger.totals()


class _Dispatcher:
    def __init__(self, plan: Plan, ledger: Ledger, workers: Workers) -> None:
        self._plan = plan
        self._ledger = ledger
        self._workers = workers
        self._to_do = ledger.missing()
        self._in_hand: dict[Future[Batch], range] = {}
        self._losses: Counter[int] = Counter()
        self._batch_size = 1

    def run(self, on_progress: OnProgress) -> None:
        saved_at = time.monotonic()
        while self._to_do or self._in_hand:
            slots = self._workers.slots()
            on_progress(self._ledger.done, slots > 0)
            self._hand_out(max(slots, 1))
            for future in wait(self._in_hand, timeout=1, return_when=FIRST_COMPLETED).done:
                self._collect(future)
            if time.monotonic() - saved_at > SAVE_SECONDS:
                self._ledger.save()
                saved_at = time.monotonic()
        on_progress(self._ledger.done, True)

    def _hand_out(self, slots: int) -> None:
        while self._to_do and len(self._in_hand) < slots:
            if self._in_hand and self._ledger.early_batches > EARLY_BATCHES_A_SLOT * slots:
                return
            # Batches shrink near the end, so that the workers finish together.
            size = max(1, min(self._batch_size, sum(map(len, self._to_do)) // slots))
            deals, rest = self._to_do[0][:size], self._to_do[0][size:]
            self._to_do[:1] = [rest] if rest else []
            self._in_hand[self._workers.submit(self._plan, deals.start, deals.stop)] = deals

    def _collect(self, future: Future[Batch]) -> None:
        deals = self._in_hand.pop(future)
        try:
            batch = future.result()
        except Exception as error:
            if not isinstance(error, CancelledError) and not self._workers.is_loss(error):
                raise
            self._losses[deals.start] += 1
            if self._losses[deals.start] >= TRIES:
                raise WorkersLost(f"Workers were lost {TRIES} times while playing deal {deals.start}.") from None
            self._to_do = sorted([deals, *self._to_do], key=lambda gap: gap.start)
            return
        with uninterrupted():
            self._ledger.add(batch)
        fitting = int(len(deals) * BATCH_SECONDS / max(batch.seconds, 1e-6))
        self._batch_size = max(1, min(fitting, 8 * len(deals)))
