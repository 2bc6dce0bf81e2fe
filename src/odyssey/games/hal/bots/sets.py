"""Sets of cards as native integers, which compile to a few instructions each."""

from typing import Final

from mypy_extensions import i64

ONE: Final[i64] = 1


def kinds(cards: list[int]) -> i64:
    held: i64 = 0
    for card in cards:
        held |= ONE << i64(card)
    return held


def copies(cards: list[int], kind: i64) -> i64:
    count: i64 = 0
    for card in cards:
        if card == kind:
            count += 1
    return count


def size(cards: i64) -> i64:
    count: i64 = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


def lowest(cards: i64) -> i64:
    """The first member of a set that is not empty."""
    card: i64 = 0
    while not cards >> card & 1:
        card += 1
    return card
