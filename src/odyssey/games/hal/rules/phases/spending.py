"""A repair is under way: spend another card, or finish (6.5)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.rules.steps import SPENDING
from odyssey.games.hal.rules.table import Table


@final
class Spending(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(SPENDING, "6.5", Side.CREW_TURN, [actions.spend, actions.finish])

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return len(table.hands[seat]) == (0 if table.cards_so_far else 1)

    def fits(self, table: Table) -> bool:
        return table.repairing != NO_SYSTEM
