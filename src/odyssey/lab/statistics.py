"""Intervals and tests. Every interval is a 95% one."""

from collections.abc import Mapping
from math import sqrt

from odyssey.core.json_types import Json

ALPHA = 0.05
Z = 1.959963984540054
"""The normal distribution's 97.5th percentile."""


def rate(count: int, trials: int) -> Json:
    """A share, with Wilson's interval."""
    if not trials:
        return {"count": 0, "of": 0, "rate": 0.0, "low": 0.0, "high": 1.0}
    middle = (count + Z * Z / 2) / (trials + Z * Z)
    reach = Z * sqrt(count * (trials - count) / trials + Z * Z / 4) / (trials + Z * Z)
    low, high = max(0.0, middle - reach), min(1.0, middle + reach)
    return {"count": count, "of": trials, "rate": count / trials, "low": round(low, 6), "high": round(high, 6)}


def spread(counts: Mapping[float, int]) -> Json:
    """The mean and some percentiles of values, given how often each came up."""
    ordered = sorted(counts.items())
    total = sum(counts.values())

    def percentile(share: float) -> float:
        place = share * (total - 1)
        below, above = _value_at(ordered, int(place)), _value_at(ordered, int(place) + 1)
        return round(below + (above - below) * (place - int(place)), 4)

    return {
        "mean": round(sum(value * count for value, count in ordered) / total, 4),
        "min": ordered[0][0],
        "p5": percentile(0.05),
        "median": percentile(0.5),
        "p95": percentile(0.95),
        "max": ordered[-1][0],
    }


def _value_at(ordered: list[tuple[float, int]], place: int) -> float:
    for value, count in ordered:
        place -= count
        if place < 0:
            return value
    return ordered[-1][0]


def correlation(trials: int, wins: int, total: int, squares: int, total_in_wins: int) -> float | None:
    """Pearson's r between a count and winning. None when either never varies."""
    variances = (trials * squares - total * total) * wins * (trials - wins)
    return round((trials * total_in_wins - total * wins) / sqrt(variances), 4) if variances else None


def paired_difference(deals: int, before: int, after: int, squares: int, unit: int, is_rate: bool) -> Json:
    """The mean of after − before over deals, from sums counted in `unit`ths, with its interval and p-value.

    A figure gets Student's paired t. A rate gets Bonett and Price's adjustment, which adds one deal that went each
    way, so that a few games that happen to agree do not pass for certainty.
    """
    from scipy.special import ndtr, stdtr, stdtrit  # Slow to import, and simulations alone never need it.

    total, square = (after - before) / unit, squares / unit**2
    result: Json = {"before": before / unit / deals, "after": after / unit / deals, "difference": total / deals}
    if is_rate:
        count = deals + 2
        middle = total / count
        error = sqrt(((square + 2) / count - middle**2) / count)
        low, high = max(-1.0, middle - Z * error), min(1.0, middle + Z * error)
        p = 2 * float(ndtr(-abs(middle) / error))
    elif deals < 2:
        return {**result, "low": None, "high": None, "p": 1.0, "deals": deals}
    else:
        middle = total / deals
        error = sqrt(deals * squares - (after - before) ** 2) / unit / deals / sqrt(deals - 1)
        reach = float(stdtrit(deals - 1, 1 - ALPHA / 2)) * error
        low, high = middle - reach, middle + reach
        # With no spread there is no t. Every deal moved the same way, so the sign test applies.
        p = 2 * float(stdtr(deals - 1, -abs(middle) / error)) if error else 0.5 ** (deals - 1) if middle else 1.0
    return {**result, "low": round(low, 6), "high": round(high, 6), "p": p, "deals": deals}


def holm(p_values: list[float]) -> list[float]:
    """P-values corrected for how many things were looked at."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[place]))
        adjusted[place] = highest
    return adjusted
