"""HAL chooses a hidden card to show (1.5, 3.1)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.steps import HAL, SHOWING, Part
from odyssey.games.hal.rules.table import Table


@final
class Showing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(SHOWING, "3.1", Side.EITHER_TURN, [actions.show])

    def rule(self, table: Table) -> str:
        return "1.5" if table.is_setting_up() else "3.1"

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return len(table.hidden) == 1

    def decider(self, table: Table) -> i64:
        return HAL

    def fits(self, table: Table) -> bool:
        return len(table.shown) < table.rules.shown_cards

    def follows(self) -> list[int]:
        return [Part.CANCEL, Part.DISCONNECT]
