"""A crew member looks through the discards, and takes a card (6.8)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import TAKING, Part
from odyssey.games.hal.rules.table import Table


@final
class Taking(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(TAKING, "6.8", Side.CREW_TURN, [actions.take])
        self._recover = actions.recover

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return len(table.crew_discard) == 1

    def fits(self, table: Table) -> bool:
        return self._recover.obstacle_at(table, table.monolith, table.at[table.monolith]) is Why.OK

    def follows(self) -> list[int]:
        return [Part.RECOVER]
