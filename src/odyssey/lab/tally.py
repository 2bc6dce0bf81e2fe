"""Running totals. All are whole numbers, so they add up to the same in any order, and none grows with the games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Self

from odyssey.core.json_types import Json
from odyssey.lab.outcome import SIDE, Outcome

HUNDREDTHS = 100
"""Figures are counted in these."""
FORFEIT_CAUSES = 20
"""Different causes kept word for word. A faulty bot can word each one differently."""

Counts = Counter[tuple[Any, ...]]


@dataclass
class _Counters:
    def merge(self, other: Self) -> None:
        for name, counts in vars(self).items():
            counts.update(getattr(other, name))

    def to_json(self) -> Json:
        return {name: [[*key, count] for key, count in counts.items()] for name, counts in vars(self).items()}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(*(Counter({tuple(row[:-1]): int(row[-1]) for row in data[part.name]}) for part in fields(cls)))


@dataclass
class Tally(_Counters):
    """What the games of one arm came to. Each docstring gives the key."""

    endings: Counts = field(default_factory=Counter)
    """(reason,), which is None for an unfinished game"""
    wins: Counts = field(default_factory=Counter)
    """(seat,)"""
    groups: Counts = field(default_factory=Counter)
    """(group, value, whether it won)"""
    figures: Counts = field(default_factory=Counter)
    """(figure, value in hundredths)"""
    seats: Counts = field(default_factory=Counter)
    """(side, whether the seat won); the side is "" in a game without sides"""
    score_sources: Counts = field(default_factory=Counter)
    """(source, whether the seat won), counting points"""
    uses: Counts = field(default_factory=Counter)
    """(side, category, id, times used in the game, whether the seat won), counting seats"""
    forfeits: Counts = field(default_factory=Counter)
    """(bot, cause)"""

    @classmethod
    def pooled(cls, tallies: Iterable[Self]) -> Self:
        whole = cls()
        for tally in tallies:
            whole.merge(tally)
        return whole

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, outcome: Outcome) -> None:
        self.endings[outcome.reason,] += 1
        self.groups.update((*group, won) for group, won in outcome.groups().items())
        self.figures.update((name, round(value * HUNDREDTHS)) for name, value in outcome.figures().items())
        if outcome.forfeit:
            self.forfeits[outcome.forfeit.bot, outcome.forfeit.cause] += 1
        for seat, measured in enumerate(outcome.measures.seats):
            won = seat in outcome.winners
            side = measured.groups.get(SIDE, "")
            self.wins[seat,] += won
            self.seats[side, won] += 1
            for source, points in measured.score_sources.items():
                self.score_sources[source, won] += points
            for category, uses in measured.uses.items():
                self.uses.update([(side, category, thing, times, won) for thing, times in uses.items() if times])

    def merge(self, other: Self) -> None:
        super().merge(other)
        for bot, cause in sorted(self.forfeits)[FORFEIT_CAUSES:]:
            count = self.forfeits.pop((bot, cause))
            self.forfeits[bot, "went wrong in other ways"] += count


@dataclass
class Pairs(_Counters):
    """Sums over deals of a measure taken twice, before and after a change. The key is (pairing, kind, name)."""

    deals: Counts = field(default_factory=Counter)
    before: Counts = field(default_factory=Counter)
    after: Counts = field(default_factory=Counter)
    squares: Counts = field(default_factory=Counter)
    """Of the differences."""

    def add(self, key: tuple[int, str, str], before: int, after: int) -> None:
        self.deals[key] += 1
        self.before[key] += before
        self.after[key] += after
        self.squares[key] += (after - before) ** 2

    def add_games(self, pairing: int, before: Outcome, after: Outcome) -> None:
        """Every measure that two games on one deal share."""
        for seat in range(min(len(before.measures.seats), len(after.measures.seats))):
            self.add((pairing, "seat", str(seat)), seat in before.winners, seat in after.winners)
        groups, figures = after.groups(), after.figures()
        for group, won in before.groups().items():
            if group in groups:
                self.add((pairing, *group), won, groups[group])
        for name, value in before.figures().items():
            if name in figures:
                self.add((pairing, "figure", name), round(value * HUNDREDTHS), round(figures[name] * HUNDREDTHS))
        for reason in {before.reason, after.reason}:
            self.add((pairing, "ending", reason or "unfinished"), before.reason == reason, after.reason == reason)


@dataclass
class Totals:
    """What some deals of a plan came to."""

    deals: int
    arms: list[Tally]
    pairs: Pairs

    @classmethod
    def empty(cls, arms: int) -> "Totals":
        return cls(0, [Tally() for _ in range(arms)], Pairs())

    def merge(self, other: "Totals") -> None:
        self.deals += other.deals
        self.pairs.merge(other.pairs)
        for mine, theirs in zip(self.arms, other.arms, strict=True):
            mine.merge(theirs)

    def to_json(self) -> Json:
        return {"deals": self.deals, "arms": [arm.to_json() for arm in self.arms], "pairs": self.pairs.to_json()}

    @classmethod
    def from_json(cls, data: Json) -> "Totals":
        return cls(int(data["deals"]), [Tally.from_json(arm) for arm in data["arms"]], Pairs.from_json(data["pairs"]))
