"""A move has ended on an automatic delivery space. If no ship can be served, the move is wasted (10.1, 10.6)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Delivering(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("10.6", [actions.deliver_automatically, actions.decline])
