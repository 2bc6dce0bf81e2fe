"""Load what a ship takes, and send it (10.4 to 10.6)."""

from typing import final

from odyssey.games.stress_botics.rules import delivery, effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot, Delivery
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, stock_of, tank_in
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def _room_for(table: Table, goods: int) -> int:
    return table.objective_of(table.asked().what).room_for(goods, table.cargo)


def _load_resource(table: Table, bot: Betabot, tank: int, resource: int, count: int) -> None:
    if count > 0:
        bot.tanks.add(tank, resource, -count)
        table.cargo = tuple(sorted([*table.cargo, *[resource] * count]))
        log.load(table, bot.seat, count, resource, tank)


def _load_battery(table: Table, bot: Betabot, battery: int) -> None:
    bot.remove_battery(battery - T.BATTERY)
    table.cargo = tuple(sorted([*table.cargo, battery]))
    log.load(table, bot.seat, 1, battery, T.NONE)


@final
class Load(Action):
    """Its target is a stock: a resource in a tank."""

    def __init__(self) -> None:
        super().__init__("load", "load", "10.4")

    def obstacle_to(self, table: Table, bot: Betabot, stock: int) -> Why:
        if bot.tanks.count(tank_in(stock), resource_in(stock)) == 0:
            return Why.NOT_HELD
        return Why.OK if _room_for(table, resource_in(stock)) > 0 else Why.NOT_WANTED

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for resource in range(T.RESOURCES):
            for tank in range(T.TANKS):
                self.offer(table, bot, stock_of(tank, resource), legal)

    def perform(self, table: Table, bot: Betabot, stock: int) -> None:
        _load_resource(table, bot, tank_in(stock), resource_in(stock), 1)


@final
class LoadBattery(Action):
    def __init__(self) -> None:
        super().__init__("load-battery", "load", "10.4")

    def obstacle_to(self, table: Table, bot: Betabot, battery: int) -> Why:
        if bot.has(battery) == 0:
            return Why.NOT_HELD
        return Why.OK if _room_for(table, battery) > 0 else Why.NOT_WANTED

    def perform(self, table: Table, bot: Betabot, battery: int) -> None:
        _load_battery(table, bot, battery)


@final
class LoadAll(Action):
    def __init__(self) -> None:
        super().__init__("load-all", "load all", "10.4")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        for goods in range(T.GOODS):
            if bot.has(goods) > 0 and _room_for(table, goods) > 0:
                return Why.OK
        return Why.NOTHING_MORE_TO_LOAD

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        for resource in range(T.RESOURCES):
            for tank in range(T.TANKS):
                _load_resource(
                    table, bot, tank, resource, min(bot.tanks.count(tank, resource), _room_for(table, resource))
                )
        for battery in range(T.BATTERY, T.GOODS):
            for _ in range(min(bot.has(battery), _room_for(table, battery))):
                _load_battery(table, bot, battery)


@final
class Send(Action):
    """It takes a demand, uses up the cargo card, and puts a marker on the ship's space, which gives stress (10.5)."""

    def __init__(self) -> None:
        super().__init__("send", "send", "10.5")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if table.cargo else Why.NOTHING_LOADED

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        ship, letter = table.answered().what, delivery.letter_at(table, bot)
        points = table.objective_of(ship).score(table.cargo)
        bot.deliveries = (*bot.deliveries, Delivery(ship, letter, table.cargo, points))
        bot.cargo_cards = bot.cargo_cards.without(letter)
        bot.markers -= 1
        table.cargo = ()
        table.demands[ship] -= 1
        table.put_marker(ship, letter)
        log.deliver(table, bot.seat, ship, letter, points)
        stresses = table.rules.ships[ship].stresses[letter]
        for seat in table.order:
            if stresses == T.EVERYONE or (stresses == T.YOU) == (seat == bot.seat):
                anyone = table.bots[seat]
                effects.stress(table, anyone, table.number(anyone, Number.MARKER_STRESS, table.rules.marker_stress))
