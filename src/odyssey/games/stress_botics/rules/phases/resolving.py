"""The ability in hand: whether or how it is taken, and what it picks. With nothing to ask, it goes on (15.3)."""

from typing import final

from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


@final
class Resolving(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("15.3", [actions.accept, *actions.picks, actions.turn_down])

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        running.go_on(table)
