"""Everyone programs at once, until all are ready (5.3, 5.4)."""

from typing import final

from ..actions.catalogue import Catalogue
from ..betabot import Betabot
from ..reasons import Why
from ..table import Table
from .phase import Phase


@final
class Programming(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("5.3", [actions.program, actions.ready])
        self.hangs_on_a_hand = True

    def why_not_deciding(self, table: Table, bot: Betabot) -> Why:
        return Why.ALREADY_READY if bot.ready else Why.OK
