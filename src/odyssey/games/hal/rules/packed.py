"""Sets and short lists of small numbers, each kept in one machine word. No rule of the game is here."""

from typing import Final, final

from mypy_extensions import i64

ONE: Final[i64] = 1
"""Shifted to a member's place, this is a set of one."""
_CARD_BITS: Final = 5
_PACKED_CARDS: Final = 12
_NO_CARD: Final = 0b11111
_IN_EVERY_PLACE: Final = 0x84210842108421
"""Times a card, this is a word with that card in all twelve places."""
_TOP_BITS: Final = 0x842108421084210
_OTHER_BITS: Final = 0x7BDEF7BDEF7BDEF
_MEMBER_BY_REMAINDER: Final = bytes([0, *sorted(range(66), key=lambda member: 2**member % 67)])
"""The powers of two up to 2 ** 65 each leave a different remainder by 67."""


def size_of(bit_set: i64) -> i64:
    """`bit_count`, which the compiler does not know: add up the bits in pairs, then in fours, then in bytes."""
    pairs = bit_set - (bit_set >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    eights = fours + (fours >> 4) & 0x0F0F0F0F0F0F0F0F
    eights += eights >> 8
    eights += eights >> 16
    return eights + (eights >> 32) & 0x7F


def lowest(bit_set: i64) -> i64:
    """The first member of a set that is not empty."""
    return _MEMBER_BY_REMAINDER[(bit_set & -bit_set) % 67]


@final
class HeldCards:
    """A hand, in the order that its cards came. A card is a number below 31."""

    def __init__(self) -> None:
        self.kinds: i64 = 0
        """The set of the kinds of card held."""
        self._size: i64 = 0
        self._word: i64 = -1
        """The first twelve cards, from the lowest bits up. Every empty place holds _NO_CARD."""
        self._beyond = b""
        """Any further cards. Only an edition with very large hands has them."""

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size != 0

    def holds(self, card: i64) -> bool:
        return self.kinds >> card & 1 != 0

    def count(self, card: i64) -> i64:
        copies = size_of(self._places_of(card))
        return copies + self._beyond.count(card) if self._size > _PACKED_CARDS else copies

    def card_at(self, place: i64) -> i64:
        if place >= _PACKED_CARDS:
            return self._beyond[place - _PACKED_CARDS]
        return self._word >> place * _CARD_BITS & _NO_CARD

    def cards(self) -> list[int]:
        return [self.card_at(place) for place in range(self._size)]

    def add(self, card: i64) -> None:
        if self._size < _PACKED_CARDS:
            self._word ^= (card ^ _NO_CARD) << self._size * _CARD_BITS
        else:
            self._add_beyond(card)
        self._size += 1
        self.kinds |= 1 << card

    def remove(self, card: i64) -> None:
        """Take out the first copy of a card that is held."""
        if self._size > _PACKED_CARDS:
            self._remove_from_many(card)
            return
        places = self._places_of(card)
        first = places & -places
        earlier = (first >> _CARD_BITS - 1) - 1
        self._word = self._word & earlier | self._word >> _CARD_BITS & ~earlier
        self._size -= 1
        self.kinds ^= i64(places == first) << card

    def replace(self, cards: list[int]) -> None:
        self.kinds = 0
        self._size = 0
        self._word = -1
        self._beyond = b""
        self.extend(cards)

    def extend(self, cards: list[int]) -> None:
        for card in cards:
            self.add(card)

    def copy(self) -> "HeldCards":
        twin = HeldCards()
        twin.kinds = self.kinds
        twin._size = self._size
        twin._word = self._word
        twin._beyond = self._beyond
        return twin

    def _places_of(self, card: i64) -> i64:
        """The top bit of each place that holds the card. The sum carries into it wherever the place holds another."""
        differences = self._word ^ card * _IN_EVERY_PLACE
        return ~((differences & _OTHER_BITS) + _OTHER_BITS | differences) & _TOP_BITS

    def _add_beyond(self, card: i64) -> None:
        self._beyond += bytes([card])

    def _remove_from_many(self, card: i64) -> None:
        cards = self.cards()
        cards.remove(card)
        self.replace(cards)


@final
class Counters:
    """Up to seven numbers from 0 to 255, which start at 0."""

    def __init__(self) -> None:
        self._word: i64 = 0

    def __getitem__(self, place: i64) -> i64:
        return self._word >> place * 8 & 255

    def __setitem__(self, place: i64, number: i64) -> None:
        self._word += number - self[place] << place * 8

    def places_of(self, number: i64) -> i64:
        """The set of the first five places that hold a number."""
        return (
            i64(self[0] == number)
            | i64(self[1] == number) << 1
            | i64(self[2] == number) << 2
            | i64(self[3] == number) << 3
            | i64(self[4] == number) << 4
        )

    def copy(self) -> "Counters":
        twin = Counters()
        twin._word = self._word
        return twin


def counters(numbers: list[int]) -> Counters:
    packed = Counters()
    for place, number in enumerate(numbers):
        packed[place] = number
    return packed
