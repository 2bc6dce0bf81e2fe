"""HAL's instinct for which card to play: each card's cues are numbered, and their fitted weights add up to its appeal.

A cue is a card together with one fact that HAL knows, such as "a Scan, while the next to move holds two of a run".
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.knowledge.meanings import SPACE_OF_SYSTEM
from odyssey.games.hal.bots.policy.hal import WINS, Hal, all_playable
from odyssey.games.hal.bots.search.features import HALS_FACT_COUNT, Describer, paired, within
from odyssey.games.hal.rules.pieces.cards import (
    DOOR_CARD,
    HAL_CARD_KINDS,
    LIFE,
    LIP_READ,
    LOGIC_CARDS,
    is_door_card,
    is_malfunction,
)
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.state import HalState

_CARDS_OWN: Final = 160
_FOR_EACH_CARD: Final = HALS_FACT_COUNT + _CARDS_OWN
CUE_COUNT: Final = HAL_CARD_KINDS * _FOR_EACH_CARD


@final
class Cues:
    def __init__(self, table: HalState, journeys: Journeys, hal: Hal, weights: list[float]) -> None:
        self._describer = Describer(table, journeys)
        self._journeys = journeys
        self._hal = hal
        self._weights = weights
        self._table = table
        self._hearsay = Hearsay(table.players)
        self._facts: list[int] = []
        self._own: list[int] = []
        self._next: i64 = 0

    def look(self, table: HalState, hearsay: Hearsay) -> None:
        self._table, self._hearsay = table, hearsay
        self._hal.look(table, hearsay)
        self._facts = self._describer.describe_for_hal(table, hearsay)

    def choose(self) -> i64:
        table = self._table
        cards = all_playable(table)
        best: i64 = NONE
        most = -WINS
        card = cards.first()
        while card != NONE:
            appeal = self.appeal(card)
            if appeal > most:
                best, most = card, appeal
            card = cards.after(card)
        return self._hal.choose() if best == NONE else self._hal.playing(best)

    def appeal(self, card: i64) -> float:
        """The log of the odds that this is the card to play."""
        if self._note_own(card) >= WINS:
            return WINS
        weights, first = self._weights, card * _FOR_EACH_CARD
        total = 0.0
        for fact in self._facts:
            total += weights[first + i64(fact)]
        for cue in self._own:
            total += weights[cue]
        return total

    def of(self, card: i64) -> list[int]:
        self._note_own(card)
        return [card * _FOR_EACH_CARD + i64(fact) for fact in self._facts] + self._own

    def _note_own(self, card: i64) -> float:
        """The cues that are about the card itself, where inner doors are all alike. Returns its worth by judgement."""
        table, worth = self._table, self._hal.worth(card)
        is_inner_door = is_door_card(card) and card != DOOR_CARD + table.rules.ship.pod_door
        self._own = []
        self._next = first = (DOOR_CARD if is_inner_door else card) * _FOR_EACH_CARD + HALS_FACT_COUNT
        self._note(int(worth * 3.0 if worth < 6.0 else 12.0 + worth), 32, 0, 1)
        self._note(i64(table.shown.holds(card)), 2, table.hidden.count(LIP_READ) * 2 + i64(table.is_lip_reading()), 4)
        if is_malfunction(card):
            margin = table.rules.thresholds[card] - table.malfunctions[card]
            self._note(margin, 8, within(table.shown.count(card), 3) * 4 + within(table.hidden.count(card), 4), 12)
        elif is_door_card(card):
            self._note_delays(card - DOOR_CARD)
        else:
            victim = self._hal.victim
            self._note(len(table.hands[victim]), 7, self._hearsay.holds[victim].shared_with(LOGIC_CARDS), 4)
            self._note(self._describer.errands[victim], 5, table.rules.disconnects_to_win - table.disconnects - 1, 3)
        assert self._next <= first + _CARDS_OWN
        return worth

    def _note_delays(self, door: i64) -> None:
        """The turns that the door would add to each errand, and to the nearest way to life support."""
        table, describer, first = self._table, self._describer, self._next
        life, needed = SPACE_OF_SYSTEM[LIFE], table.rules.disconnects_to_win - table.disconnects
        nearest_now: i64 = 99
        nearest_then: i64 = 99
        for seat in range(1, table.rules.players):
            here, goal = table.at[seat], describer.goals[seat]
            now = self._journeys.timetable(table.closed_doors, table.speed(seat), False)
            then = self._journeys.timetable(table.closed_doors.plus(door), table.speed(seat), False)
            delay = within(then.turns(here, goal) - now.turns(here, goal), 4)
            self._next = first
            self._note(describer.errands[seat], 5, within(needed - 1, 3) * 4 + delay, 12)
            nearest_now = min(nearest_now, now.turns(here, life))
            nearest_then = min(nearest_then, then.turns(here, life))
        self._note(table.rules.thresholds[LIFE] - table.malfunctions[LIFE] - 1, 7, nearest_then - nearest_now, 4)

    def _note(self, first: i64, firsts: i64, second: i64, seconds: i64) -> None:
        self._own.append(self._next + paired(first, firsts, second, seconds))
        self._next += firsts * seconds
