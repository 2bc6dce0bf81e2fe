"""An ability calls for a choice: of a teammate, a space, a door, a system or a card (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.abilities import running
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.abilities.targets import needs_a_teammate
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import CHOOSING, HAL, NOBODY
from odyssey.games.hal.rules.table import Table


@final
class Choosing(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(CHOOSING, "7.3", Side.EITHER_TURN, [*actions.choices])

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        if seen := running.sight(table):
            return len(seen) == 1
        return len(table.hidden if seat == HAL else table.hands[seat]) == 1

    def decider(self, table: Table) -> i64:
        if not table.agenda or table.agenda[0].option == NONE or table.agenda[0].is_done():
            return NOBODY
        task = table.agenda[0]
        has_a_choice = running.kind_of_choice(task) != Picks.NOTHING if task.left else needs_a_teammate(task)
        return running.chooser(task) if has_a_choice else NOBODY
