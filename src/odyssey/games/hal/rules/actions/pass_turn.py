"""HAL passes, but only with no card to play (5.7)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.play import playable
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


@final
class Pass(Action):
    def __init__(self) -> None:
        super().__init__("pass", "5.7", Why.ONLY_HAL)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return Why.MUST_PLAY if playable(table, False) or playable(table, True) else Why.OK

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        table.turn_is_spent = True
        log.passed(table)
        carry_on(table)
