"""Phase 4. Its three stages never go back: rearrange, convert, fill the boost slot (12.1)."""

from typing import final

from ..actions.catalogue import Catalogue
from .phase import Phase


@final
class Maintaining(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(
            "12.1", [actions.shift, actions.charge, actions.cool, actions.slot_battery, actions.finish_maintenance]
        )
