"""HAL discards down to its new hand size after a Disconnect (6.9)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.steps import HAL, SHRINKING, Part
from odyssey.games.hal.rules.table import Table


@final
class Shrinking(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(SHRINKING, "6.9", Side.CREW_TURN, [actions.lose_shown, actions.lose_hidden])

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return not table.hidden

    def decider(self, table: Table) -> i64:
        return HAL

    def fits(self, table: Table) -> bool:
        return table.disconnects > 0

    def follows(self) -> list[int]:
        return [Part.DISCONNECT]
