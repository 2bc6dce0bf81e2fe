"""Guessing which card changed hands face down."""

from typing import final

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, run_from, run_starts
from odyssey.games.hal.rules.pieces.packed import NONE, Cards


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
    """The gifts that a seat did not see, and that nobody has named since."""

    def __init__(self) -> None:
        self._guesses: list[tuple[int, int, int]] = []
        """Each is a giver, a receiver and a card."""

    def see(self, giver: int, receiver: int, hearsay: Hearsay) -> None:
        guessed = hearsay.copy()
        self.fill_in(guessed)
        card = likely_gift(guessed.holds[giver], guessed.holds[receiver])
        if card != NONE:
            self._guesses.append((giver, receiver, card))

    def forget(self, seat: int) -> None:
        """For a seat that has told its news, or has been shown not to hold what was thought."""
        self._guesses = [guess for guess in self._guesses if guess[1] != seat]

    def fill_in(self, hearsay: Hearsay) -> None:
        for giver, receiver, card in self._guesses:
            if hearsay.holds[giver].has(card):
                hearsay.place(receiver, card)
