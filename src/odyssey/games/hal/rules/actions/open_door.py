"""Trash an Open card to open one closed door next to you, for the rest of the game (6.6)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import OPEN_CARD
from odyssey.games.hal.rules.pieces.packed import Doors
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Open(Action):
    def __init__(self) -> None:
        super().__init__("open", "6.6", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.has_used_up(seat, Part.OPEN):
            return Why.ALREADY_DONE
        if not table.hands[seat].holds(OPEN_CARD) and not table.waives(seat, Why.NO_OPEN_CARD):
            return Why.NO_OPEN_CARD
        return self.obstacle_at(table, seat, table.at[seat])

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        return Why.IN_POD if is_confined(table, seat, space) else Why.OK

    def targets(self, table: Table, seat: i64) -> Doors:
        return table.doors_within_reach(seat)

    def why_not_a_target(self, table: Table, seat: i64, door: i64) -> Why:
        return Why.NOT_BESIDE_DOOR

    def obstacle_to(self, table: Table, seat: i64, door: i64) -> Why:
        return Why.OK if table.closed_doors.has(door) else Why.NOT_CLOSED

    def perform(self, table: Table, seat: i64, door: i64) -> None:
        without_card = table.waives(seat, Why.NO_OPEN_CARD)
        if not without_card and table.waives(seat, Why.OPEN_IS_TRASHED):
            effects.discard(table, seat, OPEN_CARD)
            deeds.shifted(table, seat, "hand", "crew-discard", [OPEN_CARD], None)
            without_card = True
        elif not without_card:
            effects.trash(table, seat, OPEN_CARD)
        table.done[Part.OPEN] += 1
        effects.open_for_good(table, seat, door, without_card)
        set_off(table, When.OPEN, seat)
        carry_on(table)
