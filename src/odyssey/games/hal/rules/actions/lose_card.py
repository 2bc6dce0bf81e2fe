"""HAL discards a shown or hidden card after a Disconnect (6.9). It may be a Lip Read (5.7)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


@final
class LoseCard(Action):
    def __init__(self, hidden: bool) -> None:
        super().__init__("discard hidden" if hidden else "discard shown", "6.9", Why.ONLY_HAL)
        self.hidden = hidden

    def targets(self, table: Table, seat: i64) -> Cards:
        return (table.hidden if self.hidden else table.shown).kinds()

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        return Why.NOT_HIDDEN if self.hidden else Why.NOT_SHOWN

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        (table.hidden if self.hidden else table.shown).remove(card)
        table.hal_discard.append(card)
        log.hal_discarded(table, card, self.hidden)
        carry_on(table)
