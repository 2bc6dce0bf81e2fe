"""Guessing which card changed hands face down."""

from typing import final

from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, run_from, run_starts
from odyssey.games.hal.rules.pieces.packed import NONE, Cards, set_of


def likely_gift(givers: Cards, receivers: Cards) -> int:
    """Of the giver's cards, the one that brings the receiver nearest to a run, or NONE if none helps."""
    best, most = NONE, 0
    for lowest in run_starts(LOGIC_CARDS).members():
        run = run_from(lowest)
        offered, gathered = (givers - receivers) & run, receivers.shared_with(run)
        promise = 2 * gathered + len(offered)
        if offered and gathered and promise > most:
            best, most = offered.first(), promise
    return best


@final
class Gifts:
    """The cards that are thought to have been given, and that nobody has named or shown since."""

    def __init__(self) -> None:
        self.receivers: dict[int, int] = {}
        """By card."""

    def guess(self, giver: int, receiver: int, claims: list[Cards]) -> int:
        """From what each seat claims, and the gifts before this one. Returns the card, or NONE."""
        card = likely_gift(self._held_by(giver, claims), self._held_by(receiver, claims))
        if card != NONE:
            self.receivers[card] = receiver
        return card

    def _held_by(self, seat: int, claims: list[Cards]) -> Cards:
        received = [card for card, receiver in self.receivers.items() if receiver == seat]
        return (claims[seat] - set_of(list(self.receivers))) | set_of(received)

    def forget_card(self, card: int) -> None:
        self.receivers.pop(card, None)

    def rule_out(self, seat: int, card: int) -> None:
        """For a card that the seat has denied or lost."""
        if self.receivers.get(card) == seat:
            del self.receivers[card]

    def forget_seat(self, seat: int) -> None:
        """For one that has told its news, or has been shown not to hold what was thought."""
        self.receivers = {card: receiver for card, receiver in self.receivers.items() if receiver != seat}
