"""Choose the tank from which the next unit of a cost is paid (6.8)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, stock_of, tank_in
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def _pays(resource: int, owed: int) -> bool:
    return resource == owed or owed == T.ANY_RESOURCE or (owed == T.ANY_CUBE and resource < T.CUBES)


def _first_stock(bot: Betabot, owed: int) -> int:
    for resource in range(T.RESOURCES):
        if _pays(resource, owed):
            for tank in range(T.TANKS):
                if bot.tanks.count(tank, resource) > 0:
                    return stock_of(tank, resource)
    return T.NONE


def _held(bot: Betabot, owed: int) -> int:
    held = bot.tanks.held
    if owed == T.ANY_RESOURCE:
        return sum(held)
    return held[T.CARBON] + held[T.TITANIUM] + held[T.SILICON] if owed == T.ANY_CUBE else held[owed]


@final
class Pay(Action):
    """Its target is a stock: a resource in a tank. When all that could pay must pay, there is nothing to choose."""

    def __init__(self) -> None:
        super().__init__("pay", "pay", "6.8")

    def obstacle_to(self, table: Table, bot: Betabot, stock: int) -> Why:
        step = table.asked()
        if not _pays(resource_in(stock), step.what):
            return Why.NOT_ON_THE_LIST
        if bot.tanks.count(tank_in(stock), resource_in(stock)) == 0:
            return Why.NOT_HELD
        all_must_pay = _held(bot, step.what) == step.count
        return Why.NOTHING_TO_CHOOSE if all_must_pay and stock != _first_stock(bot, step.what) else Why.OK

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for resource in range(T.RESOURCES):
            if _pays(resource, table.asked().what):
                for tank in range(T.TANKS):
                    self.offer(table, bot, stock_of(tank, resource), legal)

    def perform(self, table: Table, bot: Betabot, stock: int) -> None:
        step, tank, resource = table.answered(), tank_in(stock), resource_in(stock)
        held, here = _held(bot, step.what), bot.tanks.count(tank, resource)
        paid = min(step.count, here) if held in (step.count, here) else 1
        bot.tanks.add(tank, resource, -paid)
        log.pay(table, bot.seat, paid, resource, tank)
        if step.count > paid:
            table.push(S.PAY, bot.seat, step.what, step.count - paid)


@final
class PayBattery(Action):
    """Choose the colour of a battery that a cost leaves open."""

    def __init__(self) -> None:
        super().__init__("pay-battery", "pay", "3.14")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if table.asked().what == T.ANY_BATTERY else Why.NOT_ON_THE_LIST

    def obstacle_to(self, table: Table, bot: Betabot, battery: int) -> Why:
        return Why.OK if bot.has(battery) > 0 else Why.NOT_HELD

    def perform(self, table: Table, bot: Betabot, battery: int) -> None:
        owed = table.answered().count
        effects.pay_at_once(table, bot, battery, 1)
        if owed > 1:
            table.push(S.PAY, bot.seat, T.ANY_BATTERY, owed - 1)
