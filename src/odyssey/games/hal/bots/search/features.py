"""A world, described for the evaluation: a short list of numbered facts, such as "life support is 3 from lost".

Distances are in turns and malfunctions are margins, so that the facts mean much the same in any edition.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys, Timetable
from odyssey.games.hal.bots.knowledge.meanings import SPACE_OF_SYSTEM
from odyssey.games.hal.bots.policy.card_worth import repairs_anything
from odyssey.games.hal.bots.policy.run_plan import RunPlan, in_run
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import (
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
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards, set_of, span
from odyssey.games.hal.rules.pieces.ship import CORE, POD
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import USUAL_SPACE_IDS

_SHIPS_FACTS: Final = 560
_SEATS_FACTS: Final = 160
FACT_COUNT: Final = _SHIPS_FACTS + 4 * _SEATS_FACTS
_SHIPS_FACTS_FOR_HAL: Final = 384
_SEATS_FACTS_FOR_HAL: Final = 128
HALS_FACT_COUNT: Final = _SHIPS_FACTS_FOR_HAL + 4 * _SEATS_FACTS_FOR_HAL
_HANDS_OVER: Final = 4
"""The errand of a seat that has a card for a teammate's run."""
_USUAL_SPACES: Final = len(USUAL_SPACE_IDS)
_A_RICH_SPACE: Final = USUAL_SPACE_IDS.index("phone-a")
_A_PLAIN_SPACE: Final = USUAL_SPACE_IDS.index("comms")


@final
class Describer:
    def __init__(self, table: Table, journeys: Journeys) -> None:
        ship = table.rules.ship
        self._journeys = journeys
        self._plan = RunPlan(table)
        self._truth = Hearsay(table.players)
        self._inner_door_cards = span(DOOR_CARD, ship.door_count).without(DOOR_CARD + ship.pod_door)
        self._facts: list[int] = []
        self._next: i64 = 0
        self.errands = [0] * table.players
        """By seat, as last described: the cards that it has collected of a run, or `_HANDS_OVER`."""
        self.goals = [CORE] * table.players
        """By seat, the space where that errand ends."""

    def describe(self, table: Table, hearsay: Hearsay) -> list[int]:
        """Meant for the start of HAL's turn."""
        self._facts = []
        self._next = 0
        for seat in range(1, table.rules.players):
            self._truth.holds[seat] = table.hands[seat].kinds()
        self._plan.make(table, self._truth, HAL, EMPTY)
        self._malfunctions(table)
        self._hals_other_cards(table)
        self._runs(table, hearsay)
        assert self._next <= _SHIPS_FACTS
        crew = table.rules.players - 1
        for place in range(crew):
            self._next = _SHIPS_FACTS + place * _SEATS_FACTS
            self._member(table, (table.monolith - 1 + place) % crew + 1)
            assert self._next <= _SHIPS_FACTS + (place + 1) * _SEATS_FACTS
        return self._facts

    def describe_for_hal(self, table: Table, hearsay: Hearsay) -> list[int]:
        """Only what HAL sees, hears and can count. These facts have numbers of their own."""
        self._facts = []
        self._next = 0
        self._plan.make(table, hearsay, HAL, EMPTY)
        self._malfunctions(table)
        self._hals_other_cards(table)
        self._stages(table, hearsay.discarded)
        self._pair(self._plan.planned.shared_with(hearsay.discarded), 4, len(table.crew_deck) // 6, 6)
        assert self._next <= _SHIPS_FACTS_FOR_HAL
        crew = table.rules.players - 1
        for place in range(crew):
            self._next = _SHIPS_FACTS_FOR_HAL + place * _SEATS_FACTS_FOR_HAL
            seat = (table.monolith - 1 + place) % crew + 1
            self._member_for_hal(table, seat, hearsay.holds[seat])
            assert self._next <= _SHIPS_FACTS_FOR_HAL + (place + 1) * _SEATS_FACTS_FOR_HAL
        return self._facts

    def _fact(self, value: i64, values: i64) -> None:
        self._facts.append(self._next + within(value, values))
        self._next += values

    def _pair(self, first: i64, firsts: i64, second: i64, seconds: i64) -> None:
        self._fact(paired(first, firsts, second, seconds), firsts * seconds)

    def _malfunctions(self, table: Table) -> None:
        deck: i64 = len(table.hal_deck)
        short: i64 = 0
        margins: i64 = 0
        longest: i64 = 0
        for system in range(i64(SYSTEM_COUNT)):
            margin = table.rules.thresholds[system] - table.malfunctions[system]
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
        self._pair(margins - 1, 8, short, 6)
        self._fact((longest + 2) // 3, 16)

    def _hals_other_cards(self, table: Table) -> None:
        shown, hidden, ship, closed = table.shown, table.hidden, table.rules.ship, table.closed_doors
        self._pair(shown.count(LIP_READ), 3, hidden.count(LIP_READ), 2)
        self._pair(shown.count(TARGET) + hidden.count(TARGET), 3, shown.count(SCAN) + hidden.count(SCAN), 4)
        held = shown.kinds() | hidden.kinds()
        may_close = i64(held.has(DOOR_CARD + ship.pod_door))
        pod = 3 if table.opened_doors.has(ship.pod_door) else 2 if closed.has(ship.pod_door) else may_close
        self._pair(pod, 4, i64(table.is_pod_taken()), 2)
        delay = self._journeys.isolation(closed) - self._journeys.isolation(EMPTY)
        self._pair((delay + 11) // 12, 8, held.shared_with(self._inner_door_cards), 3)
        self._pair(len(table.opened_doors), 6, closed.shared_with(ship.doors_beside(CORE)), 3)
        self._pair(_copies(table.hal_deck, LIP_READ), 3, len(table.hal_deck) // 20, 4)

    def _stages(self, table: Table, discarded: Cards) -> None:
        """How far each of the planned runs has come."""
        plan = self._plan
        needed = table.rules.disconnects_to_win - table.disconnects
        self._pair(needed - 1, 3, table.rules.players - 3, 3)
        first_fact = self._next
        lowest = plan.starts.first()
        while lowest != NONE:
            found = in_run(plan.held, lowest)
            gathered = in_run(plan.holds[plan.collector(lowest)], lowest)
            self._next = first_fact
            stage = found * (found - 1) // 2 + gathered
            self._pair(needed - 1, 3, stage * 3 + within(in_run(discarded, lowest), 3), 21)
            lowest = plan.starts.after(lowest)
        self._next = first_fact + 63

    def _runs(self, table: Table, hearsay: Hearsay) -> None:
        plan, discarded = self._plan, set_of(table.crew_discard)
        needed = table.rules.disconnects_to_win - table.disconnects
        self._stages(table, discarded)
        self._pair(needed - 1, 3, plan.held.shared_with(plan.live) - plan.held.shared_with(plan.planned), 4)
        self._pair(needed - 1, 3, len(plan.live) - 3 * needed, 4)
        self._pair(len(plan.planned - plan.held - discarded), 4, len(table.crew_deck) // 6, 6)
        untold = plan.planned & plan.held
        recovers: i64 = 0
        for seat in range(1, table.rules.players):
            untold = untold - hearsay.holds[seat]
            recovers += table.hands[seat].count(RECOVER_CARD)
        self._pair(plan.planned.shared_with(discarded), 4, recovers, 4)
        self._pair(len(untold), 4, i64(table.is_lip_reading()), 2)

    def _member(self, table: Table, seat: i64) -> None:
        plan, hand, held = self._plan, table.hands[seat], self._truth.holds[seat]
        here = table.at[seat]
        timetable = self._journeys.of(table, seat, held.has(OPEN_CARD))
        all_wild = repairs_anything(table, seat)
        self._pair(self._usual_space_like(here), _USUAL_SPACES, table.speed(seat) - 1, 3)
        self._fact(_knack(table, seat, all_wild), 5)
        self._pair(len(hand) - held.shared_with(plan.planned), 4, table.hand_limit(seat) - len(hand), 3)
        self._pair(i64(held.has(OPEN_CARD)) * 2 + i64(held.has(CANCEL_CARD)), 4, hand.count(RECOVER_CARD), 3)
        self._errand(table, seat, held, timetable)
        wild = hand.count(WILD_REPAIR)
        for system in range(i64(SYSTEM_COUNT if all_wild else 0)):
            wild += hand.count(REPAIR_CARD + system)
        for system in range(i64(SYSTEM_COUNT)):
            matching, power = REPAIR_CARD + system, wild
            if held.has(matching) and not all_wild:
                power += table.repair_strength(seat, matching, system) * hand.count(matching)
            away = timetable.turns(here, SPACE_OF_SYSTEM[system])
            if system == LIFE:
                is_shut_in = here == POD and table.doors_in_the_way(seat).has(table.rules.ship.pod_door)
                self._pair(power, 6, 4 if is_shut_in else away - 1, 5)
            elif power and table.malfunctions[system]:
                self._pair(power - 1, 4, away - 1, 4)
            else:
                self._next += 16

    def _member_for_hal(self, table: Table, seat: i64, claimed: Cards) -> None:
        here, cards = table.at[seat], len(table.hands[seat])
        timetable = self._journeys.of(table, seat, claimed.has(OPEN_CARD))
        all_wild = repairs_anything(table, seat)
        self._pair(self._usual_space_like(here), _USUAL_SPACES, table.speed(seat) - 1, 3)
        self._pair(cards - claimed.shared_with(self._plan.planned), 7, table.hand_limit(seat) - cards, 3)
        self._errand(table, seat, claimed, timetable)
        for system in range(i64(SYSTEM_COUNT)):
            skill = 2 if table.character(seat).specialty == system else i64(all_wild)
            self._pair(skill, 3, timetable.turns(here, SPACE_OF_SYSTEM[system]) - 1, 4)

    def _errand(self, table: Table, seat: i64, held: Cards, timetable: Timetable) -> None:
        """Standing on a space is no better than being a move from it, since a turn begins with a move."""
        plan, here = self._plan, table.at[seat]
        best_run: i64 = 0
        delivery: i64 = -1
        meeting: i64 = CORE
        lowest = plan.starts.first()
        while lowest != NONE:
            collector = plan.collector(lowest)
            if collector == seat:
                best_run = max(best_run, in_run(held, lowest))
            elif in_run(held, lowest):
                away = timetable.turns(here, table.at[collector])
                if delivery < 0 or away < delivery:
                    delivery, meeting = away, table.at[collector]
            lowest = plan.starts.after(lowest)
        self._pair(best_run, 4, timetable.turns(here, CORE) - 1, 5)
        self._fact(delivery + 1, 6)
        hands_over = delivery >= 0 and best_run < 3
        self.errands[seat], self.goals[seat] = (_HANDS_OVER, meeting) if hands_over else (best_run, CORE)

    def _usual_space_like(self, space: i64) -> i64:
        """An edition's own space is taken for a usual one that draws about as much."""
        if space < _USUAL_SPACES:
            return space
        return _A_RICH_SPACE if self._journeys.best_draws.has(space) else _A_PLAIN_SPACE


def _knack(table: Table, seat: i64, all_wild: bool) -> i64:
    """Which of the standing advantages that the evaluation knows the seat has, if any."""
    if table.number_at(seat, Number.DRAW, 0, CORE):
        return 4
    if table.number(seat, Number.EXTRA_DRAW, 0):
        return 1
    return 2 if table.number(seat, Number.MOVE, 0) else 3 if all_wild else 0


def within(value: i64, values: i64) -> i64:
    return 0 if value < 0 else value if value < values else values - 1


def paired(first: i64, firsts: i64, second: i64, seconds: i64) -> i64:
    """One number for two, below `firsts * seconds`."""
    return within(first, firsts) * seconds + within(second, seconds)


def _copies(cards: list[int], kind: i64) -> i64:
    """`list.count`, which the compiler does not know."""
    count: i64 = 0
    for card in cards:
        if card == kind:
            count += 1
    return count
