"""Equipping an item (3.11, 9.2, 11.3, 11.5): its price, the discounts, and its slot."""

from . import actions as A
from . import effects, setup
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .pieces import Effect
from .steps import Step
from .table import Table


def price(table: Table, position: int) -> Effect:
    """Before discounts. A damaged Alphabot asks one more cube (11.9)."""
    cost = table.box.items[table.offers[position]].cost
    return cost.plus(T.ANY_CUBE, 1) if position < T.FIRST_SOLD and table.damaged() else cost


def discounts(table: Table, position: int) -> int:
    """How many resources her tank may pay of the standby item, or the server waives of one of its own."""
    if position == T.STANDBY:
        helps = not table.box.base and table.her_batteries[T.TITANIUM] >= table.box.her_discount_from
        return table.box.her_discount if helps else 0
    return 1 if position < T.FIRST_SOLD and table.track_full(T.SILICON) else 0


def options(table: Table, bot: Betabot, first: int, last: int, out: list[int]) -> None:
    """The items at these positions of `table.offers` that the betabot can afford."""
    for position in range(first, last):
        if table.offers[position] != T.NONE:
            tank = table.loose[T.HER_TANK] if position == T.STANDBY else None
            if _affordable(bot, price(table, position), discounts(table, position), tank):
                out.append(table.box.equip_action + table.offers[position])


def _struck(bill: Effect, term: int, tank: tuple[int, ...] | None) -> Effect | None:
    """The bill after one unit is waived or, given her tank, paid from it. None if that cannot be done."""
    if tank is not None and term not in tank:
        return None
    if bill.amounts[term] > 0 and (term < T.RESOURCES or term == T.ANY_CUBE):
        return bill.plus(term, -1)
    if tank is not None and term < T.CUBES and bill.amounts[T.ANY_CUBE] > 0:
        return bill.plus(T.ANY_CUBE, -1)
    return None


def _affordable(bot: Betabot, bill: Effect, strikes: int, tank: tuple[int, ...] | None) -> bool:
    if bot.can_pay(bill):
        return True
    if strikes > 0:
        for term in range(T.ANY_CUBE + 1):
            if _can_strike(bot, bill, term, strikes, tank):
                return True
    return False


def _can_strike(bot: Betabot, bill: Effect, term: int, strikes: int, tank: tuple[int, ...] | None) -> bool:
    rest = _struck(bill, term, tank)
    if rest is None:
        return False
    if tank is not None:
        at = tank.index(term)
        tank = tank[:at] + tank[at + 1 :]
    return _affordable(bot, rest, strikes - 1, tank)


def equip(table: Table, bot: Betabot, item: int) -> None:
    position = table.offers.index(item)
    table.log(N.BUY, bot.seat, item)
    table.push(S.INSTALL, bot.seat, item)
    table.bill = price(table, position)
    table.push(
        S.DISCOUNT, bot.seat, item, discounts(table, position), T.HER_TANK if position == T.STANDBY else T.SUPPLY
    )


def discount_options(table: Table, step: Step, out: list[int]) -> None:
    """Only those that leave a bill which can be paid."""
    bot = table.bots[step.seat]
    tank = table.loose[T.HER_TANK] if step.source == T.HER_TANK else None
    if step.count > 0:
        for term in range(T.ANY_CUBE + 1):
            if _can_strike(bot, table.bill, term, step.count, tank):
                out.append((A.WAIVE if tank is None else A.ALPHABOT_PAYS) + term)
    if (tank is not None or not out) and bot.can_pay(table.bill):
        out.append(A.DONE)


def discount(table: Table, step: Step, action: int) -> None:
    if action == A.DONE:
        effects.charge(table, step.seat, table.bill)
        table.bill = table.box.nothing
        return
    if action < A.ALPHABOT_PAYS:
        rest = _struck(table.bill, action - A.WAIVE, None)
        table.log(N.WAIVE, step.seat, action - A.WAIVE)
    else:
        rest = _struck(table.bill, action - A.ALPHABOT_PAYS, table.loose[T.HER_TANK])
        effects.take_loose(table, T.HER_TANK, action - A.ALPHABOT_PAYS, 1)
        table.log(N.ALPHABOT_PAYS, action - A.ALPHABOT_PAYS, step.seat)
    assert rest is not None
    table.bill = rest
    table.push(S.DISCOUNT, step.seat, step.what, step.count - 1, step.source)


def install_options(table: Table, step: Step, out: list[int]) -> None:
    """Only the first slot holds an advanced item."""
    for slot in range(1 if table.box.items[step.what].advanced else table.box.item_slots):
        out.append(A.INSTALL + slot)


def install(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    slot = action - A.INSTALL
    table.log(N.EQUIP, bot.seat, step.what, slot, bot.items[slot])
    if bot.items[slot] != T.NONE:
        bot.covered = (*bot.covered, bot.items[slot])
    bot.items[slot] = step.what
    bot.count_perks()
    effects.give(table, bot.seat, table.box.items[step.what].on_install)
    position = table.offers.index(step.what)
    if position >= T.FIRST_SOLD:
        source = T.ITEM_BOARD + position - T.FIRST_SOLD
        for resource in range(T.RESOURCES):
            count = effects.count_loose(table, source, resource)
            if count > 0:
                table.push(S.GAIN, bot.seat, resource, count, source)
    table.offers[position] = setup.next_item(table, position)
    if table.offers[position] != T.NONE:
        table.log(N.OFFER, table.offers[position])
