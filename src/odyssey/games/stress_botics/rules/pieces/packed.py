"""A set of small numbers, kept in one machine word. No rule of the game is here."""

from typing import Final, final

from mypy_extensions import i64


@final
class SmallSet:
    """A set of numbers from 0 to 61, such as places or letters, which never changes once it is made.

    >>> set_of([1, 2, 5]).without(2).members()
    [1, 5]
    """

    def __init__(self, bits: i64) -> None:
        self.bits: Final = bits
        """One number for the whole set, to use as a key."""

    def __len__(self) -> int:
        size, rest = 0, self.bits
        while rest:
            size += 1
            rest &= rest - 1
        return size

    def __bool__(self) -> bool:
        return self.bits != 0

    def has(self, member: i64) -> bool:
        return self.bits >> member & 1 != 0

    def plus(self, member: i64) -> "SmallSet":
        return SmallSet(self.bits | i64(1) << member)

    def without(self, member: i64) -> "SmallSet":
        return SmallSet(self.bits & ~(i64(1) << member))

    def counted_from(self, first: i64) -> "SmallSet":
        """The members from `first` on, numbered from 0.

        >>> set_of([1, 2, 5]).counted_from(2).members()
        [0, 3]
        """
        return SmallSet(self.bits >> first)

    def members(self) -> list[int]:
        found: list[int] = []
        member: i64 = 0
        while self.bits >> member:
            if self.has(member):
                found.append(member)
            member += 1
        return found


EMPTY: Final = SmallSet(0)


def set_of(members: list[int]) -> SmallSet:
    found = EMPTY
    for member in members:
        found = found.plus(member)
    return found
