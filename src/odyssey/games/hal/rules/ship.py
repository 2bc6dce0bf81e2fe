"""The ship's spaces and doors (2.1), and the ways between them in an edition's layout (2.2)."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.cards import COMMS, GRAVITY, LIFE, MEMORY, SYSTEM_COUNT

POD_BAY: Final = 0
PHONE_A: Final = 2
CORE: Final = 3
PHONE_B: Final = 5
POD: Final = 7
SPACE_COUNT: Final = 8
SPACE_IDS: Final = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms", "pod"]
SPACE_NAMES: Final = [
    "the pod bay",
    "Gravity",
    "Picturephone A",
    "the core",
    "Memory",
    "Picturephone B",
    "Comms",
    "the pod",
]

NO_SYSTEM: Final = SYSTEM_COUNT
SYSTEM_AT: Final = bytes([NO_SYSTEM, GRAVITY, NO_SYSTEM, NO_SYSTEM, MEMORY, NO_SYSTEM, COMMS, LIFE])
"""The system that is repaired on each space."""

NO_DOOR: Final = -1
DOOR_COUNT: Final = 7
DOOR_IDS: Final = ["1", "2", "3", "4", "5", "6", "pod"]
DOOR_NAMES: Final = ["door 1", "door 2", "door 3", "door 4", "door 5", "door 6", "the pod door"]

Link = tuple[int, int, int]
"""Two neighbouring spaces, and the door between them or NO_DOOR."""


def is_phone(space: i64) -> bool:
    return space in (PHONE_A, PHONE_B)


@final
class Route:
    """One way from a space to another. `path` holds both ends, and `doors` is the set of doors on the way."""

    def __init__(self, path: list[int], doors: int) -> None:
        self.path = path
        self.doors = doors
        self.destination: int = path[-1]
        self.length: int = len(path) - 1


def routes_from(start: int, links: list[Link]) -> list[Route]:
    """Every route from a space that visits no space twice, shortest first."""
    routes = [Route([start], 0)]
    extended = 0
    while extended < len(routes):
        route = routes[extended]
        extended += 1
        for one, other, door in links:
            beyond = other if one == route.destination else one
            if route.destination in (one, other) and beyond not in route.path:
                routes.append(Route([*route.path, beyond], route.doors | (0 if door == NO_DOOR else 1 << door)))
    return routes[1:]


@lru_cache(maxsize=64)
def reach_chart(links: tuple[Link, ...], speed: int) -> bytes:
    """The set of spaces within a move (6.2), at `closed_doors * SPACE_COUNT + start`."""
    chart = bytearray(SPACE_COUNT << DOOR_COUNT)
    for start in range(SPACE_COUNT):
        for route in routes_from(start, list(links)):
            if route.length > speed:
                break
            for closed_doors in range(1 << DOOR_COUNT):
                if not route.doors & closed_doors:
                    chart[closed_doors * SPACE_COUNT + start] |= 1 << route.destination
    return bytes(chart)


def shortest_path(routes: list[Route], destination: int, closed_doors: int) -> list[str]:
    """The ids of the spaces on the way to a destination that can be reached, both ends included."""
    ways = [route for route in routes if route.destination == destination and not route.doors & closed_doors]
    return [SPACE_IDS[space] for space in ways[0].path]


def doors_beside(space: int, links: list[Link]) -> int:
    doors = 0
    for one, other, door in links:
        if door != NO_DOOR and space in (one, other):
            doors |= 1 << door
    return doors
