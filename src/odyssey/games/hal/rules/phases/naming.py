"""HAL names the card that its Target looks for (5.5)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import TARGET
from odyssey.games.hal.rules.steps import HAL, NAMING
from odyssey.games.hal.rules.table import Table


@final
class Naming(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(NAMING, "5.5", Side.HALS_TURN, [actions.name], has_subject=True)

    def decider(self, table: Table) -> i64:
        return HAL

    def fits(self, table: Table) -> bool:
        return TARGET in table.hal_discard
