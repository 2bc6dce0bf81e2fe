"""Which cargo card goes, to get under a delivery's stress limit (10.3)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Relieving(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("10.3", [actions.drop_cargo])
