"""Which runs the crew should gather, and in whose hands. Seats that have heard the same things reach the same plan."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import Chart
from odyssey.games.hal.bots.heard import Heard
from odyssey.games.hal.rules.cards import LOGIC_CARDS, LOGIC_COUNT, RUN_LENGTH
from odyssey.games.hal.rules.table import Table

RUN: Final[i64] = 0b111
LOGIC: Final[i64] = LOGIC_CARDS
_RUN_STARTS: Final = LOGIC_COUNT - RUN_LENGTH + 1
_PROMISE: Final = [0, 0, 0, 0, 0, 2, 4, 8, 0, 0, 8, 13, 0, 0, 0, 24]
"""How near a run is, at `4 * cards in the best hand + cards in all hands`."""


def in_run(cards: i64, lowest: i64) -> i64:
    """How many of a run's cards are in a set."""
    three = cards >> lowest
    return (three & 1) + (three >> 1 & 1) + (three >> 2 & 1)


@final
class RunPlan:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        players = chart.rules.players
        self.holds = [0] * players
        """By seat: the logic cards that the plan takes it to hold."""
        self.collects = [0] * players
        """By seat: all the cards of the runs that it is to gather."""
        self.held: i64 = 0
        self.planned: i64 = 0
        self.starts: i64 = 0
        """The lowest card of each planned run."""
        self.live: i64 = 0
        """The cards that could still be part of a win."""
        self._promise = [0] * _RUN_STARTS
        self._collector = [0] * _RUN_STARTS
        self._made_for: i64 = -1

    def make(self, table: Table, heard: Heard, seat: i64, hand: i64) -> None:
        """Plan from a seat's own hand and what it has heard of the others."""
        trashed: i64 = table.trashed_logic
        key = trashed
        other: i64 = 1
        while other < table.players:
            cards = (hand if other == seat else i64(heard.holds[other]) & ~hand) & LOGIC & ~trashed
            if cards != self.holds[other]:
                self.holds[other] = cards
            key = key << LOGIC_COUNT | cards
            other += 1
        if key != self._made_for:
            self._made_for = key
            self._weigh_runs(table)
            self._choose_runs(table)

    def _weigh_runs(self, table: Table) -> None:
        players: i64 = table.players
        self.held = 0
        for cards in self.holds:
            self.held |= i64(cards)
        lowest: i64 = 0
        while lowest < _RUN_STARTS:
            found = in_run(self.held, lowest)
            most: i64 = 0
            collector: i64 = 0
            seat: i64 = 1
            while found and seat < players:
                count = in_run(self.holds[seat], lowest)
                if count > most or (count and count == most and table.rules.characters[seat].may_ask):
                    most, collector = count, seat
                seat += 1
            self._promise[lowest] = _PROMISE[4 * most + found]
            self._collector[lowest] = collector
            lowest += 1

    def _choose_runs(self, table: Table) -> None:
        needed: i64 = table.rules.disconnects_to_win - table.disconnects
        ways = self._chart.run_sets(table.trashed_logic, needed)
        best: i64 = -1
        self.starts = self.live = self.planned = 0
        place: i64 = 0
        while place < len(ways):
            promise: i64 = 0
            starts: i64 = 0
            end = place + needed
            while place < end:
                lowest: i64 = ways[place]
                promise += i64(self._promise[lowest])
                starts |= i64(1) << lowest
                place += 1
            self.live |= starts * RUN
            if promise > best:
                best, self.starts = promise, starts
        self.planned = self.starts * RUN
        for seat in range(len(self.collects)):
            self.collects[seat] = 0
        lowest = 0
        while lowest < _RUN_STARTS:
            if self.starts >> lowest & 1:
                collector = self._collector[lowest]
                self.collects[collector] = i64(self.collects[collector]) | RUN << lowest
            lowest += 1

    def run_of(self, card: i64) -> i64:
        """The lowest card of the planned run that a card is in."""
        while not self.starts >> card & 1:
            card -= 1
        return card

    def promise(self, lowest: i64) -> i64:
        return self._promise[lowest]

    def collector(self, lowest: i64) -> i64:
        """Who gathers a run, or 0 if nobody has any of it."""
        return self._collector[lowest]
