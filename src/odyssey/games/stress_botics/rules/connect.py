"""Connect (section 9): its seven uses."""

from . import actions as A
from . import delivery, effects, items, mine
from . import notes as N
from . import terms as T
from .betabot import Betabot
from .pieces import Offer
from .table import Table, in_range


def offers_at(table: Table, place: int) -> list[Offer]:
    """What a production vault or the flipped core can produce."""
    if T.VAULT <= place < T.CONSOLE:
        return table.box.vaults[place - T.VAULT].offers[table.side_of(place)]
    return table.box.core_offers if place == T.CORE and table.core_side == 1 else []


def options(table: Table, bot: Betabot, uses: int, out: list[int]) -> None:
    if table.cylindroids_at(bot.at) == 0:
        offers = offers_at(table, bot.at)
        for number in range(len(offers)):
            if bot.can_pay(offers[number].cost):
                out.append(A.PRODUCE + number)
        if T.VAULT <= bot.at < T.CONSOLE and table.box.vaults[bot.at - T.VAULT].sells_items:
            items.options(table, bot, T.FIRST_SOLD, len(table.offers), out)
    for slot in range(len(bot.items)):
        if bot.items[slot] != T.NONE:
            offer = table.box.items[bot.items[slot]].connect
            if offer is not None and bot.can_pay(offer.cost):
                out.append(A.ACTIVATE + slot)
    for cylindroid in table.cylindroids:
        kind = cylindroid & 3
        if (kind == T.RED or kind == T.ARMED) and in_range(bot.at, cylindroid >> 2):
            _add_once(out, (A.ARM if kind == T.RED else A.DISARM) + (cylindroid >> 2) - T.VAULT)
    if bot.at >= T.CONSOLE:
        for place in table.boxes:
            if in_range(bot.at, place):
                _add_once(out, A.OPEN_BOX + place - T.CONSOLE)
        if mine.can_work_hatch(table, bot, T.CONNECT):
            out.append(A.WORK_HATCH)
    elif uses >= 2 and T.MANUAL <= bot.at < T.AUTOMATIC:
        delivery.ship_options(table, bot, out)
        if table.surfaced() and bot.at == table.her_place and table.delivered_by == T.NONE and bot.markers > 0:
            out.append(A.DELIVER_ALPHABOT)


def _add_once(out: list[int], action: int) -> None:
    if action not in out:
        out.append(action)


def play(table: Table, bot: Betabot, action: int) -> None:
    table.uses -= 2 if action >= A.DELIVER else 1
    if action < A.ACTIVATE:
        table.log(N.PRODUCE, bot.seat, bot.at, action - A.PRODUCE)
        _take_offer(table, bot, offers_at(table, bot.at)[action - A.PRODUCE])
    elif action < A.ARM:
        item = bot.items[action - A.ACTIVATE]
        offer = table.box.items[item].connect
        assert offer is not None
        table.log(N.ACTIVATE, bot.seat, item)
        _take_offer(table, bot, offer)
    elif action < A.DISARM:
        _switch(table, bot, T.VAULT + action - A.ARM, T.RED, T.ARMED)
    elif action < A.OPEN_BOX:
        _switch(table, bot, T.VAULT + action - A.DISARM, T.ARMED, T.RED)
    elif action < A.WORK_HATCH:
        place = T.CONSOLE + action - A.OPEN_BOX
        table.boxes.remove(place)
        card = table.turn_up(T.BOX_DECK)
        table.log(N.OPEN_BOX, bot.seat, place, card)
        effects.give(table, bot.seat, table.box.box_cards[card])
    elif action == A.WORK_HATCH:
        mine.work_hatch(table, bot)
    elif action < A.DELIVER_ALPHABOT:
        delivery.begin(table, bot, action - A.DELIVER)
    else:
        bot.markers -= 1
        table.delivered_by = bot.seat
        table.log(N.DELIVER_ALPHABOT, bot.seat, table.box.alphabot_points)


def _take_offer(table: Table, bot: Betabot, offer: Offer) -> None:
    # The cost goes on the stack last, and so is paid first.
    effects.give(table, bot.seat, offer.gain)
    effects.charge(table, bot.seat, offer.cost)


def _switch(table: Table, bot: Betabot, place: int, was: int, now: int) -> None:
    table.cylindroids[table.cylindroids.index(place * 4 + was)] = place * 4 + now
    table.log(N.ARM if now == T.ARMED else N.DISARM, bot.seat, place)
