"""HAL aims a Scan or a Target at a crew member (5.4, 5.5, 5.7)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import hals_cards
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import SCAN, TARGET
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN
from odyssey.games.hal.rules.table import Table


@final
class Pick(Action):
    def __init__(self, member: i64) -> None:
        super().__init__(f"pick {member}", "5.4", Why.ONLY_HAL)
        self.member = member

    def obstacle(self, table: Table, seat: i64) -> Why:
        return hals_cards.protection_from(table, _card_aimed(table), self.member)

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        if not hals_cards.aim(table, _card_aimed(table), self.member):
            carry_on(table)


def _card_aimed(table: Table) -> i64:
    return SCAN if table.step == AIMING_SCAN else TARGET
