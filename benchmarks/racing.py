"""Timing two engines fairly on a busy machine: short alternating slices of CPU time."""

import statistics
from collections.abc import Callable
from time import process_time
from typing import Any, NamedTuple

SLICE_SECONDS = 0.1

Work = Callable[[], int]
"""Does a little work, and returns how many things it did."""


class Sample(NamedTuple):
    midgames: list[Any]
    """States half way through random games."""
    forced: float
    """The share of decisions that had one answer."""
    decisions: float
    """In a game, on average."""


def rate(work: Work, batch: int) -> float:
    """Things a second of CPU time, over one slice. The clock is read after each batch of work."""
    done, start = 0, process_time()
    while (elapsed := process_time() - start) < SLICE_SECONDS:
        done += sum(work() for _ in range(batch))
    return done / elapsed


def race(works: list[Work], seconds: float, batch: int = 1) -> list[float]:
    """Each one's median rate over alternating slices."""
    slices = max(1, round(seconds / SLICE_SECONDS / len(works)))
    rounds = [[rate(work, batch) for work in works] for _ in range(slices)]
    return [statistics.median(rates) for rates in zip(*rounds, strict=True)]


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"
