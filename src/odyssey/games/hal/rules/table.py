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
    holds,
    members,
    separate_runs,
)
from odyssey.games.hal.rules.ruleset import Character, Ruleset
from odyssey.games.hal.rules.ship import CORE, POD, POD_BAY, SYSTEM_AT, is_phone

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
        shown: list[int],
        hidden: list[int],
        hal_deck: list[int],
        hal_discard: list[int],
        hands: list[list[int]],
        crew_deck: list[int],
        crew_discard: list[int],
        at: list[int],
        malfunctions: list[int],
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
        self.closed_doors = 0
        self.opened_doors = 0
        """Doors that were closed, and are now open for good."""
        self.trashed_logic = 0
        self.disconnects = 0
        self.monolith = 1
        """The crew seat whose turn it is, or is next."""
        self.hals_turn = True
        self.opening_turns = 0
        """The turns that HAL takes after this one before the crew's first (1.6)."""
        self.step = PLAYING
        self.decider = HAL
        """Who decides; the first of them when several are over the hand limit."""
        self.subject = NOBODY
        """The crew seat being scanned, targeted or asked."""
        self.used = 0
        self.ending = NO_ENDING
        self.first_offered = 0
        self.offered = 0
        """Actions that the decider was last told are legal, as a set counted from `first_offered`. Any action clears
        it. It only spares `apply` from working them out again."""

    def wait_for(self, seat: int, step: int) -> None:
        self.decider = seat
        self.step = step

    def is_deciding(self, seat: int) -> bool:
        return seat == self.decider or (self.step == OVER_LIMIT and self.is_over_limit(seat))

    def is_setting_up(self) -> bool:
        return self.opening_turns == self.rules.opening_turns

    def character(self, seat: int) -> Character:
        return self.rules.characters[seat]

    def hal_size(self) -> int:
        return self.rules.hal_hand_size - self.disconnects

    def is_terminated(self, system: int) -> bool:
        return self.malfunctions[system] >= self.rules.thresholds[system]

    def is_lip_reading(self) -> bool:
        return holds(self.shown, LIP_READ)

    def hand_limit(self) -> int:
        return self.rules.hand_limit_without_memory if self.is_terminated(MEMORY) else self.rules.hand_limit

    def is_over_limit(self, seat: int) -> bool:
        return len(self.hands[seat]) > self.hand_limit()

    def speed(self, seat: int) -> int:
        """How many spaces the seat may move (6.2, 2.5, 7.3)."""
        spaces = self.rules.move_without_gravity if self.is_terminated(GRAVITY) else self.rules.move
        return spaces + self.character(seat).extra_move

    def is_pod_taken(self) -> bool:
        return holds(self.at, POD)

    def reach(self, seat: int) -> int:
        """The set of spaces within the seat's move, by open doors (6.2)."""
        speed = self.speed(seat)
        spaces: i64 = 0
        for route in self.rules.routes[self.at[seat]]:
            if route.length > speed:
                break
            spaces |= i64(route.doors & self.closed_doors == 0) << route.destination
        return spaces

    def draw_count(self, seat: int, space: int) -> int:
        """How many cards the seat would draw on a space (6.10, 6.11, 2.5, 7.3)."""
        character = self.character(seat)
        count = self.rules.draws[space]
        if is_phone(space) and self.is_terminated(COMMS):
            count = self.rules.phone_draw_without_comms
        elif space in (POD_BAY, CORE):
            count += character.bay_and_core_draw
        return count + character.extra_draw if count else 0

    def needs_repair(self, space: int) -> bool:
        system = SYSTEM_AT[space]
        return system >= 0 and self.malfunctions[system] > 0

    def repair_cards(self, seat: int, system: int) -> int:
        """The set of cards that the seat can spend on a system (6.5)."""
        if self.character(seat).all_repairs_wild:
            return REPAIR_CARDS
        return 1 << (REPAIR_CARD + system) | 1 << WILD_REPAIR

    def may_cancel_at(self, seat: int, space: int) -> bool:
        return space in (POD_BAY, CORE) or (space != POD and self.character(seat).cancels_anywhere)

    def is_dead_end(self, trashed_logic: int, disconnects: int) -> bool:
        """Whether the logic cards left could not make the Disconnects still needed (8.3)."""
        return disconnects + separate_runs(LOGIC_CARDS & ~trashed_logic) < self.rules.disconnects_to_win

    def door_state(self, door: int) -> str:
        return "closed" if has(self.closed_doors, door) else "opened" if has(self.opened_doors, door) else "open"

    def hal_trash(self) -> list[int]:
        return [DOOR_CARD + door for door in members(self.closed_doors | self.opened_doors)]

    def crew_trash(self) -> list[int]:
        return members(self.trashed_logic) + [OPEN_CARD] * len(members(self.opened_doors))


def repair_strength(rules: Ruleset, seat: int, card: int, system: int) -> int:
    """How many malfunctions a card can remove: more for a matching card in the seat's specialty (6.5)."""
    is_specialist = rules.characters[seat].specialty == system and card == REPAIR_CARD + system
    return rules.specialty_repair if is_specialist else 1
