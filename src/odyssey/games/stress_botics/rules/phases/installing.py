"""A slot for an item that has been paid for (3.11)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.phases.phase import Phase


@final
class Installing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("3.11", [actions.install])
