"""In the core, trash three logic cards in a row. HAL's hand size drops by one (6.9), or the game ends (8)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, LOGIC_COUNT, RUN_LENGTH, run_starts
from odyssey.games.hal.rules.pieces.packed import Cards, set_of
from odyssey.games.hal.rules.pieces.ship import CORE
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Disconnect(Action):
    """Its target is the lowest card of the run."""

    def __init__(self) -> None:
        super().__init__("disconnect", "6.9", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.has_used_up(seat, Part.DISCONNECT):
            return Why.ALREADY_DONE
        return self.obstacle_at(table, seat, table.at[seat])

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if is_confined(table, seat, space):
            return Why.IN_POD
        return Why.OK if space == CORE or table.waives_at(seat, Why.NOT_IN_CORE, space) else Why.NOT_IN_CORE

    def targets(self, table: Table, seat: i64) -> Cards:
        held = table.hands[seat].kinds()
        if not table.rules.bends_runs:
            return run_starts(held)
        return set_of([card for card in (held & LOGIC_CARDS).members() if table.run_held(seat, card)])

    def why_not_a_target(self, table: Table, seat: i64, lowest: i64) -> Why:
        would_wrap = lowest + table.number(seat, Number.RUN_LENGTH, RUN_LENGTH) > LOGIC_COUNT
        return Why.RUN_WRAPS if would_wrap and not table.waives(seat, Why.RUN_WRAPS) else Why.NO_RUN

    def perform(self, table: Table, seat: i64, lowest: i64) -> None:
        run = table.run_held(seat, lowest)
        for card in run.members():
            effects.trash(table, seat, card)
        table.disconnects += 1
        table.done[Part.DISCONNECT] += 1
        log.disconnected(table, seat, run)
        set_off(table, When.DISCONNECT, seat)
        effects.end_game_if(table, effects.ending_by_disconnects(table))
        carry_on(table)
