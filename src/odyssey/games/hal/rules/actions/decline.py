"""Give nothing to a teammate who has asked for a card (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


@final
class Decline(Action):
    def __init__(self) -> None:
        super().__init__("decline", "7.3", Why.NOT_ASKED)

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        log.declined(table, seat, table.monolith)
        carry_on(table)
