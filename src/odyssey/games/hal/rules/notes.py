"""What the rules jot down as they go. A note is one int, and `events` words it only if someone asks.

A note has a kind, the seat that acted, and up to three small numbers, which each kind lists below. One that tells of
a few cards has their count and the cards among those numbers. One that tells of many is a pair: the int, and a list.
"""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.packed import HeldCards

BEGAN: Final = 0  # The seat holds the monolith.
DEALT: Final = 1  # With the cards.
TURN: Final = 2  # Whether it is one of HAL's opening turns with more to follow.
RESHUFFLED: Final = 3  # Third, the new deck's size. The seat is the one that draws.
HAL_DREW: Final = 4  # Card.
SHOWED: Final = 5  # Card.
PLAYED: Final = 6  # Card, whether it was hidden, malfunctions now on its system.
PASSED: Final = 7
TERMINATED: Final = 8  # System.
PICKED: Final = 9  # Seat, SCAN or TARGET, whether the hand is empty.
SCANNED: Final = 10  # Card.
TARGETED: Final = 11  # Seat, card, whether it hit.
HAL_DISCARDED: Final = 12  # Card, whether it was hidden.
MOVED: Final = 13  # Space left, space reached, the set of closed doors.
GAVE: Final = 14  # Seat, card.
ASKED: Final = 15  # Seat.
DECLINED: Final = 16  # Seat.
BEGAN_REPAIR: Final = 17  # System.
SPENT: Final = 18  # Card, system, malfunctions there before.
FINISHED_REPAIR: Final = 19  # System, malfunctions left.
RESTORED: Final = 20  # System.
OPENED: Final = 21  # Door.
CANCELLED: Final = 22  # HAL's card.
RECOVERED: Final = 23  # With the cards looked through.
TOOK: Final = 24  # Card.
DISCONNECTED: Final = 25  # Lowest card, Disconnects so far.
DREW: Final = 26  # With the cards.
DISCARDED: Final = 27  # Card.
ENDED_TURN: Final = 28
ENDED_GAME: Final = 29  # Ending.


_FIELD_BITS: Final = 5
_FIELD: Final = 0b11111
_MOST_PACKED: Final = 8
_SMALL_NOTES: Final = 1 << 13
_READY_MADE: Final[tuple[object, ...]] = tuple(range(_SMALL_NOTES))
"""Most notes as Python objects, so that compiled code need not make one."""


def pack(kind: i64, seat: i64, first: i64, second: i64, third: i64) -> object:
    """`first` and `second` are below 32."""
    note = kind | seat << 5 | first << 8 | second << 13 | third << 18
    return _READY_MADE[note] if note < _SMALL_NOTES else note


def pack_cards(kind: i64, seat: i64, hand: HeldCards, start: i64) -> object:
    """A note of the cards in a hand from `start` on."""
    count: i64 = len(hand) - start
    if count > _MOST_PACKED:
        return pack(kind, seat, 0, 0, 0), hand.cards()[start:]
    cards: i64 = 0
    for place in range(count):
        cards |= hand.card_at(start + place) << place * _FIELD_BITS
    return pack(kind, seat, count, 0, cards)


def unpack(note: int) -> tuple[int, int, int, int, int]:
    return note & _FIELD, note >> 5 & 7, note >> 8 & _FIELD, note >> 13 & _FIELD, note >> 18


def unpack_cards(count: int, cards: int) -> list[int]:
    return [cards >> place * _FIELD_BITS & _FIELD for place in range(count)]
