"""Where everything is, whose decision it is, and what follows directly from that."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.games.hal.rules.cards import (
    COMMS,
    DOOR_CARD,
    GRAVITY,
    LIP_READ,
    LOGIC_CARDS,
    MEMORY,
    OPEN_CARD,
    REPAIR_CARD,
    REPAIR_CARDS,
    WILD_REPAIR,
    has,
    members,
    separate_runs,
)
from odyssey.games.hal.rules.packed import Counters, HeldCards
from odyssey.games.hal.rules.ruleset import Character, Ruleset
from odyssey.games.hal.rules.ship import CORE, POD, POD_BAY, SPACE_COUNT, SYSTEM_AT

if TYPE_CHECKING:
    from odyssey.core.game import Game

HAL: Final = 0
NOBODY: Final = -1

# Steps: the decision that play is waiting for. HAL's come first.
SHOWING: Final = 0
PLAYING: Final = 1
AIMING_SCAN: Final = 2
AIMING_TARGET: Final = 3
NAMING: Final = 4
SHRINKING: Final = 5  # HAL discards after a Disconnect.
ACTING: Final = 6
SPENDING: Final = 7
TAKING: Final = 8
ANSWERING: Final = 9
BEING_SCANNED: Final = 10
SIFTING: Final = 11  # Hunter discards after his draw.
OVER_LIMIT: Final = 12
OVER: Final = 13
STEP_IDS: Final = [
    "show",
    "play",
    "pick-scan",
    "pick-target",
    "name",
    "hal-discard",
    "act",
    "spend",
    "take",
    "answer",
    "scanned",
    "sift",
    "over-limit",
    "over",
]

# What the crew member has used this turn (6.1, 6.3), as a bit set.
USED_MOVE: Final = 1
USED_GIVE: Final = 2
USED_REPAIR: Final = 4
USED_OPEN: Final = 8
USED_CANCEL: Final = 16
USED_RECOVER: Final = 32
USED_DISCONNECT: Final = 64
USED_DRAW: Final = 128
USED_IDS: Final = ["move", "give", "repair", "open", "cancel", "recover", "disconnect", "draw"]

# Endings (8).
NO_ENDING: Final = -1
LIFE_SUPPORT: Final = 0
SYSTEMS: Final = 1
DISCONNECTED: Final = 2
NO_SEQUENCE: Final = 3
ENDING_IDS: Final = ["life-support", "systems", "disconnected", "no-sequence"]


class Table(State):
    """The top of a deck is the end of its list. Lists by seat have an unused first item, for HAL."""

    def __init__(
        self,
        game: Game,
        rules: Ruleset,
        streams: Streams,
        shown: HeldCards,
        hidden: HeldCards,
        hal_deck: list[int],
        hal_discard: list[int],
        hands: list[HeldCards],
        crew_deck: list[int],
        crew_discard: list[int],
        at: Counters,
        malfunctions: Counters,
    ) -> None:
        super().__init__(game, rules.players, streams)
        self.rules = rules
        self.shown = shown
        self.hidden = hidden
        self.hal_deck = hal_deck
        self.hal_discard = hal_discard
        self.hands = hands
        self.crew_deck = crew_deck
        self.crew_discard = crew_discard
        self.at = at
        self.malfunctions = malfunctions
        self.closed_doors: i64 = 0
        self.opened_doors: i64 = 0
        """Doors that were closed, and are now open for good."""
        self.trashed_logic: i64 = 0
        self.disconnects: i64 = 0
        self.monolith: i64 = 1
        """The crew seat whose turn it is, or is next."""
        self.hals_turn = True
        self.opening_turns: i64 = 0
        """The turns that HAL takes after this one before the crew's first (1.6)."""
        self.step: i64 = PLAYING
        self.decider: i64 = HAL
        """Who decides; the first of them when several are over the hand limit."""
        self.subject: i64 = NOBODY
        """The crew seat being scanned, targeted or asked."""
        self.used: i64 = 0
        self.ending: i64 = NO_ENDING
        self.first_offered: i64 = 0
        self.offered: i64 = 0
        """Actions that the decider was last told are legal, as a set counted from `first_offered`. Any action clears
        it. It only spares `apply` from working them out again."""

    def wait_for(self, seat: i64, step: i64) -> None:
        self.decider = seat
        self.step = step

    def is_deciding(self, seat: i64) -> bool:
        return seat == self.decider or (self.step == OVER_LIMIT and self.is_over_limit(seat))

    def is_setting_up(self) -> bool:
        return self.opening_turns == self.rules.opening_turns

    def character(self, seat: i64) -> Character:
        return self.rules.characters[seat]

    def hal_size(self) -> i64:
        return self.rules.hal_hand_size - self.disconnects

    def is_terminated(self, system: i64) -> bool:
        return self.malfunctions[system] >= self.rules.thresholds[system]

    def is_lip_reading(self) -> bool:
        return self.shown.holds(LIP_READ)

    def hand_limit(self) -> i64:
        return self.rules.hand_limit_without_memory if self.is_terminated(MEMORY) else self.rules.hand_limit

    def is_over_limit(self, seat: i64) -> bool:
        return len(self.hands[seat]) > self.hand_limit()

    def speed(self, seat: i64) -> i64:
        """How many spaces the seat may move (6.2, 2.5, 7.3)."""
        spaces = self.rules.move_without_gravity if self.is_terminated(GRAVITY) else self.rules.move
        return spaces + self.character(seat).extra_move

    def crew_at(self, space: i64) -> i64:
        """The set of seats on a space."""
        return self.at.places_of(space) & (1 << self.rules.players) - 2

    def is_pod_taken(self) -> bool:
        return self.crew_at(POD) != 0

    def reach(self, seat: i64) -> i64:
        """The set of spaces within the seat's move, by open doors (6.2)."""
        charts = self.rules.reach_without_gravity if self.is_terminated(GRAVITY) else self.rules.reach
        return charts[seat][self.closed_doors * SPACE_COUNT + self.at[seat]]

    def draw_count(self, seat: i64, space: i64) -> i64:
        """How many cards the seat would draw on a space."""
        chart = self.rules.draw_chart_without_comms if self.is_terminated(COMMS) else self.rules.draw_chart
        return chart[seat * SPACE_COUNT + space]

    def needs_repair(self, space: i64) -> bool:
        return self.malfunctions[SYSTEM_AT[space]] > 0

    def repair_cards(self, seat: i64, system: i64) -> i64:
        """The set of cards that the seat can spend on a system (6.5)."""
        if self.character(seat).all_repairs_wild:
            return REPAIR_CARDS
        return 1 << (REPAIR_CARD + system) | 1 << WILD_REPAIR

    def may_cancel_at(self, seat: i64, space: i64) -> bool:
        return space in (POD_BAY, CORE) or (space != POD and self.character(seat).cancels_anywhere)

    def is_dead_end(self, trashed_logic: i64, disconnects: i64) -> bool:
        """Whether the logic cards left could not make the Disconnects still needed (8.3)."""
        return disconnects + separate_runs(LOGIC_CARDS & ~trashed_logic) < self.rules.disconnects_to_win

    def door_state(self, door: i64) -> str:
        return "closed" if has(self.closed_doors, door) else "opened" if has(self.opened_doors, door) else "open"

    def hal_trash(self) -> list[int]:
        return [DOOR_CARD + door for door in members(self.closed_doors | self.opened_doors)]

    def crew_trash(self) -> list[int]:
        return members(self.trashed_logic) + [OPEN_CARD] * len(members(self.opened_doors))


def repair_strength(rules: Ruleset, seat: i64, card: i64, system: i64) -> i64:
    """How many malfunctions a card can remove: more for a matching card in the seat's specialty (6.5)."""
    is_specialist = rules.characters[seat].specialty == system and card == REPAIR_CARD + system
    return rules.specialty_repair if is_specialist else 1
