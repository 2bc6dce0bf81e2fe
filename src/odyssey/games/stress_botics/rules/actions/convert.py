"""The rest of maintenance: convert cubes and lava, then fill the boost slot or just finish (12.1)."""

from typing import final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def cubes_per_battery(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.CUBES_PER_BATTERY, table.rules.cubes_per_battery)


def lava_per_cube(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.LAVA_PER_CUBE, table.rules.lava_per_cube)


def obstacle_to_chore(table: Table, chore: str) -> Why:
    return Why.OK if chore in table.rules.chores else Why.NOT_IN_THIS_EDITION


def end_stage(table: Table) -> None:
    table.answered()
    table.shifted = ()


def begin_converting(table: Table, bot: Betabot) -> None:
    end_stage(table)
    table.push(S.MAINTAIN, bot.seat, S.CONVERTING)


def _convert(table: Table, bot: Betabot, paid: int, count: int, made: int) -> None:
    begin_converting(table, bot)
    log.convert(table, bot.seat, made)
    table.push(S.GAIN, bot.seat, made, 1)
    table.push(S.PAY, bot.seat, paid, count)


@final
class Charge(Action):
    """Cubes of a colour make a battery of that colour."""

    def __init__(self) -> None:
        super().__init__("charge", "charge", "12.1")

    def cost(self, table: Table, bot: Betabot, cube: int) -> Amounts:
        return NOTHING.plus(cube, cubes_per_battery(table, bot))

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_to_chore(table, "charge") if bot.has_battery_room() else Why.TRACK_FULL

    def obstacle_to(self, table: Table, bot: Betabot, cube: int) -> Why:
        return Why.OK if bot.tanks.held[cube] >= cubes_per_battery(table, bot) else Why.CANNOT_PAY

    def perform(self, table: Table, bot: Betabot, cube: int) -> None:
        _convert(table, bot, cube, cubes_per_battery(table, bot), T.BATTERY + cube)


@final
class Cool(Action):
    """Lava makes any cube."""

    def __init__(self) -> None:
        super().__init__("cool", "cool lava to", "12.1")

    def cost(self, table: Table, bot: Betabot, cube: int) -> Amounts:
        return NOTHING.plus(T.LAVA, lava_per_cube(table, bot))

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        can_pay = bot.tanks.held[T.LAVA] >= lava_per_cube(table, bot)
        return obstacle_to_chore(table, "cool") if can_pay else Why.CANNOT_PAY

    def perform(self, table: Table, bot: Betabot, cube: int) -> None:
        _convert(table, bot, T.LAVA, lava_per_cube(table, bot), cube)


@final
class SlotBattery(Action):
    """Any battery may go from the track to an empty boost slot, which ends maintenance."""

    def __init__(self) -> None:
        super().__init__("slot-battery", "slot battery", "12.1")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_to_chore(table, "slot-battery") if bot.boost == T.NONE else Why.BOOST_SLOT_FULL

    def obstacle_to(self, table: Table, bot: Betabot, position: int) -> Why:
        return Why.OK if position < len(bot.batteries) else Why.NO_SUCH_BATTERY

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for position in range(min(len(bot.batteries), len(self.numbers))):
            self.offer(table, bot, position, legal)

    def perform(self, table: Table, bot: Betabot, position: int) -> None:
        end_stage(table)
        bot.boost = bot.batteries.pop(position)
        log.slot_battery(table, bot.seat, bot.boost, position)


@final
class FinishMaintenance(Action):
    def __init__(self) -> None:
        super().__init__("done", "done", "12.1")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        end_stage(table)
