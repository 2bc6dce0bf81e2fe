"""HAL's turn: it plays one card (5.1)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import HAL, PLAYING
from odyssey.games.hal.rules.table import Table


@final
class Playing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(PLAYING, "5.1", Side.HALS_TURN, [actions.play_shown, actions.play_hidden, actions.pass_turn])

    def why_not_others(self) -> Why:
        return Why.NOT_YOUR_TURN

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return not table.hidden

    def decider(self, table: Table) -> i64:
        return HAL
