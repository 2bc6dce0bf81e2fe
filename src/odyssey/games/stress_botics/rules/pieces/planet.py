"""The planet's map (2.1 to 2.5): which spaces are joined, and how far apart they are, for each layout."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.packed import SmallSet
from odyssey.games.stress_botics.schema import pieces
from odyssey.games.stress_botics.schema.edition import StressBoticsEdition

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
    """The map in one layout: the core at one tick of one side, and each lock shut or not."""

    def __init__(self, neighbours: list[list[int]], closed: list[int]) -> None:
        self.neighbours = neighbours
        self.closed = closed
        """The spaces that a lock keeps anyone from entering. One who is inside can still leave."""
        self._mantle = [main for main in range(T.MAIN, T.MANUAL) if main not in closed]
        self.free: list[list[int]] = [distances(neighbours, start) for start in range(T.CONSOLE)]
        """Points from space to space along pathways."""
        from_mantle = [min([self.free[main][goal] for main in self._mantle]) for goal in range(T.CONSOLE)]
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
        spaces = self._mantle if forced and place == T.CORE else self.neighbours[place]
        return [entry_from(place, space) if space == her_vault else space for space in spaces]


@final
class Lock:
    def __init__(self, data: pieces.Lock, place_ids: list[str]) -> None:
        self.places: list[int] = [place_ids.index(place) for place in data.places]
        self.pathways: list[tuple[int, int]] = [
            (place_ids.index(ends[0]), place_ids.index(ends[1])) for ends in data.pathways
        ]
        self._main_vault: int = data.alphabot_reaches or FAR
        self._round: int = data.round or 0

    def is_due(self, vaults_reached: int, round_now: int) -> bool:
        """Whether Alphabot's advance or the round opens it (2.8)."""
        return vaults_reached >= self._main_vault or 0 < self._round <= round_now


@final
class Planet:
    def __init__(self, edition: StressBoticsEdition, place_ids: list[str], tunnels: int) -> None:
        number = place_ids.index
        dug = [edition.tunnels.primary, edition.tunnels.secondary][:tunnels]
        self.pathways: list[tuple[int, int]] = [(number(ends[0]), number(ends[1])) for ends in edition.planet.pathways]
        """Those that are always open (2.4)."""
        self.pathways += [(number(dug[tunnel].open_end), T.TUNNEL + tunnel) for tunnel in range(tunnels)]
        self.tunnel_ends: list[tuple[int, int]] = [
            (T.TUNNEL + one, number(dug[one].locked_end)) for one in range(tunnels)
        ]
        self.locks: list[Lock] = [Lock(edition.locks[name], place_ids) for name in sorted(edition.locks)]
        self.ticks: list[int] = [edition.core.a.ticks, edition.core.b.ticks]
        self.openings: list[list[int]] = [list(edition.core.a.openings), list(edition.core.b.openings)]
        self.sectors: list[int] = [T.NONE, 0, 0, 1, 1, 2, 2, 0, 1, 2, 0, 1, 2, T.NONE, T.NONE]
        """Each space's sector. The core and the tunnels have none."""
        self.sectors += [vault // 3 for vault in range(T.VAULTS)]
        self._routes: dict[tuple[int, int, int, int], Routes] = {}
        fixed = _neighbours(self.pathways)
        self.nearest_vaults: list[list[int]] = [_vaults_by_distance(distances(fixed, at)) for at in range(T.MANUAL)]
        """For each main vault, the side vaults in the order in which cylindroids spread to them."""

    def core_exits(self, side: int, tick: int) -> list[int]:
        """The main vaults to which the core has a pathway (2.3)."""
        ticks = self.ticks[side]
        gap = ticks // T.MAINS
        facing = [(opening + tick) % ticks for opening in self.openings[side]]
        return sorted([T.MAIN + at // gap for at in facing if at % gap == 0])

    def routes(self, side: int, tick: int, locked: SmallSet, shut: SmallSet) -> Routes:
        """With the core so, these tunnels locked and these locks shut. Each is worked out when first needed."""
        layout = (side, tick, int(locked.bits), int(shut.bits))
        found = self._routes.get(layout)
        if found is None:
            pathways = self.pathways + [(T.CORE, main) for main in self.core_exits(side, tick)]
            pathways += [lock for lock in self.tunnel_ends if not locked.has(lock[0])]
            closed = [place for lock in shut.members() for place in self.locks[lock].places]
            barred = [ends for lock in shut.members() for ends in self.locks[lock].pathways]
            pathways = [ends for ends in pathways if ends not in barred and (ends[1], ends[0]) not in barred]
            neighbours = [[space for space in near if space not in closed] for near in _neighbours(pathways)]
            found = self._routes[layout] = Routes(neighbours, closed)
        return found


def _neighbours(pathways: list[tuple[int, int]]) -> list[list[int]]:
    joined: list[set[int]] = [set() for _ in range(T.CONSOLE)]
    for one, other in pathways:
        joined[one].add(other)
        joined[other].add(one)
    return [sorted(spaces) for spaces in joined]


def _vaults_by_distance(steps: list[int]) -> list[int]:
    return [pair[1] for pair in sorted([(steps[vault], vault) for vault in range(T.VAULT, T.CONSOLE)])]
