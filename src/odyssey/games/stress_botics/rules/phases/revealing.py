"""The start of a turn (6.1)."""

from typing import final

from ..actions.catalogue import Catalogue
from .phase import Phase


@final
class Revealing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("6.1", [actions.reveal, actions.take_back])
