"""The table, and each number and condition as it holds for one seat, with that seat's abilities counted."""

from mypy_extensions import i64

from odyssey.games.hal.rules.characters.task import NO_CAUSE
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import (
    COMMS,
    GRAVITY,
    MEMORY,
    REPAIR_CARD,
    RUN_LENGTH,
    WILD_REPAIR,
    stretched_run,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, Doors, Spaces, set_of
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.situation import Seen
from odyssey.games.hal.rules.steps import NOBODY, OVER_LIMIT
from odyssey.games.hal.rules.tabletop import Tabletop


class Table(Tabletop):
    def number_at(self, seat: i64, number: i64, usual: i64, space: i64) -> i64:
        """A `Number` that is usually so much, as it would be for this seat on a space."""
        standing = self.standings[seat]
        if not standing.altered.has(number):
            return usual
        if not standing.varying.has(number):
            return standing.look_up(number, usual, space)
        return standing.powers.number_in(Seen(self, seat, space, NO_CAUSE), number, usual)

    def number(self, seat: i64, number: i64, usual: i64) -> i64:
        return self.number_at(seat, number, usual, self.at[seat])

    def waives_at(self, seat: i64, why: Why, space: i64) -> bool:
        """Whether a condition would not bind this seat on a space."""
        standing = self.standings[seat]
        for waiver in standing.waivers:
            if waiver.why is why and waiver.spaces.has(space):
                return not waiver.varies or standing.powers.waives(Seen(self, seat, space, NO_CAUSE), waiver.id)
        return False

    def waives(self, seat: i64, why: Why) -> bool:
        return self.waives_at(seat, why, self.at[seat])

    def has_used_up(self, seat: i64, part: i64) -> bool:
        """Whether the seat has done this `Part` of its turn as often as it may, which is usually once (6.3)."""
        return self.done[part] >= self.number(seat, part, 1)

    def is_hushed(self, seat: i64) -> bool:
        """No card changes hands while HAL shows Lip Read (4.2)."""
        return self.is_lip_reading() and not self.waives(seat, Why.LIP_READ)

    def lacks_gravity(self, seat: i64) -> bool:
        return self.is_terminated(GRAVITY) and not self.waives(seat, Why.NO_GRAVITY)

    def lacks_memory(self, seat: i64) -> bool:
        return self.is_terminated(MEMORY) and not self.waives(seat, Why.NO_MEMORY)

    def speed(self, seat: i64) -> i64:
        """How many spaces the seat may move (6.2, 2.5)."""
        usual = self.rules.move_without_gravity if self.lacks_gravity(seat) else self.rules.move
        return self.number(seat, Number.MOVE, usual)

    def doors_in_the_way(self, seat: i64) -> Doors:
        """6.2"""
        return EMPTY if self.waives(seat, Why.DOOR_IN_THE_WAY) else self.closed_doors

    def reach_of(self, seat: i64, distance: i64) -> Spaces:
        """Where a move of so many spaces could take the seat (6.2)."""
        ship, closed = self.rules.ship, self.doors_in_the_way(seat)
        passed = self.number(seat, Number.DOORS_PASSED, 0)
        if not passed:
            return ship.reach(self.at[seat], distance, closed)
        routes = [route for route in ship.routes[self.at[seat]] if route.length <= distance]
        return set_of([route.destination for route in routes if len(route.doors & closed) <= passed])

    def doors_avoided(self, seat: i64, space: i64) -> Doors:
        """The closed doors that the seat's move to a space does not pass through."""
        closed = self.doors_in_the_way(seat)
        passed = self.number(seat, Number.DOORS_PASSED, 0)
        if passed:
            for route in self.rules.ship.routes[self.at[seat]]:
                if route.destination == space and len(route.doors & closed) <= passed:
                    return closed - route.doors
        return closed

    def has_room_for(self, seat: i64, space: i64) -> bool:
        """The pod holds one crew member (2.3), and an edition may give any space a limit."""
        room: i64 = self.rules.ship.rooms[space]
        return room == 0 or len(self.crew_at(space)) < room or (space == POD and self.waives(seat, Why.POD_TAKEN))

    def doors_within_reach(self, seat: i64) -> Doors:
        """The doors that the seat could open, which are usually those next to it (6.6)."""
        ship = self.rules.ship
        if self.waives(seat, Why.NOT_BESIDE_DOOR):
            return ship.doors
        doors = ship.doors_beside(self.at[seat])
        further = self.number(seat, Number.OPEN_RANGE, 0)
        if further:
            for space in ship.reach(self.at[seat], further, self.closed_doors).members():
                doors = doors | ship.doors_beside(space)
        return doors

    def usual_hand_limit(self) -> i64:
        """2.5"""
        return self.rules.hand_limit_without_memory if self.is_terminated(MEMORY) else self.rules.hand_limit

    def hand_limit(self, seat: i64) -> i64:
        usual = self.usual_hand_limit() if self.lacks_memory(seat) else self.rules.hand_limit
        return self.number(seat, Number.HAND_LIMIT, usual)

    def is_over_limit(self, seat: i64) -> bool:
        return len(self.hands[seat]) > self.hand_limit(seat)

    def first_over_limit(self) -> i64:
        for seat in range(1, self.rules.players):
            if self.is_over_limit(seat):
                return seat
        return NOBODY

    def draw_count(self, seat: i64, space: i64) -> i64:
        """How many cards the seat would draw on a space (6.10, 6.11, 2.5)."""
        lacks_comms = self.is_terminated(COMMS) and not self.waives_at(seat, Why.NO_COMMS, space)
        usual: i64 = (self.rules.draws_without_comms if lacks_comms else self.rules.draws)[space]
        count = self.number_at(seat, Number.DRAW, usual, space)
        return self.number_at(seat, Number.EXTRA_DRAW, count, space) if count else 0

    def repair_strength(self, seat: i64, card: i64, system: i64) -> i64:
        """How many malfunctions a card can remove: more for a matching card in the seat's specialty (6.5)."""
        strength: i64 = 1
        if card == WILD_REPAIR:
            strength = self.number(seat, Number.WILD_REPAIR, 1)
        elif card == REPAIR_CARD + system:
            if self.character(seat).specialty == system:
                strength = self.number(seat, Number.SPECIALTY_REPAIR, self.rules.specialty_repair)
            strength = self.number(seat, Number.MATCHING_REPAIR, strength)
        return self.number(seat, Number.REPAIR, strength)

    def run_held(self, seat: i64, lowest: i64) -> Cards:
        """The run that the seat could trash, starting from one card (6.9, 6.11). Empty if there is none."""
        length, gaps = self.number(seat, Number.RUN_LENGTH, RUN_LENGTH), self.number(seat, Number.RUN_GAPS, 0)
        return stretched_run(self.hands[seat].kinds(), lowest, length, gaps, self.waives(seat, Why.RUN_WRAPS))

    def is_deciding(self, seat: i64) -> bool:
        """Everyone who is over the hand limit discards at the same time (3.9)."""
        return seat == self.decider or (self.step == OVER_LIMIT and self.is_over_limit(seat))

    def deciders(self) -> list[int]:
        return [seat for seat in range(self.players) if self.is_deciding(seat)]
