"""An action that an ability gives. It stands in for the card's own for a moment, and its moves never pause (15.5)."""

from typing import final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deed
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


def _stand_in(table: Table, doing: int, uses: int, station: int) -> tuple[int, int, int]:
    """Gives what it has taken the place of."""
    was = (table.doing, table.uses, table.station)
    table.doing, table.uses, table.station = doing, uses, station
    return was


def _begin(table: Table, step: Step) -> tuple[int, int, int]:
    return _stand_in(table, step.what, step.count, T.NONE)


@final
class ActingFreely(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__("15.5", [actions.forgo])
        self._deeds = actions.deeds
        for deed in actions.every_deed:
            if deed is not actions.pass_through:
                self.answer_with(deed)

    def list_legal(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        found: list[int] = []
        was = _begin(table, table.asked())
        self._deeds.list_legal(table, bot, found)
        _stand_in(table, *was)
        legal += [number for number in found if self.action_of(number) is not None]
        super().list_legal(table, bot, legal)

    def why_not(self, table: Table, bot: Betabot, action: Action, target: int) -> Why:
        was = _begin(table, table.asked())
        why = action.why_not(table, bot, target)
        _stand_in(table, *was)
        return why

    def perform(self, table: Table, bot: Betabot, action: Action, target: int) -> None:
        if not isinstance(action, Deed):
            action.perform(table, bot, target)
            return
        step = table.answered()
        height, was = len(table.pending), _begin(table, step)
        action.perform(table, bot, target)
        if table.uses > 0:
            table.pending.insert(height, Step(S.FREE_ACTION, step.seat, step.what, table.uses, step.source, step.drawn))
        _stand_in(table, *was)
