"""Move, before any action, never through a closed door (6.1, 6.2). The pod holds one (2.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.packed import Spaces
from odyssey.games.hal.rules.pieces.ship import ANY_DISTANCE
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Move(Action):
    def __init__(self) -> None:
        super().__init__("move", "6.2", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return obstacle_to_moving(table, seat)

    def targets(self, table: Table, seat: i64) -> Spaces:
        return table.reach_of(seat, _range(table, seat))

    def why_not_a_target(self, table: Table, seat: i64, space: i64) -> Why:
        if space == table.at[seat]:
            return Why.ALREADY_THERE
        distance = table.rules.ship.distance(table.at[seat], space)
        if distance <= _range(table, seat):
            return Why.DOOR_IN_THE_WAY
        with_gravity = table.number(seat, Number.MOVE, table.rules.move)
        return Why.NO_GRAVITY if table.lacks_gravity(seat) and distance <= with_gravity else Why.TOO_FAR

    def obstacle_to(self, table: Table, seat: i64, space: i64) -> Why:
        return Why.OK if table.has_room_for(seat, space) else Why.POD_TAKEN

    def perform(self, table: Table, seat: i64, space: i64) -> None:
        start = table.at[seat]
        table.done[Part.MOVE] += 1
        effects.walk(table, seat, space)
        set_off(table, When.MOVE, seat, left_space=start)
        carry_on(table)


def obstacle_to_moving(table: Table, seat: i64) -> Why:
    if table.done.any_after(Part.MOVE) and not table.waives(seat, Why.ALREADY_ACTED):
        return Why.ALREADY_ACTED
    if not table.has_used_up(seat, Part.MOVE):
        return Why.OK
    return Why.ALREADY_MOVED if table.done[Part.MOVE] else Why.ALREADY_DONE


def _range(table: Table, seat: i64) -> i64:
    return ANY_DISTANCE if table.waives(seat, Why.TOO_FAR) else table.speed(seat)
