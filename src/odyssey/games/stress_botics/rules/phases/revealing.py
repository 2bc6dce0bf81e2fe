"""The start of a turn (6.1)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Revealing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("6.1", [actions.reveal, actions.take_back])
