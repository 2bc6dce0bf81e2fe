"""What a search aims at: the lab's measures, each with the value that is wanted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Literal

from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.json_types import Json
from odyssey.lab.outcome import SIDE, play_deal
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.statistics import Z, rate
from odyssey.lab.summary import histograms
from odyssey.lab.tally import Tally
from odyssey.lab.variants import split_setting

RATE_TOLERANCE = 0.05
"""A win rate this near to its target has reached it."""
FIGURE_TOLERANCE = 0.1
"""The same for anything else, as a share of the target, or of 1 if the target is less."""


@dataclass(frozen=True)
class Reading:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Measure:
    kind: Literal["seat", "group", "figure", "use"]
    key: tuple[str, ...]

    @property
    def is_rate(self) -> bool:
        return self.kind in ("seat", "group")

    @property
    def name(self) -> str:
        """As `compare` prints it."""
        words = " ".join(self.key[1:] if self.key[0] == SIDE else self.key)
        return f"{words} wins" if self.is_rate else words

    def read(self, tally: Tally) -> Reading:
        if self.kind == "figure":
            return _mean(histograms(tally).get(self.key[0], {}))
        if self.kind == "use":
            return _uses(tally, self.key)
        if self.kind == "seat":
            won = rate(tally.wins[int(self.key[1]),], tally.games)
        else:
            wins = tally.groups[*self.key, True]
            won = rate(wins, wins + tally.groups[*self.key, False])
        return Reading(won["rate"], won["low"], won["high"])


def _mean(counts: dict[float, int]) -> Reading:
    games = max(1, sum(counts.values()))
    mean = sum(value * count for value, count in counts.items()) / games
    variance = sum((value - mean) ** 2 * count for value, count in counts.items()) / max(1, games - 1)
    reach = Z * sqrt(variance / games)
    return Reading(mean, mean - reach, mean + reach)


def _uses(tally: Tally, key: tuple[str, ...]) -> Reading:
    """Uses in a game. They are tallied by seat, so the interval takes a game's seats as independent."""
    counts: dict[float, int] = {0: tally.seats.total()}
    for (_, category, thing, times, _), seats in tally.uses.items():
        if (category, thing) == key:
            counts[times] = counts.get(times, 0) + seats
            counts[0] -= seats
    each, players = _mean(counts), tally.seats.total() / max(1, tally.games)
    return Reading(each.value * players, each.low * players, each.high * players)


@dataclass(frozen=True)
class Target:
    arm: int
    """Which of the player counts it is for."""
    measure: Measure
    wanted: float

    @property
    def tolerance(self) -> float:
        return RATE_TOLERANCE if self.measure.is_rate else FIGURE_TOLERANCE * max(1.0, abs(self.wanted))

    def miss(self, tallies: Sequence[Tally]) -> float:
        """In tolerances, so that unlike measures can be added."""
        return abs(self.measure.read(tallies[self.arm]).value - self.wanted) / self.tolerance

    def judged(self, before: Sequence[Tally], after: Sequence[Tally]) -> Json:
        reading = self.measure.read(after[self.arm])
        might_be = reading.low - self.tolerance <= self.wanted <= reading.high + self.tolerance
        is_near = self.miss(after) <= 1 + 1e-9
        return {
            "measure": self.measure.name,
            "is_rate": self.measure.is_rate,
            "target": self.wanted,
            "before": self.measure.read(before[self.arm]).value,
            "after": reading.value,
            "low": reading.low,
            "high": reading.high,
            "verdict": "reached" if is_near else "unclear" if might_be else "missed",
        }


def read_targets(arms: Sequence[Arm], texts: Sequence[str]) -> list[Target]:
    """Each target holds at every player count that has its measure. With none named, they are even win rates."""
    known = [_measures(arm) for arm in arms]
    if not texts:
        return [target for arm, measures in enumerate(known) for target in _even(arm, measures)]
    wanted = dict(_read_target([measure for measures in known for measure in measures], text) for text in texts)
    if len(wanted) < len(texts):
        raise InvalidInput("--target names a measure twice.")
    return [
        Target(arm, measure, value)
        for arm, measures in enumerate(known)
        for measure, value in wanted.items()
        if measure in measures
    ]


def _even(arm: int, measures: list[Measure]) -> list[Target]:
    rivals = [one for one in measures if one.key[0] == SIDE] or [one for one in measures if one.kind == "seat"]
    return [Target(arm, measure, 1 / len(rivals)) for measure in rivals]


def _measures(arm: Arm) -> list[Measure]:
    """A game names its groups and figures only in a result, so they are learnt from an instant deal of each set-up."""
    quick = replace(arm, bots=("random",) * len(arm.bots))
    found = [Measure("seat", ("seat", str(seat))) for seat in range(len(arm.bots))]
    for deal, game in enumerate(arm.games()):
        outcome = play_deal(Plan((quick,), 1), quick.on_deal(deal), deal)
        found += [Measure("group", group) for group in outcome.groups()]
        found += [Measure("figure", (name,)) for name in outcome.figures()]
        found += [Measure("use", (kind, thing)) for kind, ids in game.measures.usable(game).items() for thing in ids]
    return list(dict.fromkeys(found))


def _read_target(measures: list[Measure], text: str) -> tuple[Measure, float]:
    name, value = split_setting(text, "--target", "MEASURE=VALUE")
    spellings = {_plain(words): one for one in measures for words in (one.name, " ".join(one.key))}
    measure = spellings.get(_plain(name)) or spellings.get(_plain(f"{name} wins"))
    if measure is None:
        listed = ", ".join(dict.fromkeys(one.name for one in measures if one.kind != "use"))
        example = next(one.name for one in measures if one.kind == "use")
        raise InvalidInput(
            f"There is no measure {quoted(name)}.{did_you_mean(name.lower(), [one.name for one in measures])} "
            f"The measures are {listed}, and how often a thing is used, such as {quoted(example)}."
        )
    typed = re.fullmatch(r"(-?(?:[0-9]{1,9}\.?[0-9]*|\.[0-9]+))\s*(%?)", value)
    if not typed:
        raise InvalidInput(f"The target for {measure.name} must be a number, not {quoted(value)}.")
    wanted = float(typed[1]) / (100 if typed[2] else 1)
    if measure.is_rate and not 0 <= wanted <= 1:
        raise InvalidInput(f"{measure.name} is a share of the games: write it as 0.5 or 50%, not {quoted(value)}.")
    return measure, wanted


def _plain(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.lower()))
