"""With the ability, ask a teammate for a card, in place of Give and on the same conditions (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.give import obstacle_to_trade, obstacle_to_trade_at
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ANSWERING, Part
from odyssey.games.hal.rules.table import Table


@final
class Ask(Action):
    def __init__(self, teammate: i64) -> None:
        super().__init__(f"ask {teammate}", "7.3", Why.OK)
        self.teammate = teammate

    def obstacle(self, table: Table, seat: i64) -> Why:
        return obstacle_to_trade(table, seat, self.teammate) if may_ask(table, seat) else Why.CANNOT_ASK

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        return obstacle_to_trade_at(table, seat, self.teammate, space)

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        table.done[Part.GIVE] += 1
        table.subject = self.teammate
        log.asked(table, seat, self.teammate)
        table.wait_for(self.teammate, ANSWERING)


def may_ask(table: Table, seat: i64) -> bool:
    return table.waives(seat, Why.CANNOT_ASK)
