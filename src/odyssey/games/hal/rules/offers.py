"""Turning a set of actions into a list, quickly. No rule of the game is here."""

from typing import Final, cast

from mypy_extensions import i64

from odyssey.games.hal.rules.actions import ACTION_NAMES
from odyssey.games.hal.rules.cards import has
from odyssey.games.hal.rules.packed import lowest, size_of
from odyssey.games.hal.rules.table import Table

_WIDEST_SET: Final = 62
_ACTION_LIMIT: Final = 1 << 16
_BLANKS: Final[tuple[tuple[object, ...], ...]] = tuple((None,) * length for length in range(_WIDEST_SET))
_NUMBERS: Final[tuple[object, ...]] = tuple(range(len(ACTION_NAMES)))
"""Every action as a Python object, so that compiled code need not make one."""


def listed(first: i64, offered: i64) -> list[int]:
    """The actions in a set whose lowest bit stands for the action `first`."""
    # Compiled, a comprehension over a sequence makes its list at full length. Each step takes a member out of the set.
    blank = _BLANKS[size_of(offered)]
    actions = [_NUMBERS[first + lowest(offered ^ (offered := offered & offered - 1))] for _ in blank]
    return cast(list[int], actions)


def offer(table: Table, first: i64, offered: i64) -> list[int]:
    """List the decider's actions, and remember them for `was_offered`."""
    table.first_offered = first
    table.offered = offered
    return listed(first, offered)


def was_offered(table: Table, seat: int, action: int) -> bool:
    if seat != int(table.decider) or not 0 <= action < _ACTION_LIMIT:
        return False
    place = i64(action) - table.first_offered
    return 0 <= place < _WIDEST_SET and has(table.offered, place)
