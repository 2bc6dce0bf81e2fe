"""A world, described for the evaluation: a short list of numbered facts, such as "life support is 3 from lost".

Distances are in turns and malfunctions are margins, so that the facts mean much the same in any edition.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import POD_DOOR, Chart
from odyssey.games.hal.bots.heard import Heard, nothing_heard
from odyssey.games.hal.bots.runs import LOGIC, RUN, RunPlan, in_run
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    DOOR_CARD,
    LIFE,
    LIP_READ,
    OPEN_CARD,
    RECOVER_CARD,
    REPAIR_CARD,
    SCAN,
    SYSTEM_COUNT,
    TARGET,
    WILD_REPAIR,
    kinds_in,
)
from odyssey.games.hal.rules.packed import lowest, size_of
from odyssey.games.hal.rules.ship import CORE, POD, SPACE_COUNT, SYSTEM_AT
from odyssey.games.hal.rules.table import HAL, Table

_SHIPS_FACTS: Final = 560
_SEATS_FACTS: Final = 160
FACT_COUNT: Final = _SHIPS_FACTS + 4 * _SEATS_FACTS
_SPACE_OF: Final = [SYSTEM_AT.index(system) for system in range(SYSTEM_COUNT)]


@final
class Describer:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._plan = RunPlan(chart)
        self._truth: Heard = nothing_heard(chart.rules.players)
        self._facts: list[int] = []
        self._next: i64 = 0

    def describe(self, table: Table, heard: Heard) -> list[int]:
        """Meant for the start of HAL's turn."""
        self._facts = []
        self._next = 0
        for seat in range(1, table.players):
            self._truth.holds[seat] = table.hands[seat].kinds
        self._plan.make(table, self._truth, HAL, 0)
        self._malfunctions(table)
        self._hals_other_cards(table)
        self._runs(table, heard)
        assert self._next <= _SHIPS_FACTS
        crew: i64 = table.players - 1
        place: i64 = 0
        while place < crew:
            self._next = _SHIPS_FACTS + place * _SEATS_FACTS
            self._member(table, (i64(table.monolith) - 1 + place) % crew + 1)
            assert self._next <= _SHIPS_FACTS + (place + 1) * _SEATS_FACTS
            place += 1
        return self._facts

    def _fact(self, value: i64, values: i64) -> None:
        self._facts.append(self._next + _within(value, values))
        self._next += values

    def _pair(self, first: i64, firsts: i64, second: i64, seconds: i64) -> None:
        self._fact(_within(first, firsts) * seconds + _within(second, seconds), firsts * seconds)

    def _malfunctions(self, table: Table) -> None:
        deck: i64 = len(table.hal_deck)
        short: i64 = 0
        margins: i64 = 0
        longest: i64 = 0
        system: i64 = 0
        while system < SYSTEM_COUNT:
            margin: i64 = table.rules.thresholds[system] - table.malfunctions[system]
            held = table.shown.count(system) + table.hidden.count(system)
            # The turns until HAL can expect to have drawn enough, if nothing is repaired.
            needed, to_come = margin - held, _copies(table.hal_deck, system)
            wait = needed * (deck + 1) // (to_come + 1) if needed <= to_come else deck + 6 * (needed - to_come)
            if system == LIFE:
                self._pair(margin - 1, 7, held, 5)
                self._fact((wait + 2) // 3, 16)
            else:
                self._pair(margin + 2, 7, held, 4)
                if margin > 0:
                    margins += margin
                    short += needed if needed > 0 else 0
                    longest = wait if wait > longest else longest
            system += 1
        self._pair(margins - 1, 8, short, 6)
        self._fact((longest + 2) // 3, 16)

    def _hals_other_cards(self, table: Table) -> None:
        shown, hidden = table.shown, table.hidden
        self._pair(shown.count(LIP_READ), 3, hidden.count(LIP_READ), 2)
        self._pair(shown.count(TARGET) + hidden.count(TARGET), 3, shown.count(SCAN) + hidden.count(SCAN), 4)
        doors = (shown.kinds | hidden.kinds) >> DOOR_CARD & 0b1111111
        closed: i64 = table.closed_doors
        pod = 3 if i64(table.opened_doors) >> POD_DOOR & 1 else 2 if closed >> POD_DOOR & 1 else doors >> POD_DOOR
        self._pair(pod, 4, 1 if table.is_pod_taken() else 0, 2)
        now = self._chart.isolation(closed)
        self._pair((now - self._chart.isolation(0) + 11) // 12, 8, size_of(doors & 0b111111), 3)
        self._pair(size_of(table.opened_doors), 6, size_of(closed & table.rules.doors_beside[CORE]), 3)
        self._pair(_copies(table.hal_deck, LIP_READ), 3, len(table.hal_deck) // 20, 4)

    def _runs(self, table: Table, heard: Heard) -> None:
        plan = self._plan
        needed: i64 = table.rules.disconnects_to_win - table.disconnects
        discarded = kinds_in(table.crew_discard)
        self._pair(needed - 1, 3, table.players - 3, 3)
        starts = plan.starts
        first_fact = self._next
        while starts:
            first = lowest(starts)
            found = in_run(plan.held, first)
            gathered = in_run(plan.holds[plan.collector(first)], first)
            self._next = first_fact
            stage = found * (found - 1) // 2 + gathered
            self._pair(needed - 1, 3, stage * 3 + _within(in_run(discarded, first), 3), 21)
            starts &= starts - 1
        self._next = first_fact + 63
        self._pair(needed - 1, 3, size_of(plan.held & plan.live & ~plan.planned), 4)
        self._pair(needed - 1, 3, size_of(plan.live) - 3 * needed, 4)
        self._pair(size_of(plan.planned & ~plan.held & ~discarded), 4, len(table.crew_deck) // 6, 6)
        told: i64 = 0
        recovers: i64 = 0
        for seat in range(1, table.players):
            told |= i64(heard.holds[seat]) & LOGIC
            recovers += table.hands[seat].count(RECOVER_CARD)
        self._pair(size_of(plan.planned & discarded), 4, recovers, 4)
        self._pair(size_of(plan.planned & plan.held & ~told), 4, 1 if table.is_lip_reading() else 0, 2)

    def _member(self, table: Table, seat: i64) -> None:
        plan, hand, character = self._plan, table.hands[seat], table.rules.characters[seat]
        held: i64 = self._truth.holds[seat]
        here: i64 = table.at[seat]
        speed: i64 = table.speed(seat)
        turns = self._chart.turns(table.closed_doors, speed, held >> OPEN_CARD & 1 != 0)
        start = here * SPACE_COUNT
        self._pair(here, SPACE_COUNT, speed - 1, 3)
        ability = 1 if character.extra_draw else 2 if character.extra_move else 3 if character.all_repairs_wild else 0
        self._fact(4 if character.bay_and_core_draw else ability, 5)
        self._pair(len(hand) - size_of(held & plan.planned), 4, table.hand_limit() - len(hand), 3)
        tools = (held >> OPEN_CARD & 1) * 2 + (held >> CANCEL_CARD & 1)
        self._pair(tools, 4, hand.count(RECOVER_CARD), 3)
        # Standing on a space is no better than being a move from it, since a turn begins with a move.
        best_run: i64 = 0
        delivery: i64 = -1
        starts = plan.starts
        while starts:
            first = lowest(starts)
            collector = plan.collector(first)
            if collector == seat:
                best_run = max(best_run, in_run(held, first))
            elif held & RUN << first:
                away: i64 = turns[start + i64(table.at[collector])]
                delivery = away if delivery < 0 or away < delivery else delivery
            starts &= starts - 1
        self._pair(best_run, 4, i64(turns[start + CORE]) - 1, 5)
        self._fact(delivery + 1, 6)
        wild = hand.count(WILD_REPAIR)
        if character.all_repairs_wild:
            for system in range(SYSTEM_COUNT):
                wild += hand.count(REPAIR_CARD + system)
        for system in range(SYSTEM_COUNT):
            power = wild
            if not character.all_repairs_wild:
                strength: i64 = table.rules.specialty_repair if character.specialty == system else 1
                power += strength * hand.count(REPAIR_CARD + system)
            away = turns[start + i64(_SPACE_OF[system])]
            if system == LIFE:
                self._pair(power, 6, 4 if here == POD and turns[start] > 1 else away - 1, 5)
            elif power and table.malfunctions[system]:
                self._pair(power - 1, 4, away - 1, 4)
            else:
                self._next += 16


def _within(value: i64, values: i64) -> i64:
    return 0 if value < 0 else value if value < values else values - 1


def _copies(cards: list[int], kind: i64) -> i64:
    """`list.count`, which the compiler does not know."""
    count: i64 = 0
    for card in cards:
        if card == kind:
            count += 1
    return count
