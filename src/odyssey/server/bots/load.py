"""Under load, bots think less before people wait longer."""

import os
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from odyssey.server.bots.pool import Urgency
from odyssey.server.tables.table import Table

LEAST_THINKING = 0.03
"""Seconds. Past the load that leaves a bot only this much, steps come later instead."""
_TABLES_A_CORE = 3
"""So many can be allowed their full time, since most decisions use a small part of it."""
_QUEUE_SECONDS = 0.25
"""When jobs are waiting, each is allowed so little that all could be done in this time."""
_THINKING_BESIDE_PEOPLE = 0.1
_PEOPLE_LINGER = 60.0


def urgency_of(table: Table) -> Urgency:
    if any(seat.played_by_person for seat in table.document.seats):
        return Urgency.PLAYER
    return Urgency.WATCHER if table.listeners or table.present_elsewhere else Urgency.NOBODY


class Load:
    """Counts the tables at which a searching bot is taking a step, whether it is waiting, thinking or pausing."""

    def __init__(self, workers: int) -> None:
        self._cores = min(workers, os.cpu_count() or 1)
        self._stepping: Counter[Urgency] = Counter()
        self._people_until = 0.0

    @contextmanager
    def step(self, urgency: Urgency, searches: bool) -> Iterator[None]:
        if urgency == Urgency.PLAYER:
            self._people_until = time.monotonic() + _PEOPLE_LINGER
        self._stepping[urgency] += searches
        try:
            yield
        finally:
            self._stepping[urgency] -= searches

    def allowance(self, urgency: Urgency, wanted: float, waiting: int) -> float:
        """Seconds to think, with so many jobs `waiting` behind. Less urgent tables do not count against it."""
        rivals = sum(tables for theirs, tables in self._stepping.items() if theirs <= urgency)
        share = wanted * _TABLES_A_CORE * self._cores / max(1, rivals)
        if waiting:
            share = min(share, _QUEUE_SECONDS * self._cores / waiting)
        if urgency != Urgency.PLAYER and time.monotonic() < self._people_until:
            share = min(share, _THINKING_BESIDE_PEOPLE)
        return min(wanted, max(share, LEAST_THINKING))
