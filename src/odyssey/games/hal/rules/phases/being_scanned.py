"""A scanned crew member chooses a card to reveal and discard (5.4)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import SCAN
from odyssey.games.hal.rules.steps import BEING_SCANNED
from odyssey.games.hal.rules.table import Table


@final
class BeingScanned(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(BEING_SCANNED, "5.4", Side.HALS_TURN, [actions.discard], has_subject=True)

    def decider(self, table: Table) -> i64:
        return table.subject

    def fits(self, table: Table) -> bool:
        return SCAN in table.hal_discard
