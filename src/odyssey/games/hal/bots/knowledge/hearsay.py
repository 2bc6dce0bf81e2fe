"""What a seat takes to be so, from what has been said and shown. It guides choices, and none of it is certain."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.cards import LOGIC_COUNT
from odyssey.games.hal.rules.packed import ONE

NOWHERE: Final = -1


@final
class Heard:
    """Lists are by seat, and cards are in sets."""

    def __init__(self, holds: list[int], needs: list[int], summons: list[int], discarded: i64) -> None:
        self.holds = holds
        self.needs = needs
        """The cards that each seat has lately asked for."""
        self.summons = summons
        """The space to which each seat has been called for a meeting, or NOWHERE."""
        self.discarded: i64 = discarded
        """The kinds of card in the crew's discards."""

    def copy(self) -> Heard:
        return Heard(self.holds.copy(), self.needs.copy(), self.summons.copy(), self.discarded)

    def place(self, seat: i64, card: i64) -> None:
        """The seat holds the card, and so, if it is the only one, nobody else does."""
        if card < LOGIC_COUNT:
            for other in range(len(self.holds)):
                self.forget(other, card)
            self.discarded &= ~(ONE << card)
        self.holds[seat] |= ONE << card

    def forget(self, seat: i64, card: i64) -> None:
        if i64(self.holds[seat]) >> card & 1:
            self.holds[seat] = i64(self.holds[seat]) & ~(ONE << card)

    def discard(self, seat: i64, card: i64) -> None:
        if card < LOGIC_COUNT:
            self.place(seat, card)
        self.forget(seat, card)
        self.discarded |= ONE << card


def nothing_heard(players: int) -> Heard:
    return Heard([0] * players, [0] * players, [NOWHERE] * players, 0)
