"""A hand that is over its limit at the status check (12.4)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Discarding(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("12.4", [actions.discard])
        self.hangs_on_a_hand = True
