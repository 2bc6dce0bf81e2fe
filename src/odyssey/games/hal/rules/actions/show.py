"""HAL turns a hidden card face up (1.5, 3.1)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


@final
class Show(Action):
    def __init__(self) -> None:
        super().__init__("show", "3.1", Why.ONLY_HAL)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hidden.kinds()

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        return Why.NOT_HIDDEN

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        effects.show_card(table, card)
        carry_on(table)
