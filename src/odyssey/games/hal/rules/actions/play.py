"""HAL plays one card, shown or hidden (5.1), but never Lip Read (5.6). `hals_cards` has what each does."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import hals_cards
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import LIP_READ
from odyssey.games.hal.rules.pieces.packed import Cards, Hand
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


@final
class Play(Action):
    def __init__(self, hidden: bool) -> None:
        super().__init__("play hidden" if hidden else "play shown", "5.1", Why.ONLY_HAL)
        self.hidden = hidden

    def targets(self, table: Table, seat: i64) -> Cards:
        return playable(table.hidden if self.hidden else table.shown)

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        if card == LIP_READ:
            return Why.UNPLAYABLE
        return Why.NOT_HIDDEN if self.hidden else Why.NOT_SHOWN

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        table.turn_is_spent = True
        if not hals_cards.play(table, card, self.hidden):
            carry_on(table)


def playable(cards: Hand) -> Cards:
    """5.6"""
    return cards.kinds().without(LIP_READ)
