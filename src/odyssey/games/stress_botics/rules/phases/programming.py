"""Everyone programs at once, until all are ready (5.3, 5.4)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class Programming(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("5.3", [actions.program, actions.ready])
        self.hangs_on_a_hand = True

    def why_not_deciding(self, table: Table, bot: Betabot) -> Why:
        return Why.ALREADY_READY if bot.ready else Why.OK
