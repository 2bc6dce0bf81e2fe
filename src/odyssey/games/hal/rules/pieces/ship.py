"""The ship's spaces and doors (2.1), and the ways between them in an edition's layout (2.2)."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.cards import COMMS, GRAVITY, LIFE, MEMORY, NO_SYSTEM, SYSTEM_COUNT
from odyssey.games.hal.rules.pieces.packed import EMPTY, Doors, SmallSet, Spaces, set_of, span
from odyssey.games.hal.schema.ids import USUAL_SPACE_IDS
from odyssey.games.hal.schema.ship import ShipPlan

# Every ship has these spaces, under these numbers.
POD_BAY: Final = 0
CORE: Final = 3
POD: Final = 7
SYSTEM_AT: Final = bytes([NO_SYSTEM, GRAVITY, NO_SYSTEM, NO_SYSTEM, MEMORY, NO_SYSTEM, COMMS, LIFE] + [NO_SYSTEM] * 8)
"""The system that is repaired on each space."""
SYSTEM_SPACES: Final = bytes([SYSTEM_AT.index(system) for system in range(SYSTEM_COUNT)])
"""By system: its space."""

NO_DOOR: Final = -1
ANY_DISTANCE: Final = 15
"""No way through a ship is longer."""

Link = tuple[int, int, int]
"""Two neighbouring spaces, and the door between them or NO_DOOR."""


@final
class Route:
    """One way from a space to another. `path` holds both ends, and `doors` are those on the way."""

    def __init__(self, path: list[int], doors: Doors) -> None:
        self.path = path
        self.doors = doors
        self.destination: i64 = path[-1]
        self.length: i64 = len(path) - 1


@final
class Ship:
    def __init__(self, plan: ShipPlan) -> None:
        present = [*plan.loop, "pod"]
        self.space_ids: list[str] = [space if space in present else "" for space in USUAL_SPACE_IDS]
        """By space. The number of a picturephone that this ship lacks is blank, and cannot be reached."""
        self.space_ids += [space for space in plan.loop if space not in USUAL_SPACE_IDS]
        self.space_count: i64 = len(self.space_ids)
        self.spaces: Spaces = self.spaces_named(present)
        self.phones: Spaces = self.spaces_named(plan.phones())
        self.rooms = bytes([plan.space(space).room or int(space == "pod") for space in self.space_ids])
        """By space: the most crew members who can stop there, or 0 for any number."""
        self.cramped: Spaces = set_of([space for space, room in enumerate(self.rooms) if room])
        self.door_ids: list[str] = plan.door_ids()
        self.door_count: i64 = len(self.door_ids)
        self.doors: Doors = span(0, self.door_count)
        self.closed_at_first: Doors = set_of([self.door_ids.index(door) for door in plan.closed])
        self.pod_door: i64 = self.door_ids.index("pod")
        self.links: list[Link] = [
            (self.space_ids.index(one), self.space_ids.index(other), self.door_ids.index(door) if door else NO_DOOR)
            for one, other, door in plan.links()
        ]
        self.routes: list[list[Route]] = [_routes_from(space, self.links) for space in range(len(self.space_ids))]
        """By space: every route from it that visits no space twice, shortest first."""
        self._doors_beside = [_doors_beside(space, self.links) for space in range(len(self.space_ids))]
        self._reaches: list[list[Spaces] | None] = [None] * 2 ** len(self.door_ids)

    def spaces_named(self, ids: list[str]) -> Spaces:
        return set_of([self.space_ids.index(space) for space in ids])

    def is_phone(self, space: i64) -> bool:
        return self.phones.has(space)

    def doors_beside(self, space: i64) -> Doors:
        return self._doors_beside[space]

    def reach(self, start: i64, distance: i64, closed: Doors) -> Spaces:
        """The other spaces within a distance, by ways that pass no closed door."""
        known = self._reaches[closed.bits]
        if known is None:
            known = self._reaches[closed.bits] = self._work_out_reaches(closed)
        return known[start * (ANY_DISTANCE + 1) + min(distance, ANY_DISTANCE)]

    def shortest_route(self, start: i64, destination: i64, closed: Doors) -> Route | None:
        for route in self.routes[start]:
            if route.destination == destination and not route.doors.meets(closed):
                return route
        return None

    def distance(self, start: i64, destination: i64) -> i64:
        """With every door open."""
        route = self.shortest_route(start, destination, EMPTY)
        return 0 if route is None else route.length

    def _work_out_reaches(self, closed: Doors) -> list[Spaces]:
        """For each start in turn, the reach at every distance from 0 up."""
        reaches: list[Spaces] = []
        for routes in self.routes:
            reached = EMPTY
            place = 0
            for distance in range(ANY_DISTANCE + 1):
                while place < len(routes) and routes[place].length == distance:
                    if not routes[place].doors.meets(closed):
                        reached = reached.plus(routes[place].destination)
                    place += 1
                reaches.append(reached)
        return reaches


def systems_on(spaces: Spaces) -> SmallSet:
    systems = EMPTY
    for system in range(i64(SYSTEM_COUNT)):
        if spaces.has(SYSTEM_SPACES[system]):
            systems = systems.plus(system)
    return systems


def _routes_from(start: int, links: list[Link]) -> list[Route]:
    routes = [Route([start], EMPTY)]
    extended = 0
    while extended < len(routes):
        route = routes[extended]
        extended += 1
        end = route.path[-1]
        for one, other, door in links:
            beyond = other if one == end else one
            if end in (one, other) and beyond not in route.path:
                routes.append(Route([*route.path, beyond], route.doors if door == NO_DOOR else route.doors.plus(door)))
    return routes[1:]


def _doors_beside(space: int, links: list[Link]) -> Doors:
    return set_of([door for one, other, door in links if door != NO_DOOR and space in (one, other)])
