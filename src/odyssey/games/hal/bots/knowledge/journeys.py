"""How many turns it takes to get about one edition's ship. The tables are filled in as they are needed."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.packed import EMPTY, Doors, Spaces, set_of
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.table import Table

NEVER: Final = 17
"""The turns to a space that cannot be reached."""
_CUT_OFF: Final = 4
"""What a journey that cannot be made counts for, in `isolation`."""


@final
class Timetable:
    def __init__(self, turns_by_start: list[list[int]]) -> None:
        self._spaces: i64 = len(turns_by_start)
        self._turns = bytes([turns for row in turns_by_start for turns in row])

    def turns(self, start: i64, end: i64) -> i64:
        return self._turns[start * self._spaces + end]


@final
class Journeys:
    def __init__(self, rules: Ruleset) -> None:
        ship = rules.ship
        self.rules = rules
        most = max(rules.draws)
        self.best_draws: Spaces = set_of([space for space in ship.spaces.members() if rules.draws[space] == most])
        """Where most cards are drawn."""
        ways_to_close_doors = 2 ** len(ship.door_ids)
        self._timetables: list[Timetable | None] = [None] * (ways_to_close_doors * len(ship.space_ids) * 2)
        self._isolation: list[int] = [-1] * ways_to_close_doors

    def of(self, table: Table, seat: i64, opens_doors: bool) -> Timetable:
        """A seat's timetable as the ship now stands. One that opens doors gets through one a turn."""
        return self.timetable(table.doors_in_the_way(seat), table.speed(seat), opens_doors)

    def isolation(self, closed: Doors) -> i64:
        """The turns that all the journeys inside the ship take, added up, with these doors closed."""
        if self._isolation[closed.bits] < 0:
            timetable = self.timetable(closed, self.rules.move, False)
            inside = self.rules.ship.spaces.without(POD).members()
            total: i64 = 0
            for start in inside:
                for end in inside:
                    total += min(timetable.turns(start, end), _CUT_OFF)
            self._isolation[closed.bits] = total
        return self._isolation[closed.bits]

    def timetable(self, closed: Doors, speed: i64, opens_doors: bool) -> Timetable:
        spaces = self.rules.ship.space_count
        speed = min(speed, spaces - 1)
        key = (closed.bits * spaces + speed) * 2 + i64(opens_doors)
        timetable = self._timetables[key]
        if timetable is None:
            timetable = Timetable([self._turns_from(start, closed, speed, opens_doors) for start in range(int(spaces))])
            self._timetables[key] = timetable
        return timetable

    def _turns_from(self, start: int, closed: Doors, speed: i64, opens_doors: bool) -> list[int]:
        ship = self.rules.ship
        turns = [NEVER] * len(ship.space_ids)
        turns[start] = 0
        reached = [start]
        for space in reached:
            in_the_way = closed - (ship.doors_beside(space) if opens_doors and space != POD else EMPTY)
            for route in ship.routes[space]:
                if route.length <= speed and turns[route.destination] == NEVER and not route.doors.meets(in_the_way):
                    turns[route.destination] = turns[space] + 1
                    reached.append(route.destination)
        return turns
