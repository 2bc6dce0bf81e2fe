"""Keeping the tanks and the battery track in order: storing, paying and maintenance."""

from typing import Final

from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT
from odyssey.games.stress_botics.rules import delivery, scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.boost import boosts
from odyssey.games.stress_botics.rules.actions.convert import cubes_per_battery, lava_per_cube
from odyssey.games.stress_botics.rules.actions.deliver import delivery_uses
from odyssey.games.stress_botics.rules.actions.shift import stock_shifted, tank_shifted_to
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, tank_in

_TIDY: Final = 0.01
"""Tidiness only settles ties."""


def melt_worth(prices: Prices, tank: int, resource: int, count: int, bonus: int) -> float:
    """What is won or lost in the melt when resources go into a tank with lava, or lava into one with resources."""
    bot = prices.bot
    if not bot.tanks.would_melt(tank, resource):
        return 0.0
    if resource != T.LAVA:
        return prices.gain(T.LAVA, count + bonus) - prices.gain(resource, count)
    worth = 0.0
    melted = 0
    for other in range(T.RESOURCES):
        if other != T.LAVA and other != T.EXO and bot.tanks.count(tank, other) > 0:
            melted += bot.tanks.count(tank, other)
            worth -= prices.loss(other, bot.tanks.count(tank, other))
    return worth + prices.gain(T.LAVA, count + melted + bonus) - prices.gain(T.LAVA, count)


def is_welcome(prices: Prices, resource: int) -> bool:
    """Whether there is a tank where a resource does more good than harm."""
    worth = prices.gain(resource, 1)
    for tank in range(T.TANKS):
        if prices.bot.tanks.room(tank, resource) > 0 and worth + melt_worth(prices, tank, resource, 1, 0) > 0.0:
            return True
    return False


def _tidiness(bot: Betabot, tank: int, resource: int) -> float:
    """Cubes go under the first slots, where they can pay to keep cards; lava and what is bulky go to the far end."""
    if resource < T.CUBES:
        return _TIDY * ((3 if tank < 2 and bot.tanks.count(tank, resource) == 0 else 0) - tank)
    if resource == T.LAVA:
        return _TIDY * (tank + (8 if bot.tanks.count(tank, T.LAVA) > 0 else 0))
    return _TIDY * (5 if tank == T.HAZARD or tank == 2 else tank)


def store_worth(prices: Prices, action: Action, tank: int, resource: int, count: int) -> float:
    bot = prices.bot
    if action is prices.actions.leave:
        return -prices.gain(resource, count)
    all_of_it = action is prices.actions.store
    stored = min(count, bot.tanks.room(tank, resource)) if all_of_it else 1
    bonus = 0 if bot.melted.has(tank) else 1
    worth = melt_worth(prices, tank, resource, stored, bonus) + _tidiness(bot, tank, resource)
    return worth if all_of_it else worth - 10 * _TIDY


def pay_worth(prices: Prices, tank: int, resource: int) -> float:
    return _TIDY * (tank + prices.bot.tanks.count(tank, resource)) - prices.loss(resource, 1)


def boost_worth(prices: Prices, colour: int) -> float:
    """A battery in the boost slot next round."""
    table, bot, style, first = prices.table, prices.bot, prices.style, prices.first
    if prices.left == 0:
        return 0.0
    worth = 0.0
    if boosts(table, bot, colour, T.MOVE):
        worth = style.slot_move
    if boosts(table, bot, colour, T.MINE):
        worth = max(worth, style.slot_mine)
    if boosts(table, bot, colour, T.CONNECT):
        worth = max(worth, style.slot_connect)
        if first is not None and first.wait == 1 and delivery_uses(table, bot) > 1:
            worth = style.slot_delivery + (first.worth * 0.5 if first.manual or first.ship == ALPHABOT else 0.0)
    return worth


def battery_choice_worth(prices: Prices, colour: int) -> float:
    return prices.gain(T.BATTERY + colour, 1) + 0.1 * boost_worth(prices, colour) / (
        1 + prices.bot.has(T.BATTERY + colour)
    )


def maintenance_worth(prices: Prices, action: Action, target: int) -> float:
    """Steps that come earlier in the phase count for more, since it never goes back."""
    table, bot, actions = prices.table, prices.bot, prices.actions
    if action is actions.shift:
        stock = stock_shifted(target)
        return 100.0 * _shift_worth(prices, tank_in(stock), resource_in(stock), tank_shifted_to(target))
    if action is actions.slot_battery:
        colour = bot.batteries[target]
        return _TIDY * (boost_worth(prices, colour) - prices.loss(T.BATTERY + colour, 1))
    if action is actions.cool:
        return prices.gain(target, 1) - prices.loss(T.LAVA, lava_per_cube(table, bot))
    if action is actions.charge:
        return battery_choice_worth(prices, target) - prices.loss(target, cubes_per_battery(table, bot))
    return 0.0


def _shift_worth(prices: Prices, start: int, resource: int, tank: int) -> float:
    """It shifts to melt at a profit, or to put a cube where it will pay to keep a card in hand."""
    bot = prices.bot
    if bot.tanks.would_melt(tank, resource):
        bonus = 1 if not bot.melted.has(tank) and bot.tanks.room(tank, T.LAVA) > 1 else 0
        if resource == T.LAVA:
            return melt_worth(prices, tank, T.LAVA, 0, bonus) - 0.5
        return prices.gain(T.LAVA, 1 + bonus) - prices.loss(resource, 1) - 0.5
    if (
        resource < T.CUBES
        and tank < 2
        and bot.tanks.count(tank, resource) == 0
        and (start >= 2 or bot.tanks.count(start, resource) > 1)
    ):
        for card in bot.hand.cards:
            for cost in bot.rules.cards[card].keep:
                if cost.amounts[resource] > 0:
                    return 0.1
    return -1.0


def load_worth(prices: Prices, ship: int, action: Action, target: int) -> float:
    """Everything goes, but for what is worth more at home."""
    bot, objective = prices.bot, prices.table.objective_of(ship)
    if action is prices.actions.send:
        return 1.0
    if action is not prices.actions.load_all:
        goods = resource_in(target) if action is prices.actions.load else target
        return 2.0 if _can_spare(prices, goods, 1, objective.points[goods]) else 0.0
    batteries = 0
    for goods in range(T.GOODS):
        count = min(bot.has(goods), objective.room_for(goods, prices.table.cargo))
        batteries += count if goods >= T.BATTERY else 0
        if count > 0 and not _can_spare(
            prices, goods, batteries if goods >= T.BATTERY else count, objective.points[goods]
        ):
            return -1.0
    return 3.0


def _can_spare(prices: Prices, goods: int, count: int, points: int) -> bool:
    """Not the batteries that another delivery must show, nor what fills a part of the secondary objective."""
    bot, rules = prices.bot, prices.table.rules
    if bot.markers <= 1:
        return True
    if (
        goods >= T.BATTERY
        and len(bot.batteries) - count < delivery.batteries_needed(prices.table, bot)
        and prices.future >= 1.0
    ):
        return False
    secondary = rules.secondaries[bot.secondary]
    for part in range(2):
        needed = secondary.needs[part].amounts[goods]
        short = needed - (bot.has(goods) - count)
        if scoring.parts_filled(bot).has(part) and short > 0 and secondary.points[part] > needed * points > 0:
            return prices.future >= 1.0
    return True
