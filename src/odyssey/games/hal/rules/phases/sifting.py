"""An ability has a crew member discard a card of their choice (7.3)."""

from typing import final

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.steps import SIFTING, Part
from odyssey.games.hal.rules.table import Table


@final
class Sifting(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(SIFTING, "7.3", Side.CREW_TURN, [actions.discard])

    def fits(self, table: Table) -> bool:
        sifts = any(ability.trigger == "draw" for ability in table.character(table.monolith).abilities)
        return table.at[table.monolith] != POD and sifts

    def follows(self) -> list[int]:
        return [Part.DRAW]
