"""Figures in words, the same in the terminal and in a report."""

import re

from odyssey.core.json_types import Json


def plural(thing: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", thing) + "s"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing if count == 1 else plural(thing)}"


def percent(share: float) -> str:
    return f"{share:.1%}"


def interval(rate: Json) -> str:
    return f"{100 * rate['low']:.1f} to {rate['high']:.1%}"


def number(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.0f}" if value == int(value) else f"{value:,.{1 if abs(value) >= 10 else 2}f}"


def level(row: Json, key: str) -> str:
    """A comparison's "before" or "after"."""
    return percent(row[key]) if row["is_rate"] else number(row[key])


def describe(summary: Json) -> str:
    """Who played, and with what."""
    counts = summary["players"] if isinstance(summary["players"], list) else [summary["players"]]
    bots = f"{summary['bots'][0]} bots" if len(set(summary["bots"])) == 1 else f"bots {'/'.join(summary['bots'])}"
    return f"{'/'.join(map(str, counts))} players, {bots}, edition “{summary['edition']}”"
