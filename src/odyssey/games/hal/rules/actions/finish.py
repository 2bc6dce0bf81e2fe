"""Finish a repair, which must have spent a card (6.11), or a Give that could go on (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import SPENDING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Finish(Action):
    def __init__(self) -> None:
        super().__init__("done", "6.5", Why.NOT_REPAIRING)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return Why.OK if table.cards_so_far else Why.NOTHING_SPENT

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        if table.step == SPENDING:
            log.repaired(table, seat, table.repairing)
            set_off(table, When.REPAIR, seat, system=table.repairing, amount=table.cards_so_far)
        carry_on(table)
