"""Rearrange the tanks in maintenance. Each resource moves once at most, before any conversion (12.1)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.convert import obstacle_to_chore
from odyssey.games.stress_botics.rules.actions.store import obstacle_to_tank
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, stock_of, tank_in
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def shift_of(stock: int, to_tank: int) -> int:
    """A shift's target: a resource in a tank, and the tank that it goes to."""
    return stock * T.TANKS + to_tank


def stock_shifted(shift: int) -> int:
    return shift // T.TANKS


def tank_shifted_to(shift: int) -> int:
    return shift % T.TANKS


def unshifted(table: Table, bot: Betabot, stock: int) -> int:
    """How many of a stock have not yet had their one move."""
    count = bot.tanks.count(tank_in(stock), resource_in(stock))
    if count > 0:
        for shifted in table.shifted:
            if shifted == stock:
                count -= 1
    return count


def _obstacle_to_putting(bot: Betabot, start: int, resource: int, tank: int) -> Why:
    return Why.SAME_TANK if tank == start else obstacle_to_tank(bot, tank, resource)


@final
class Shift(Action):
    def __init__(self) -> None:
        super().__init__("shift", "shift", "12.1")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_to_chore(table, "shift") if table.asked().what == S.REARRANGING else Why.TOO_LATE_TO_SHIFT

    def obstacle_to(self, table: Table, bot: Betabot, shift: int) -> Why:
        stock = stock_shifted(shift)
        if bot.tanks.count(tank_in(stock), resource_in(stock)) == 0:
            return Why.NOT_HELD
        if unshifted(table, bot, stock) <= 0:
            return Why.ALREADY_SHIFTED
        return _obstacle_to_putting(bot, tank_in(stock), resource_in(stock), tank_shifted_to(shift))

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for start in range(T.TANKS):
            for resource in range(T.RESOURCES if bot.tanks.filled[start] > 0 else 0):
                if bot.tanks.held[resource] > 0 and unshifted(table, bot, stock_of(start, resource)) > 0:
                    for tank in range(T.TANKS):
                        if _obstacle_to_putting(bot, start, resource, tank) is Why.OK:
                            legal.append(self.numbers[shift_of(stock_of(start, resource), tank)])

    def perform(self, table: Table, bot: Betabot, shift: int) -> None:
        start, resource, tank = tank_in(stock_shifted(shift)), resource_in(stock_shifted(shift)), tank_shifted_to(shift)
        melts = bot.tanks.would_melt(tank, resource)
        bot.tanks.add(start, resource, -1)
        bot.tanks.add(tank, resource, 1)
        log.shift(table, bot.seat, resource, start, tank)
        shifted = list(table.shifted)
        shifted.append(stock_of(tank, resource))
        if melts:
            effects.melt(table, bot, tank)
            # What has had its move is no freer for having become lava.
            for number in range(len(shifted)):
                if tank_in(shifted[number]) == tank and resource_in(shifted[number]) != T.EXO:
                    shifted[number] = stock_of(tank, T.LAVA)
        table.shifted = tuple(shifted)
