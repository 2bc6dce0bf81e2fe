"""What a ship is sent (10.4)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Loading(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("10.4", [actions.load_all, actions.load, actions.load_battery, actions.send])
        self.is_always_asked = True  # so that the player sees the cargo before it goes
