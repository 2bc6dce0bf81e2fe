"""Sets and short lists of small numbers, each kept in one machine word. No rule of the game is here."""

from typing import Final, final

from mypy_extensions import i64

NONE: Final = -1
"""What comes after the last member of a set."""
_ONE: Final[i64] = 1
_COUNTER_BITS: Final = 5
_COUNTER: Final = 0b11111
_CARD_BITS: Final = 5
_PACKED_CARDS: Final = 12
_NO_CARD: Final = 0b11111
_IN_EVERY_PLACE: Final = 0x84210842108421
"""Times a card, this is a word with that card in all twelve places."""
_TOP_BITS: Final = 0x842108421084210
_OTHER_BITS: Final = 0x7BDEF7BDEF7BDEF
_MEMBER_BY_REMAINDER: Final = bytes([0, *sorted(range(66), key=lambda member: 2**member % 67)])
"""The powers of two up to 2 ** 65 each leave a different remainder by 67."""


def _size_of(bit_set: i64) -> i64:
    """`bit_count`, which the compiler does not know: add up the bits in pairs, then in fours, then in bytes."""
    pairs = bit_set - (bit_set >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    eights = fours + (fours >> 4) & 0x0F0F0F0F0F0F0F0F
    eights += eights >> 8
    eights += eights >> 16
    return eights + (eights >> 32) & 0x7F


def _lowest(bit_set: i64) -> i64:
    """The first member of a set that is not empty."""
    return _MEMBER_BY_REMAINDER[(bit_set & -bit_set) % 67]


@final
class SmallSet:
    """A set of numbers from 0 to 61, which never changes once it is made.

    >>> (set_of([1, 2, 5]) - set_of([2])).members()
    [1, 5]
    """

    def __init__(self, bits: i64) -> None:
        self.bits: Final = bits
        """One number for the whole set, to use as a key."""

    def __reduce__(self) -> tuple[object, ...]:
        return SmallSet, (int(self.bits),)

    def __len__(self) -> int:
        return _size_of(self.bits)

    def __bool__(self) -> bool:
        return self.bits != 0

    def __and__(self, other: "SmallSet") -> "SmallSet":
        return SmallSet(self.bits & other.bits)

    def __or__(self, other: "SmallSet") -> "SmallSet":
        return SmallSet(self.bits | other.bits)

    def __sub__(self, other: "SmallSet") -> "SmallSet":
        return SmallSet(self.bits & ~other.bits)

    def has(self, member: i64) -> bool:
        return self.bits >> member & 1 != 0

    def meets(self, other: "SmallSet") -> bool:
        return self.bits & other.bits != 0

    def covers(self, other: "SmallSet") -> bool:
        return other.bits & ~self.bits == 0

    def shared_with(self, other: "SmallSet") -> i64:
        """How many members are in both."""
        return _size_of(self.bits & other.bits)

    def plus(self, member: i64) -> "SmallSet":
        return SmallSet(self.bits | _ONE << member)

    def without(self, member: i64) -> "SmallSet":
        return SmallSet(self.bits & ~(_ONE << member))

    def first(self) -> i64:
        """The lowest member, or NONE."""
        return _lowest(self.bits) if self.bits else NONE

    def after(self, member: i64) -> i64:
        """The next member up, or NONE. With `first`, this walks a set without making a list."""
        later = self.bits >> member + 1 << member + 1
        return _lowest(later) if later else NONE

    def starts_of_three(self) -> "SmallSet":
        """The members that the next two numbers follow."""
        return SmallSet(self.bits & self.bits >> 1 & self.bits >> 2)

    def members(self) -> list[int]:
        found: list[int] = []
        member = self.first()
        while member != NONE:
            found.append(member)
            member = self.after(member)
        return found


Cards = SmallSet
Spaces = SmallSet
Doors = SmallSet
Seats = SmallSet
EMPTY: Final = SmallSet(0)


def set_of(members: list[int]) -> SmallSet:
    bits: i64 = 0
    for member in members:
        bits |= _ONE << i64(member)
    return SmallSet(bits)


def span(first: i64, count: i64) -> SmallSet:
    """So many numbers in a row."""
    return SmallSet((_ONE << count) - 1 << first)


@final
class Hand:
    """A hand, in the order that its cards came. A card is a number below 31."""

    def __init__(self) -> None:
        self._kinds: i64 = 0
        self._size: i64 = 0
        self._word: i64 = -1
        """The first twelve cards, from the lowest bits up. Every empty place holds _NO_CARD."""
        self._beyond = b""
        """Any further cards. Only an edition with very large hands has them."""

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size != 0

    def kinds(self) -> SmallSet:
        """The kinds of card held, each once."""
        return SmallSet(self._kinds)

    def holds_any(self, cards: SmallSet) -> bool:
        return self._kinds & cards.bits != 0

    def holds(self, card: i64) -> bool:
        return self._kinds >> card & 1 != 0

    def count(self, card: i64) -> i64:
        copies = _size_of(self._places_of(card))
        return copies + self._beyond.count(card) if self._size > _PACKED_CARDS else copies

    def count_among(self, cards: SmallSet) -> i64:
        held: i64 = 0
        for place in range(self._size):
            held += i64(cards.has(self.card_at(place)))
        return held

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
        self._kinds |= 1 << card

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
        self._kinds ^= i64(places == first) << card

    def replace(self, cards: list[int]) -> None:
        self._kinds = 0
        self._size = 0
        self._word = -1
        self._beyond = b""
        self.extend(cards)

    def extend(self, cards: list[int]) -> None:
        for card in cards:
            self.add(card)

    def copy(self) -> "Hand":
        twin = Hand()
        twin._kinds = self._kinds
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
    """Up to twelve numbers from 0 to 31, which start at 0."""

    def __init__(self) -> None:
        self._word: i64 = 0

    def __getitem__(self, place: i64) -> i64:
        return self._word >> place * _COUNTER_BITS & _COUNTER

    def __setitem__(self, place: i64, number: i64) -> None:
        self._word += number - self[place] << place * _COUNTER_BITS

    def __bool__(self) -> bool:
        """Whether any is above 0."""
        return self._word != 0

    def any_after(self, place: i64) -> bool:
        return self._word >> (place + 1) * _COUNTER_BITS != 0

    def clear(self) -> None:
        self._word = 0

    def copy(self) -> "Counters":
        twin = Counters()
        twin._word = self._word
        return twin


def counters(numbers: list[int]) -> Counters:
    packed = Counters()
    for place, number in enumerate(numbers):
        packed[place] = number
    return packed
