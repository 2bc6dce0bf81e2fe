"""One term of a cost. Named batteries, shields and stress come from no tank, and so need no choice (6.8)."""

from typing import final

from .. import effects
from ..actions.catalogue import Catalogue
from ..betabot import Betabot
from ..steps import Step
from ..table import Table
from .phase import Phase


@final
class Paying(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("6.8", [actions.pay, actions.pay_battery])

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        effects.pay_at_once(table, bot, step.what, step.count)
