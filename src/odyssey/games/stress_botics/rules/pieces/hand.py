"""A hand of action cards."""

from typing import final


@final
class Hand:
    def __init__(self, cards: list[int]) -> None:
        self.cards = cards
        """In the cards' own order, which says nothing of how they came here. Change it only through the methods."""

    def __len__(self) -> int:
        return len(self.cards)

    def holds(self, card: int) -> bool:
        return is_among(card, self.cards)

    def add(self, card: int) -> None:
        place = len(self.cards)
        while place > 0 and self.cards[place - 1] > card:
            place -= 1
        self.cards.insert(place, card)

    def remove(self, card: int) -> None:
        self.cards.remove(card)

    def replace(self, cards: list[int]) -> None:
        self.cards = sorted(cards)

    def copy(self) -> "Hand":
        return Hand(self.cards.copy())


def is_among(number: int, numbers: list[int]) -> bool:
    """Compiled, this is several times quicker than `in`."""
    for one in numbers:  # noqa: SIM110
        if one == number:
            return True
    return False
