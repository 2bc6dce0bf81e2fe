"""A note of something that happened, packed into one number so that logging costs next to nothing.

It has a kind, a seat and up to four numbers, of which only the last may pass 31. Only `log` and `facts` know what they
mean. A note of a few cards keeps them among its numbers, and a note of many is a pair: the number, and a list.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.packed import Hand


class Kind:
    BEGAN: Final = 0
    DEALT: Final = 1
    TURN_BEGAN: Final = 2
    RESHUFFLED: Final = 3
    GAME_ENDED: Final = 4
    DREW: Final = 5

    HAL_DREW: Final = 6
    SHOWED: Final = 7
    PLAYED: Final = 8
    PASSED: Final = 9
    TERMINATED: Final = 10
    PICKED: Final = 11
    SCANNED: Final = 12
    TARGETED: Final = 13
    HAL_DISCARDED: Final = 14

    MOVED: Final = 15
    GAVE: Final = 16
    ASKED: Final = 17
    DECLINED: Final = 18
    BEGAN_REPAIR: Final = 19
    SPENT: Final = 20
    REPAIRED: Final = 21
    RESTORED: Final = 22
    OPENED: Final = 23
    CANCELLED: Final = 24
    RECOVERED: Final = 25
    TOOK: Final = 26
    DISCONNECTED: Final = 27
    DISCARDED: Final = 28
    ENDED_TURN: Final = 29

    PLACED: Final = 30
    USED_ABILITY: Final = 31
    TURNED_DOWN: Final = 32


_FIELD_BITS: Final = 5
_FIELD: Final = 0b11111
_MOST_PACKED: Final = 7
_SMALL_NOTES: Final = 1 << 14
_READY_MADE: Final[tuple[object, ...]] = tuple(range(_SMALL_NOTES))
"""Most notes as Python objects, so that compiled code need not make one."""


def pack(kind: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0, last: i64 = 0) -> object:
    note = kind | seat << 6 | first << 9 | second << 14 | third << 19 | last << 24
    return _READY_MADE[note] if note < _SMALL_NOTES else note


def pack_cards(kind: i64, seat: i64, hand: Hand, start: i64) -> object:
    """A note of the cards in a hand from `start` on."""
    count: i64 = len(hand) - start
    if count > _MOST_PACKED:
        return pack(kind, seat), hand.cards()[start:]
    cards: i64 = 0
    for place in range(count):
        cards |= hand.card_at(start + place) << place * _FIELD_BITS
    return pack(kind, seat, count, last=cards)


def kind_of(note: i64) -> i64:
    return note & 63


@final
class Note:
    """A note, unpacked."""

    def __init__(self, packed: object) -> None:
        self.listed: list[int] = []
        if isinstance(packed, tuple):
            packed, self.listed = packed
        assert isinstance(packed, int)
        self.kind: int = kind_of(packed)
        self.seat: int = packed >> 6 & 7
        self.first: int = packed >> 9 & _FIELD
        self.second: int = packed >> 14 & _FIELD
        self.third: int = packed >> 19 & _FIELD
        self.last: int = packed >> 24

    def cards(self) -> list[int]:
        """Those given to `pack_cards`."""
        return self.listed or [self.last >> place * _FIELD_BITS & _FIELD for place in range(self.first)]
