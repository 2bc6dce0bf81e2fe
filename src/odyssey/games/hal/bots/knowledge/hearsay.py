"""What a seat takes to be so, from what has been said and shown. It guides choices, and none of it is certain."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, Spaces

NOWHERE: Final = -1


@final
class Hearsay:
    """Lists are by seat."""

    def __init__(self, players: int, like: Hearsay | None = None) -> None:
        self.holds: list[Cards] = [EMPTY] * players if like is None else like.holds.copy()
        self.needs: list[Cards] = [EMPTY] * players if like is None else like.needs.copy()
        """The cards that each seat has lately asked for."""
        self.summons: list[int] = [NOWHERE] * players if like is None else like.summons.copy()
        """The space to which each seat has been called for a meeting, or NOWHERE."""
        self.discarded: Cards = EMPTY if like is None else like.discarded
        """The kinds of card in the crew's discards."""
        self.agreed_runs: Cards = EMPTY if like is None else like.agreed_runs
        """The runs that the crew have said that they will go for, each by its lowest card."""
        self.shunned_runs: Cards = EMPTY if like is None else like.shunned_runs
        self.undertaken: list[Spaces] = [EMPTY] * players if like is None else like.undertaken.copy()
        """Where a teammate of each seat has undertaken to make the repair."""
        self.bound_for: list[int] = [NOWHERE] * players if like is None else like.bound_for.copy()
        """Where each seat has said that it is going, or NOWHERE."""
        self.hal_hides: list[int] = [] if like is None else like.hal_hides
        """Cards that were seen among HAL's hidden ones."""
        self.hal_deck_top: list[int] = [] if like is None else like.hal_deck_top
        """As in `DeckTop`."""
        self.crew_deck_top: list[int] = [] if like is None else like.crew_deck_top

    def copy(self) -> Hearsay:
        return Hearsay(len(self.holds), self)

    def place(self, seat: i64, card: i64) -> None:
        """The seat holds the card, and so, if it is the only one, nobody else does."""
        if LOGIC_CARDS.has(card):
            for other in range(len(self.holds)):
                self.forget(other, card)
            self.discarded = self.discarded.without(card)
        self.holds[seat] = self.holds[seat].plus(card)

    def forget(self, seat: i64, card: i64) -> None:
        if self.holds[seat].has(card):
            self.holds[seat] = self.holds[seat].without(card)

    def discard(self, seat: i64, card: i64) -> None:
        if LOGIC_CARDS.has(card):
            self.place(seat, card)
        self.forget(seat, card)
        self.discarded = self.discarded.plus(card)

    def is_claimed(self, card: i64) -> bool:
        return any(cards.has(card) for cards in self.holds)
