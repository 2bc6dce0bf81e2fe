"""One term of a cost. Named batteries, shields and stress come from no tank, and so need no choice (6.8)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


@final
class Paying(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("6.8", [actions.pay, actions.pay_battery])

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        effects.pay_at_once(table, bot, step.what, step.count)
