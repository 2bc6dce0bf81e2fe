"""The ability in hand: whether or how it is taken, and what it picks. With nothing to ask, it goes on (15.3)."""

from typing import final

from ..abilities import running
from ..actions.catalogue import Catalogue
from ..betabot import Betabot
from ..steps import Step
from ..table import Table
from .phase import Phase


@final
class Resolving(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("15.3", [actions.accept, *actions.picks, actions.turn_down])

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        running.go_on(table)
