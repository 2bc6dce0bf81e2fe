"""Everyone who is over the hand limit discards down, at the same time (2.5, 3.9, 6.10)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import OVER_LIMIT, Part
from odyssey.games.hal.rules.table import Table


@final
class OverLimit(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(OVER_LIMIT, "3.9", Side.EITHER_TURN, [actions.discard])

    def rule(self, table: Table) -> str:
        if table.hals_turn and table.lacks_memory(table.decider):
            return "2.5"
        return "6.10" if table.done[Part.DRAW] else "3.9"

    def why_not_now(self, table: Table, seat: i64, action: Action) -> Why:
        return Why.NO_MEMORY if table.hals_turn and table.lacks_memory(seat) else Why.DECIDE_FIRST

    def decider(self, table: Table) -> i64:
        return table.first_over_limit()

    def follows(self) -> list[int]:
        return [Part.GIVE, Part.DRAW]
