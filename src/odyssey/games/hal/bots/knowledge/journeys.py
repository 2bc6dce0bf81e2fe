"""Look-up tables for one ruleset, filled in as they are needed."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.cards import LOGIC_CARDS, LOGIC_COUNT, RUN, run_starts
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.ship import DOOR_COUNT, DOOR_IDS, POD, SPACE_COUNT

POD_DOOR: Final = DOOR_IDS.index("pod")
NEVER: Final = 9
"""The turns to a space that cannot be reached."""
_CUT_OFF: Final = 4
"""What a journey that cannot be made counts for, in `isolation`."""


@final
class Chart:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._turns: list[list[int] | None] = [None] * (2 * SPACE_COUNT << DOOR_COUNT)
        self._isolation = [-1] * (1 << DOOR_COUNT)
        self._run_sets: dict[int, list[int]] = {}

    def turns(self, closed: i64, speed: i64, has_open: bool) -> list[int]:
        """The turns that each journey takes, at `start * SPACE_COUNT + end`. An Open card passes a door a turn."""
        if speed >= SPACE_COUNT:
            speed = SPACE_COUNT - 1
        key: i64 = (closed * SPACE_COUNT + speed) * 2 + (1 if has_open else 0)
        turns = self._turns[key]
        if turns is None:
            turns = []
            for start in range(SPACE_COUNT):
                turns.extend(self._turns_from(start, closed, speed, has_open))
            self._turns[key] = turns
        return turns

    def _turns_from(self, start: int, closed: int, speed: int, has_open: bool) -> list[int]:
        turns = [NEVER] * SPACE_COUNT
        turns[start] = 0
        reached = [start]
        for space in reached:
            openable = self.rules.doors_beside[space] if has_open and space != POD else 0
            for route in self.rules.routes[space]:
                if route.length > speed:
                    break
                if turns[route.destination] == NEVER and not route.doors & closed & ~openable:
                    turns[route.destination] = turns[space] + 1
                    reached.append(route.destination)
        return turns

    def isolation(self, closed: i64) -> i64:
        """The turns that all the journeys round the loop take, added up, with these doors closed."""
        if self._isolation[closed] < 0:
            turns = self.turns(closed, self.rules.move, False)
            self._isolation[closed] = sum(
                [min(turns[start * SPACE_COUNT + end], _CUT_OFF) for start in range(POD) for end in range(POD)]
            )
        return self._isolation[closed]

    def run_sets(self, trashed_logic: int, needed: int) -> list[int]:
        """Every way to make the Disconnects still needed: the lowest card of each run, `needed` items a way."""
        ways = self._run_sets.get(trashed_logic)
        if ways is None:
            ways = [lowest for way in _ways(LOGIC_CARDS & ~trashed_logic, needed, 0) for lowest in way]
            self._run_sets[trashed_logic] = ways
        return ways


def _ways(cards: int, needed: int, start: int) -> list[list[int]]:
    if needed <= 0:
        return [[]]
    ways: list[list[int]] = []
    for lowest in range(start, LOGIC_COUNT):
        if run_starts(cards) >> lowest & 1:
            for rest in _ways(cards & ~(RUN << lowest), needed - 1, lowest + 1):
                ways.append([lowest, *rest])
    return ways
