"""The console's nine spaces (2.6, 2.7), and what is in range of what."""

from typing import Final

from odyssey.games.stress_botics.rules import terms as T

ROWS: Final = [0, 0, 2, 2, 0, 1, 2, 1, 1]
COLUMNS: Final = [0, 2, 2, 0, 1, 2, 1, 0, 1]
GRID: Final = [24, 28, 25, 31, 32, 29, 27, 30, 26]
"""The console's places, row by row."""


def in_range(one: int, other: int, reach: int = 1) -> bool:
    """Whether two places are the same or, on the console, adjacent (8.6). Nothing reaches into or out of the hull."""
    if one >= T.CONTROL or other >= T.CONTROL:
        return False
    if one < T.CONSOLE or other < T.CONSOLE:
        return one == other
    return spaces_apart(one, other) <= reach


def next_clockwise(combat_space: int) -> int:
    return T.CONSOLE + (combat_space - T.CONSOLE + 1) % 4


def spaces_apart(one: int, other: int) -> int:
    """For two spaces of the console."""
    rows = ROWS[one - T.CONSOLE] - ROWS[other - T.CONSOLE]
    columns = COLUMNS[one - T.CONSOLE] - COLUMNS[other - T.CONSOLE]
    return abs(rows) + abs(columns)
