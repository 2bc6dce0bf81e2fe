"""HAL picks the crew member for a Scan or a Target that it has played (5.4, 5.5)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import SCAN
from odyssey.games.hal.rules.steps import AIMING_SCAN, AIMING_TARGET, HAL
from odyssey.games.hal.rules.table import Table


@final
class Aiming(Phase):
    def __init__(self, actions: Catalogue, card: i64) -> None:
        picks: list[Action] = [*actions.pick[1:]]
        is_scan = card == SCAN
        super().__init__(AIMING_SCAN if is_scan else AIMING_TARGET, "5.4" if is_scan else "5.5", Side.HALS_TURN, picks)
        self._card: int = card

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return True

    def decider(self, table: Table) -> i64:
        return HAL

    def fits(self, table: Table) -> bool:
        return self._card in table.hal_discard
