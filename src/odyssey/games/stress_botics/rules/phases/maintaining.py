"""Phase 4. Its three stages never go back: rearrange, convert, fill the boost slot (12.1)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Maintaining(Phase):
    def __init__(self, actions: Catalogue) -> None:
        converting: list[Action] = [actions.charge, actions.cool, actions.use_in_maintenance]
        super().__init__("12.1", [actions.shift, *converting, actions.slot_battery, actions.finish_maintenance])
