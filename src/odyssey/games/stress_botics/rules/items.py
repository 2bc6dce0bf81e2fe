"""The price of an item, and the discounts on it (9.2, 11.3, 11.5)."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.table import Table

_RAREST_FIRST: Final = [
    T.EXO,
    T.BETA,
    T.ACID,
    T.GAS,
    T.LAVA,
    T.SILICON,
    T.TITANIUM,
    T.CARBON,
    T.ANY_CUBE,
    T.ANY_RESOURCE,
]


def price(table: Table, position: int, bot: Betabot | None = None) -> Amounts:
    """Before her discounts, for anyone or for one betabot. A damaged Alphabot asks more (11.9)."""
    cost = table.rules.items[table.offers[position]].cost
    if position < T.FIRST_SOLD and table.damaged() and (bot is None or not table.waives(bot, Waiver.DAMAGED_PRICE)):
        cost = cost.joined(table.rules.damaged_price)
    if bot is not None:
        for _ in range(table.number(bot, Number.ITEM_DISCOUNT, 0)):
            cost = _cheapened(bot, cost)
    return cost


def _cheapened(bot: Betabot, cost: Amounts) -> Amounts:
    """A card's discount comes off a resource that the betabot lacks, or else off the rarest (15.4)."""
    for amounts in (bot.lacks(cost), cost):
        for term in _RAREST_FIRST:
            if amounts.amounts[term] > 0:
                return cost.plus(term, -1)
    return cost


def discounts(table: Table, position: int) -> int:
    """How many resources her tank may pay of the standby item, or the server waives of one of its own."""
    if position == T.STANDBY:
        helps = not table.rules.base and table.her_batteries[T.TITANIUM] >= table.rules.her_discount_from
        return min(table.rules.her_discount, len(table.loose[T.HER_TANK])) if helps else 0
    return 1 if position < T.FIRST_SOLD and table.track_full(T.SILICON) else 0


def can_afford(table: Table, bot: Betabot, position: int) -> bool:
    tank = table.loose[T.HER_TANK] if position == T.STANDBY else None
    return _affordable(bot, price(table, position, bot), discounts(table, position), tank)


def struck(bill: Amounts, term: int, tank: tuple[int, ...] | None) -> Amounts | None:
    """The bill after one unit is waived or, given her tank, paid from it. None if that cannot be done."""
    if tank is not None and term not in tank:
        return None
    if bill.amounts[term] > 0 and (term < T.RESOURCES or term == T.ANY_CUBE):
        return bill.plus(term, -1)
    if tank is not None and term < T.CUBES and bill.amounts[T.ANY_CUBE] > 0:
        return bill.plus(T.ANY_CUBE, -1)
    if bill.amounts[T.ANY_RESOURCE] > 0 and (term == T.ANY_CUBE if tank is None else term < T.RESOURCES):
        return bill.plus(T.ANY_RESOURCE, -1)
    return None


def _affordable(bot: Betabot, bill: Amounts, strikes: int, tank: tuple[int, ...] | None) -> bool:
    """Each strike goes to the first thing that the betabot lacks."""
    if bot.can_pay(bill):
        return True
    if strikes == 0:
        return False
    short = bot.lacks(bill).terms[0]
    if tank is None:
        return can_strike(bot, bill, T.ANY_CUBE if short == T.ANY_RESOURCE else short, strikes, None)
    for resource in tank:
        if resource == short or short == T.ANY_RESOURCE or (short == T.ANY_CUBE and resource < T.CUBES):
            return can_strike(bot, bill, resource, strikes, tank)
    return False


def can_strike(bot: Betabot, bill: Amounts, term: int, strikes: int, tank: tuple[int, ...] | None) -> bool:
    """Whether one unit of a term can come off the bill, and leave the rest within the betabot's means."""
    rest = struck(bill, term, tank)
    if rest is None:
        return False
    if tank is not None:
        at = tank.index(term)
        tank = tank[:at] + tank[at + 1 :]
    return _affordable(bot, rest, strikes - 1, tank)


def pick_out(table: Table, bot: Betabot, item: int) -> None:
    """The discounts are chosen, the rest is paid, and the item is installed."""
    position = table.offers.index(item)
    log.buy(table, bot.seat, item)
    table.push(S.INSTALL, bot.seat, item)
    table.bill = price(table, position, bot)
    table.push(
        S.DISCOUNT, bot.seat, item, discounts(table, position), T.HER_TANK if position == T.STANDBY else T.SUPPLY
    )
