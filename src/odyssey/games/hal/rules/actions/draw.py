"""Draw what your space gives, which ends your turn. You may draw past your hand limit (6.10, 6.11)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import COMMS
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Draw(Action):
    def __init__(self) -> None:
        super().__init__("draw", "6.10", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return self.obstacle_at(table, seat, table.at[seat])

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if table.draw_count(seat, space):
            return Why.OK
        is_cut_off = table.is_terminated(COMMS) and table.rules.draws_without_comms[space] < table.rules.draws[space]
        return Why.NO_COMMS if is_cut_off else Why.NOTHING_DRAWN_HERE

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        count = table.draw_count(seat, table.at[seat])
        table.done[Part.DRAW] = 1
        effects.draw_cards(table, seat, count)
        set_off(table, When.DRAW, seat)
        effects.spend_crew_turn(table)
        carry_on(table)
