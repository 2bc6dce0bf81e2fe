"""End your turn without drawing: every step of a turn is optional (6.1)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class EndTurn(Action):
    def __init__(self) -> None:
        super().__init__("end", "6.1", Why.OK)

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        log.ended_turn(table, seat)
        set_off(table, When.SKIP_DRAW, seat)
        effects.spend_crew_turn(table)
        carry_on(table)
