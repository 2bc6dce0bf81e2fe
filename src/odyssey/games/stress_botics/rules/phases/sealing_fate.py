"""What becomes of an attacked cylindroid (8.8)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class SealingFate(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("8.8", [actions.disintegrate, actions.capture, actions.scrap])
