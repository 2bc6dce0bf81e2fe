"""Take a gain: choose a tank for resources, a colour for a cube or battery, or a deck for a card (3.2, 3.6, 3.13)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.draw import obstacle_to_deck
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


def obstacle_to_tank(bot: Betabot, tank: int, resource: int) -> Why:
    if not bot.tanks.suits(tank, resource):
        return Why.WRONG_TANK
    return Why.OK if bot.tanks.room(tank, resource) > 0 else Why.TANK_FULL


def _take_from_gain(table: Table, count: int) -> Step:
    """What is left of the gain is asked about again."""
    step = table.answered()
    if step.count > count:
        table.push(S.GAIN, step.seat, step.what, step.count - count, step.source)
    return step


@final
class Store(Action):
    """As many as fit go in the tank."""

    def __init__(self) -> None:
        super().__init__("store", "store in", "3.2")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if table.asked().what < T.RESOURCES else Why.DECIDE_FIRST

    def obstacle_to(self, table: Table, bot: Betabot, tank: int) -> Why:
        return obstacle_to_tank(bot, tank, table.asked().what)

    def perform(self, table: Table, bot: Betabot, tank: int) -> None:
        count = min(table.asked().count, bot.tanks.room(tank, table.asked().what))
        step = _take_from_gain(table, count)
        effects.put(table, bot, tank, step.what, count, step.source)


@final
class StoreOne(Action):
    """It is offered only where the rest could go elsewhere, or be left."""

    def __init__(self) -> None:
        super().__init__("store-one", "store one in", "3.2")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        step = table.asked()
        if step.what >= T.RESOURCES:
            return Why.DECIDE_FIRST
        if step.count == 1:
            return Why.NOTHING_TO_DIVIDE
        with_room = 0
        for tank in range(T.TANKS):
            if bot.tanks.room(tank, step.what) > 0:
                with_room += 1
        return Why.NOTHING_TO_DIVIDE if with_room == 1 and bot.tanks.fits_without_melting(step.what) else Why.OK

    def obstacle_to(self, table: Table, bot: Betabot, tank: int) -> Why:
        resource = table.asked().what
        return Why.NOTHING_TO_DIVIDE if bot.tanks.room(tank, resource) == 1 else obstacle_to_tank(bot, tank, resource)

    def perform(self, table: Table, bot: Betabot, tank: int) -> None:
        step = _take_from_gain(table, 1)
        effects.put(table, bot, tank, step.what, 1, step.source)


@final
class Leave(Action):
    """A gain may be left when every tank with room would melt."""

    def __init__(self) -> None:
        super().__init__("leave", "leave", "3.13")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        step = table.asked()
        # What the player asked for by name cannot then be left, or asking could go on for ever.
        if step.what >= T.RESOURCES or T.TUNNEL <= step.source < T.CONSOLE or step.source == T.HER_TANK:
            return Why.MUST_TAKE
        return Why.OK if not bot.tanks.fits_without_melting(step.what) and bot.tanks.fits(step.what) else Why.MUST_TAKE

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        step = table.answered()
        log.leave(table, bot.seat, step.count, step.what)


@final
class ChooseColour(Action):
    """Its target is a resource or a battery."""

    def __init__(self) -> None:
        super().__init__("choose", "choose", "3.13")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        what = table.asked().what
        if what == T.ANY_CUBE:
            return Why.OK if bot.tanks.fits(T.CARBON) else Why.NO_ROOM
        if what == T.ANY_BATTERY:
            return Why.OK if bot.has_battery_room() else Why.TRACK_FULL
        return Why.OK if what == T.ANY_RESOURCE else Why.DECIDE_FIRST

    def obstacle_to(self, table: Table, bot: Betabot, goods: int) -> Why:
        if table.asked().what == T.ANY_RESOURCE and goods < T.RESOURCES:
            return Why.OK if bot.tanks.fits(goods) else Why.NO_ROOM
        what = table.asked().what
        listed = goods < T.CUBES if what == T.ANY_CUBE else what == T.ANY_BATTERY and goods >= T.BATTERY
        return Why.OK if listed else Why.NOT_ON_THE_LIST

    def perform(self, table: Table, bot: Betabot, goods: int) -> None:
        _take_from_gain(table, 1)
        log.choose(table, bot.seat, goods)
        table.push(S.GAIN, bot.seat, goods, 1)


@final
class ChooseDeck(Action):
    def __init__(self) -> None:
        super().__init__("draw", "draw", "3.13")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if table.asked().what == T.CARDS else Why.DECIDE_FIRST

    def obstacle_to(self, table: Table, bot: Betabot, deck: int) -> Why:
        return obstacle_to_deck(table, deck)

    def perform(self, table: Table, bot: Betabot, deck: int) -> None:
        _take_from_gain(table, 1)
        effects.draw(table, bot, deck)
