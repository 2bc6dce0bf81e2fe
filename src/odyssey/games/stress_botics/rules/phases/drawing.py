"""Phase 2's draw, in turn order (5.2)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Drawing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("5.2", [actions.draw, actions.draw_two])
