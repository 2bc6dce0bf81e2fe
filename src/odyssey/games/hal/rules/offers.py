"""Turning a set of actions into a list, quickly. No rule of the game is here."""

from typing import Final, cast

from mypy_extensions import i64

from odyssey.games.hal.rules.actions import ACTION_NAMES
from odyssey.games.hal.rules.cards import has
from odyssey.games.hal.rules.table import Table

_WIDEST_SET: Final = 62
_BLANKS: Final[list[list[object]]] = [[None] * length for length in range(_WIDEST_SET)]
_NUMBERS: Final[list[object]] = list(range(len(ACTION_NAMES)))
"""Every action as a Python object, so that compiled code need not make one."""


def listed(first: i64, offered: i64) -> list[int]:
    """The actions in a set whose lowest bit stands for the action `first`. The list is made at its full length."""
    actions = _BLANKS[_size_of(offered)].copy()
    place: i64 = 0
    while offered:
        lowest = offered & -offered
        actions[place] = _NUMBERS[first + int(lowest).bit_length() - 1]
        offered ^= lowest
        place += 1
    return cast(list[int], actions)


def _size_of(bit_set: i64) -> i64:
    """`bit_count`, which the compiler does not know: add up the bits in pairs, then in fours, then in bytes."""
    pairs = bit_set - (bit_set >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    return (fours + (fours >> 4) & 0x0F0F0F0F0F0F0F0F) % 255


def offer(table: Table, first: int, offered: int) -> list[int]:
    """List the decider's actions, and remember them for `was_offered`."""
    table.first_offered = first
    table.offered = offered
    return listed(first, offered)


def was_offered(table: Table, seat: int, action: int) -> bool:
    place = action - table.first_offered
    return seat == table.decider and 0 <= place < _WIDEST_SET and has(table.offered, place)
