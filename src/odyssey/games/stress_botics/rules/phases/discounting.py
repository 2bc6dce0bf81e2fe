"""What comes off an item's bill (11.3, 11.5)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Discounting(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("11.5", [actions.waive, actions.alphabot_pays, actions.pay_the_rest])
