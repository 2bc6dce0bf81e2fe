"""A repair's reward: resources from her tank, one by one, or else less stress (11.4)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Rewarding(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("11.4", [actions.take, actions.calm, actions.take_no_more])
