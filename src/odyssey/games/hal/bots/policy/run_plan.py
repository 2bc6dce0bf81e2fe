"""Which runs the crew should gather, and in whose hands. Seats that have heard the same things reach the same plan."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.rules.actions.ask import may_ask
from odyssey.games.hal.rules.pieces.cards import (
    LOGIC_CARDS,
    LOGIC_COUNT,
    RUN_LENGTH,
    run_from,
    run_starts,
    separate_runs,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards, set_of
from odyssey.games.hal.rules.table import Table

_RUN_STARTS: Final = LOGIC_COUNT - RUN_LENGTH + 1
_PROMISE: Final = (bytes([0, 0, 0, 0]), bytes([0, 2, 4, 8]), bytes([0, 0, 8, 13]), bytes([0, 0, 0, 24]))
"""How near a run is, by its cards in the best hand and then by its cards in all hands."""
_AGREEMENT: Final = 12
"""What a run gains by being agreed on, and loses by being shunned. A finished run outweighs it."""


def in_run(cards: Cards, lowest: i64) -> i64:
    """How many of a run's cards are among these."""
    return i64(cards.has(lowest)) + i64(cards.has(lowest + 1)) + i64(cards.has(lowest + 2))


def cards_of_runs(starts: Cards) -> Cards:
    cards = EMPTY
    for lowest in starts.members():
        cards = cards | run_from(lowest)
    return cards


@final
class _Way:
    """One way to make the Disconnects still needed."""

    def __init__(self, lowest_cards: list[int]) -> None:
        self.lowest_cards = bytes(lowest_cards)
        self.starts = set_of(lowest_cards)
        self.cards = cards_of_runs(self.starts)


@final
class _Ways:
    def __init__(self, trashed: Cards, needed: int) -> None:
        left = LOGIC_CARDS - trashed
        runs = min(needed, int(separate_runs(left)))
        self.each = [_Way(way) for way in _ways(left, runs, 0)]
        self.starts = set_of([lowest for way in self.each for lowest in way.starts.members()])
        # Where too few plain runs are left and the game goes on, an ability can make something of any card.
        self.cards = cards_of_runs(self.starts) if runs == needed else left


def _ways(cards: Cards, needed: int, start: int) -> list[list[int]]:
    if needed <= 0:
        return [[]]
    return [
        [lowest, *rest]
        for lowest in run_starts(cards).members()
        if lowest >= start
        for rest in _ways(cards - run_from(lowest), needed - 1, lowest + 1)
    ]


_WAYS: Final[dict[tuple[int, int], _Ways]] = {}


def _ways_left(table: Table) -> _Ways:
    needed = int(table.rules.disconnects_to_win - table.disconnects)
    key = (int(table.trashed_logic.bits), needed)
    ways = _WAYS.get(key)
    if ways is None:
        ways = _WAYS[key] = _Ways(table.trashed_logic, needed)
    return ways


@final
class RunPlan:
    def __init__(self, table: Table) -> None:
        self.holds: list[Cards] = [EMPTY] * table.players
        """By seat: the logic cards that the plan takes it to hold."""
        self.collects: list[Cards] = [EMPTY] * table.players
        """By seat: all the cards of the runs that it is to gather."""
        self.held: Cards = EMPTY
        self.planned: Cards = EMPTY
        self.starts: Cards = EMPTY
        """The lowest card of each planned run."""
        self.live: Cards = EMPTY
        """The cards that could still be part of a win."""
        self.live_starts: Cards = EMPTY
        self._promise = [0] * _RUN_STARTS
        self._collector = [0] * _RUN_STARTS
        self._trashed = table.trashed_logic
        self._untrashed = LOGIC_CARDS - table.trashed_logic
        self._ways = _ways_left(table)
        self._agreed = EMPTY
        self._shunned = EMPTY
        self._is_stale = True

    def make(self, table: Table, hearsay: Hearsay, seat: i64, hand: Cards) -> None:
        """Plan from a seat's own hand and what it has heard of the others."""
        if table.trashed_logic.bits != self._trashed.bits:
            self._trashed, self._untrashed = table.trashed_logic, LOGIC_CARDS - table.trashed_logic
            self._ways, self._is_stale = _ways_left(table), True
        if hearsay.agreed_runs is not self._agreed or hearsay.shunned_runs is not self._shunned:
            self._agreed, self._shunned, self._is_stale = hearsay.agreed_runs, hearsay.shunned_runs, True
        for other in range(1, table.rules.players):
            cards = hand if other == seat else hearsay.holds[other]
            if other != seat and cards.meets(hand):
                cards = cards - hand
            if not self._untrashed.covers(cards):
                cards = cards & self._untrashed
            if cards.bits != self.holds[other].bits:
                self.holds[other], self._is_stale = cards, True
        if self._is_stale:
            self._is_stale = False
            self._weigh_runs(table)
            self._choose_runs()

    def _weigh_runs(self, table: Table) -> None:
        held = self.holds[1]
        for seat in range(2, table.rules.players):
            held = held | self.holds[seat]
        self.held = held
        for lowest in range(i64(_RUN_STARTS)):
            found = in_run(held, lowest)
            most: i64 = 0
            collector: i64 = 0
            seat = i64(1)
            while found and seat < table.rules.players:
                count = in_run(self.holds[seat], lowest)
                if count > most or (count and count == most and may_ask(table, seat)):
                    most, collector = count, seat
                seat += 1
            favour = i64(self._agreed.has(lowest)) - i64(self._shunned.has(lowest))
            self._promise[lowest] = i64(_PROMISE[most][found]) + _AGREEMENT * favour
            self._collector[lowest] = collector

    def _choose_runs(self) -> None:
        self.live, self.live_starts = self._ways.cards, self._ways.starts
        self.starts = self.planned = EMPTY
        best: i64 = -LOGIC_COUNT * _AGREEMENT
        for way in self._ways.each:
            promise: i64 = 0
            for place in range(len(way.lowest_cards)):
                promise += i64(self._promise[way.lowest_cards[place]])
            if promise > best:
                best, self.starts, self.planned = promise, way.starts, way.cards
        for seat in range(len(self.collects)):
            self.collects[seat] = EMPTY
        lowest = self.starts.first()
        while lowest != NONE:
            collector = self._collector[lowest]
            self.collects[collector] = self.collects[collector] | run_from(lowest)
            lowest = self.starts.after(lowest)

    def run_of(self, card: i64) -> i64:
        """The lowest card of the planned run that a card is in."""
        while not self.starts.has(card):
            card -= 1
        return card

    def collector(self, lowest: i64) -> i64:
        """Who gathers a run, or 0 if nobody has any of it."""
        return self._collector[lowest]

    def nearest_run(self) -> i64:
        """The planned run that is nearest to being finished, or NONE."""
        best: i64 = NONE
        for lowest in self.starts.members():
            if best == NONE or self._promise[lowest] > self._promise[best]:
                best = lowest
        return best
