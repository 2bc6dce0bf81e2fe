"""HAL aims a Scan or a Target at a crew member (5.4, 5.5, 5.7)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import SCAN, TARGET
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN, BEING_SCANNED, HAL, NAMING
from odyssey.games.hal.rules.table import Table


@final
class Pick(Action):
    def __init__(self, member: i64) -> None:
        super().__init__(f"pick {member}", "5.4", Why.ONLY_HAL)
        self.member = member

    def obstacle(self, table: Table, seat: i64) -> Why:
        return _protection(table, self.member)

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        is_scan = table.step == AIMING_SCAN
        log.picked(table, self.member, SCAN if is_scan else TARGET)
        table.subject = self.member
        if not is_scan:
            table.wait_for(HAL, NAMING)
        elif table.hands[self.member]:
            table.wait_for(self.member, BEING_SCANNED)
        else:
            carry_on(table)


def _protection(table: Table, member: i64) -> Why:
    protection = Why.CANNOT_BE_SCANNED if table.step == AIMING_SCAN else Why.CANNOT_BE_TARGETED
    return protection if table.waives(member, protection) else Why.OK


def can_pick_anyone(table: Table) -> bool:
    return any(_protection(table, member) is Why.OK for member in range(1, table.rules.players))
