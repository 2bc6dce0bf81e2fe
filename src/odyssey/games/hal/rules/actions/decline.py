"""Give nothing to a teammate who has asked for a card, or turn down an ability that is offered (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import OFFERED
from odyssey.games.hal.rules.table import Table


@final
class Decline(Action):
    def __init__(self) -> None:
        super().__init__("decline", "7.3", Why.NOT_ASKED)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return Why.NOT_OPTIONAL if table.step == OFFERED and not table.agenda[0].ability.is_optional else Why.OK

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        if table.step == OFFERED:
            log.turned_down(table, seat, table.agenda.pop(0).script.place)
        else:
            log.declined(table, seat, table.monolith)
        carry_on(table)
