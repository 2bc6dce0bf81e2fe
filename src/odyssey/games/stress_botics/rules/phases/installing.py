"""A slot for an item that has been paid for (3.11)."""

from typing import final

from ..actions.catalogue import Catalogue
from .phase import Phase


@final
class Installing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("3.11", [actions.install])
