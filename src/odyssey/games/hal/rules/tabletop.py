"""Where everything is, and what anyone can read off the table without looking at a character's abilities."""

from typing import Final

from mypy_extensions import i64

from odyssey.core.abilities.usage import Usage
from odyssey.core.game import Game
from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.games.hal.rules.characters.character import Character
from odyssey.games.hal.rules.characters.standing import Standing
from odyssey.games.hal.rules.characters.task import Cause, Task
from odyssey.games.hal.rules.pieces.cards import (
    DOOR_CARD,
    LIP_READ,
    LOGIC_CARDS,
    NO_SYSTEM,
    SYSTEM_COUNT,
    separate_runs,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, Counters, Doors, Hand, Seats, SmallSet, Spaces
from odyssey.games.hal.rules.pieces.ship import POD, SYSTEM_AT
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL, NO_ENDING, NOBODY, PLAYING

HAL_STREAM: Final = "hal"
CREW_STREAM: Final = "crew"


class Tabletop(State):
    """The top of a deck is the end of its list. Whatever is kept by seat has an unused first item, for HAL."""

    def __init__(self, game: Game, rules: Ruleset, streams: Streams, like: "Tabletop | None") -> None:
        """A copy of another table. With none, the crew are in the bay of a sound ship, and no card is out (1.4)."""
        super().__init__(game, rules.players, streams)
        self.rules = rules
        self.shown: Hand = Hand() if like is None else like.shown.copy()
        self.hidden: Hand = Hand() if like is None else like.hidden.copy()
        self.hal_deck: list[int] = [] if like is None else like.hal_deck.copy()
        self.hal_discard: list[int] = [] if like is None else like.hal_discard.copy()
        self.hands: list[Hand] = (
            [Hand() for _ in rules.characters] if like is None else [hand.copy() for hand in like.hands]
        )
        self.crew_deck: list[int] = [] if like is None else like.crew_deck.copy()
        self.crew_discard: list[int] = [] if like is None else like.crew_discard.copy()
        self.at: Counters = Counters() if like is None else like.at.copy()
        """By seat: its space."""
        self.malfunctions: Counters = Counters() if like is None else like.malfunctions.copy()
        """By system."""
        self.closed_doors: Doors = EMPTY if like is None else like.closed_doors
        self.opened_doors: Doors = EMPTY if like is None else like.opened_doors
        """Doors that were closed, and are now open for good."""
        self.other_trash: bytes = b"" if like is None else like.other_trash
        """The crew's trashed cards that are not logic cards."""
        self.hals_other_trash: bytes = b"" if like is None else like.hals_other_trash
        """HAL's trashed cards that closed no door."""
        self.trashed_logic: Cards = EMPTY if like is None else like.trashed_logic
        self.disconnects: i64 = 0 if like is None else like.disconnects

        self.monolith: i64 = 1 if like is None else like.monolith
        """The crew seat whose turn it is, or is next."""
        self.hals_turn: bool = True if like is None else like.hals_turn
        self.opening_turns: i64 = 0 if like is None else like.opening_turns
        """The turns that HAL takes after this one before the crew's first (1.6)."""
        self.done: Counters = Counters() if like is None else like.done.copy()
        """By `Part`: how often the crew member has done it this turn."""
        self.turn_is_spent: bool = False if like is None else like.turn_is_spent
        """HAL has played, or the crew member has drawn or stopped. The turn ends once the rest is settled."""
        self.step: i64 = PLAYING if like is None else like.step
        self.decider: i64 = HAL if like is None else like.decider
        """Who decides; the first of them when several are over the hand limit."""
        self.subject: i64 = NOBODY if like is None else like.subject
        """The crew seat being scanned, targeted, asked or given more cards."""
        self.cards_so_far: i64 = 0 if like is None else like.cards_so_far
        """How many cards the Repair, Give or Recover in hand has spent, given or taken."""
        self.repairing: i64 = NO_SYSTEM if like is None else like.repairing
        """The system of the Repair in hand."""
        self.ending: i64 = NO_ENDING if like is None else like.ending

        self.usages: tuple[Usage, ...] = rules.unused if like is None else like.usages
        self.standings: tuple[Standing, ...] = rules.standings if like is None else like.standings
        self.agenda: list[Task] = [] if like is None else [task.copy() for task in like.agenda]
        """The ability in hand, and then those that wait."""
        self.interrupted: Cause | None = None if like is None else like.interrupted
        """HAL's card while it waits for the agenda: still shown, or else aimed at the cause's seat."""
        self.extra_hal_turns: i64 = 0 if like is None else like.extra_hal_turns
        """That HAL is owed, or -1 if it is to miss one."""
        self.next_monolith: i64 = NOBODY if like is None else like.next_monolith
        """Who gets the monolith after this turn, if it does not pass clockwise."""
        self.hal_missed_a_turn: bool = False if like is None else like.hal_missed_a_turn
        self.hal_had_an_extra_turn: bool = False if like is None else like.hal_had_an_extra_turn
        self.is_forecast = False
        """Whether play is to stop where hidden cards would decide what happens."""

    def wait_for(self, seat: i64, step: i64) -> None:
        self.decider = seat
        self.step = step

    def set_usage(self, seat: i64, usage: Usage) -> None:
        before = self.usages[seat]
        if usage is before:
            return
        usages = list(self.usages)
        usages[seat] = usage
        self.usages = tuple(usages)
        if len(usage.lasting) != len(before.lasting):
            self.standings = self.rules.standings_after(self.usages)

    def is_over(self) -> bool:
        return self.ending != NO_ENDING

    def next_to_play(self) -> i64:
        """The crew seat after this one (1.6)."""
        if self.next_monolith != NOBODY:
            return self.next_monolith
        return self.monolith + 1 if self.monolith + 1 < self.rules.players else 1

    def is_setting_up(self) -> bool:
        return self.opening_turns == self.rules.opening_turns

    def character(self, seat: i64) -> Character:
        return self.rules.characters[seat]

    def hal_size(self) -> i64:
        """6.9"""
        return max(self.rules.hal_hand_size - self.disconnects, 0)

    def hal_holds(self) -> i64:
        return len(self.shown) + len(self.hidden)

    def is_terminated(self, system: i64) -> bool:
        """2.4"""
        return self.malfunctions[system] >= self.rules.thresholds[system]

    def faulty_systems(self) -> SmallSet:
        systems = EMPTY
        for system in range(i64(SYSTEM_COUNT)):
            if self.malfunctions[system]:
                systems = systems.plus(system)
        return systems

    def system_at(self, seat: i64) -> i64:
        return SYSTEM_AT[self.at[seat]]

    def is_lip_reading(self) -> bool:
        """4.2"""
        return self.shown.holds(LIP_READ)

    def nearby(self, space: i64) -> Spaces:
        """A space, and those next to it with no closed door between."""
        return self.rules.ship.reach(space, 1, self.closed_doors).plus(space)

    def crew_at(self, space: i64) -> Seats:
        return self.crew_on(EMPTY.plus(space))

    def crew_on(self, spaces: Spaces) -> Seats:
        seats = EMPTY
        for seat in range(1, self.rules.players):
            if spaces.has(self.at[seat]):
                seats = seats.plus(seat)
        return seats

    def is_pod_taken(self) -> bool:
        for seat in range(1, self.rules.players):  # noqa: SIM110
            if self.at[seat] == POD:
                return True
        return False

    def cards_left_to_draw(self) -> i64:
        """3.6"""
        return len(self.crew_deck) + len(self.crew_discard)

    def is_dead_end(self, trashed_logic: Cards, disconnects: i64) -> bool:
        """Whether the logic cards left could not make the Disconnects still needed (8.3).

        Where an ability changes what a run is, any one card is taken to be enough.
        """
        left = LOGIC_CARDS - trashed_logic
        most_runs: i64 = len(left) if self.rules.bends_runs else separate_runs(left)
        return disconnects + most_runs < self.rules.disconnects_to_win

    def hal_trash(self) -> list[int]:
        return self.door_cards_played() + sorted(self.hals_other_trash)

    def door_cards_played(self) -> list[int]:
        return [DOOR_CARD + door for door in (self.closed_doors | self.opened_doors).members()]

    def crew_trash(self) -> list[int]:
        return self.trashed_logic.members() + sorted(self.other_trash)
