"""A revealed card: its action, a boost, picking up and a captive, then keeping or discarding it (6.1)."""

from typing import final

from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.table import Table


@final
class Acting(Phase):
    def __init__(self, actions: Catalogue) -> None:
        around: list[Action] = [actions.boost_slot, actions.boost_track, actions.pick_up, actions.use_captive]
        super().__init__("6.1", [*around, actions.use_in_turn, actions.keep, actions.discard_played])
        self.is_always_asked = True  # so that the player sees what has happened before the turn ends
        self._deeds = actions.deeds
        for deed in actions.every_deed:
            self.answer_with(deed)

    def list_legal(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        self._deeds.list_legal(table, bot, legal)
        super().list_legal(table, bot, legal)
