"""The planet's map (2.1 to 2.5): which spaces are joined, and how far apart they are, for each layout."""

from typing import Final, final

from ...schema.edition import StressBoticsEdition
from .. import terms as T
from .packed import SmallSet

FAR: Final = 99


def entry_from(space: int, main: int) -> int:
    """The entry space of the console in `main` for a betabot that comes from `space` (2.7)."""
    if space == T.CORE:
        return T.SOUTH
    if space >= T.MANUAL:
        return T.NORTH
    return T.WEST if space < main else T.EAST


def distances(neighbours: list[list[int]], start: int) -> list[int]:
    steps = [FAR] * T.CONSOLE
    steps[start] = 0
    queue = [start]
    for space in queue:
        for beyond in neighbours[space]:
            if steps[beyond] == FAR:
                steps[beyond] = steps[space] + 1
                queue.append(beyond)
    return steps


@final
class Routes:
    """The map in one layout: the core at one tick of one side, and each tunnel locked or not."""

    def __init__(self, neighbours: list[list[int]]) -> None:
        self.neighbours = neighbours
        self.free: list[list[int]] = [distances(neighbours, start) for start in range(T.CONSOLE)]
        """Points from space to space along pathways."""
        from_mantle = [min([self.free[T.MAIN + main][goal] for main in range(T.MAINS)]) for goal in range(T.CONSOLE)]
        self.forced: list[list[int]] = [[row[T.CORE] + 1 + rest for rest in from_mantle] for row in self.free]
        """Points from space to space by forcing a way out of the core (7.2)."""

    def arrives_at(self, start: int, main: int, forced: bool, entry: int) -> bool:
        """Whether a shortest route from `start` reaches the console in `main` at this entry space."""
        if forced:
            return entry == T.SOUTH
        row = self.free[start]
        for space in self.neighbours[main]:  # noqa: SIM110
            if row[space] + 1 == row[main] and entry_from(space, main) == entry:
                return True
        return False

    def path(self, start: int, goal: int, forced: bool, her_vault: int, her_place: int) -> list[int]:
        """The places along a shortest route, both ends included."""
        paths = [[start]]
        seen = {start}
        for path in paths:
            if path[-1] == goal:
                return path
            for place in self._next_places(path[-1], forced, her_vault, her_place):
                if place not in seen:
                    seen.add(place)
                    paths.append([*path, place])
        return [start, goal]

    def _next_places(self, place: int, forced: bool, her_vault: int, her_place: int) -> list[int]:
        if place >= T.CONTROL:
            return [her_place]
        if place >= T.CONSOLE:
            return [*range(T.CONSOLE, T.CONTROL), *self.neighbours[her_vault]]
        spaces = list(range(T.MAIN, T.MANUAL)) if forced and place == T.CORE else self.neighbours[place]
        return [entry_from(place, space) if space == her_vault else space for space in spaces]


@final
class Planet:
    def __init__(self, edition: StressBoticsEdition, place_ids: list[str], tunnels: int) -> None:
        number = place_ids.index
        dug = [edition.tunnels.primary, edition.tunnels.secondary][:tunnels]
        self.pathways: list[tuple[int, int]] = [(number(ends[0]), number(ends[1])) for ends in edition.planet.pathways]
        """Those that are always open."""
        self.pathways += [(number(dug[tunnel].open_end), T.TUNNEL + tunnel) for tunnel in range(tunnels)]
        self.locks: list[tuple[int, int]] = [(T.TUNNEL + one, number(dug[one].locked_end)) for one in range(tunnels)]
        self.ticks: list[int] = [edition.core.a.ticks, edition.core.b.ticks]
        self.openings: list[list[int]] = [list(edition.core.a.openings), list(edition.core.b.openings)]
        self.sectors: list[int] = [T.NONE, 0, 0, 1, 1, 2, 2, 0, 1, 2, 0, 1, 2, T.NONE, T.NONE]
        """Each space's sector. The core and the tunnels have none."""
        self.sectors += [vault // 3 for vault in range(T.VAULTS)]
        self._routes: dict[tuple[int, int, int], Routes] = {}
        fixed = _neighbours(self.pathways)
        self.nearest_vaults: list[list[int]] = [_vaults_by_distance(distances(fixed, at)) for at in range(T.MANUAL)]
        """For each main vault, the side vaults in the order in which cylindroids spread to them."""

    def core_exits(self, side: int, tick: int) -> list[int]:
        """The main vaults to which the core has a pathway."""
        ticks = self.ticks[side]
        gap = ticks // T.MAINS
        facing = [(opening + tick) % ticks for opening in self.openings[side]]
        return sorted([T.MAIN + at // gap for at in facing if at % gap == 0])

    def routes(self, side: int, tick: int, locked: SmallSet) -> Routes:
        """With the core so, and these places locked. Each layout is worked out when it is first needed."""
        layout = (side, tick, int(locked.bits))
        found = self._routes.get(layout)
        if found is None:
            pathways = self.pathways + [(T.CORE, main) for main in self.core_exits(side, tick)]
            pathways += [lock for lock in self.locks if not locked.has(lock[0])]
            found = self._routes[layout] = Routes(_neighbours(pathways))
        return found


def _neighbours(pathways: list[tuple[int, int]]) -> list[list[int]]:
    joined: list[set[int]] = [set() for _ in range(T.CONSOLE)]
    for one, other in pathways:
        joined[one].add(other)
        joined[other].add(one)
    return [sorted(spaces) for spaces in joined]


def _vaults_by_distance(steps: list[int]) -> list[int]:
    return [pair[1] for pair in sorted([(steps[vault], vault) for vault in range(T.VAULT, T.CONSOLE)])]
