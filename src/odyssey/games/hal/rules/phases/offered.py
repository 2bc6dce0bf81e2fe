"""An ability has been set off, and its holder decides whether or how to take it (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import NOBODY, OFFERED
from odyssey.games.hal.rules.table import Table


@final
class Offered(Phase):
    """It is offered even to a holder who lacks the cards that it costs, or else everyone would know that they do."""

    def __init__(self, actions: Catalogue) -> None:
        super().__init__(OFFERED, "7.3", Side.EITHER_TURN, [actions.decline, *actions.uses])

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return not table.agenda[0].ability.is_optional

    def decider(self, table: Table) -> i64:
        return table.agenda[0].holder if table.agenda and table.agenda[0].option == NONE else NOBODY
