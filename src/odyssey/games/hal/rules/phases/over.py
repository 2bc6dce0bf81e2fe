"""The game has ended (8)."""

from typing import final

from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ENDING_RULES, OVER
from odyssey.games.hal.rules.table import Table


@final
class Over(Phase):
    def __init__(self) -> None:
        super().__init__(OVER, "8.1", Side.EITHER_TURN, [])

    def rule(self, table: Table) -> str:
        return ENDING_RULES[table.ending]

    def why_not_others(self) -> Why:
        return Why.GAME_OVER
