"""One term of a gain. What needs no choice just arrives, and what does not fit stays where it was (3.2, 3.6)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


@final
class Gaining(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("3.2", [actions.store, actions.store_one, actions.leave, actions.choose, actions.choose_deck])

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        effects.receive(table, bot, step.what, step.count)
