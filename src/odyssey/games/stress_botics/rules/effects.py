"""What can happen to a betabot's board (section 3): stress, damage, batteries, and gaining and paying resources."""

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules import triggers
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY
from odyssey.games.stress_botics.rules.table import Table


def stress_from(table: Table, bot: Betabot, amount: int) -> int:
    """What one cause of so much stress gives this betabot."""
    return table.number(bot, Number.STRESS_GAINED, amount) if amount > 0 else 0


def relief_from(table: Table, bot: Betabot, amount: int) -> int:
    """Stress never drops below 0 (1.3)."""
    return min(table.number(bot, Number.STRESS_LOST, amount), bot.stress) if amount > 0 else 0


def stress(table: Table, bot: Betabot, amount: int) -> None:
    gained = stress_from(table, bot, amount)
    if gained > 0:
        bot.stress += gained
        log.stress(table, bot.seat, gained, bot.stress)


def calm(table: Table, bot: Betabot, amount: int) -> None:
    lost = relief_from(table, bot, amount)
    if lost > 0:
        bot.stress -= lost
        log.calm(table, bot.seat, lost, bot.stress)


def score(table: Table, bot: Betabot, points: int) -> None:
    """Points that an ability gives or takes at once."""
    if points != 0:
        bot.bonus += points
        log.points(table, bot.seat, points)


def damage(table: Table, bot: Betabot, amount: int) -> None:
    """Damage beyond the last shield becomes stress (3.10)."""
    if amount > 0:
        amount -= table.number(bot, Number.ARMOUR, 0)
        absorbed = min(amount, bot.shields)
        lose_shields(table, bot, absorbed)
        stress(table, bot, amount - absorbed)


def lose_shields(table: Table, bot: Betabot, amount: int) -> None:
    """Batteries that the shields no longer cover are lost from the top (3.8)."""
    amount = min(amount, bot.shields)
    if amount > 0:
        bot.shields -= amount
        log.damage(table, bot.seat, amount, bot.shields)
        while len(bot.batteries) > bot.battery_room() and not table.waives(bot, Waiver.BATTERY_LOSS):
            log.battery_lost(table, bot.seat, bot.batteries.pop())


def put(table: Table, bot: Betabot, tank: int, resource: int, count: int, source: int) -> None:
    """Resources that fit leave their source and go into a tank, where lava may melt them or be what melts."""
    melts = bot.tanks.would_melt(tank, resource)
    bot.tanks.add(tank, resource, count)
    log.store(table, bot.seat, count, resource, tank)
    if melts:
        melt(table, bot, tank)
    if source == T.CORE:
        table.core_lava -= count
        if table.core_lava == 0:
            ticks = table.rules.planet.ticks
            table.core_side = 1
            table.core_tick = table.core_tick * ticks[1] // ticks[0]
            table.redraw_map()
            log.core_flips(table, table.core_tick)
    elif source != T.SUPPLY:
        table.take_loose(source, resource, count)
        if T.TUNNEL <= source < T.VAULT and not table.loose[source]:
            table.redraw_map()
            log.unlock(table, source)


def melt(table: Table, bot: Betabot, tank: int) -> None:
    """All but exomatter becomes lava, with one bonus lava for the whole gain if there is room (3.4, 3.5)."""
    melted = bot.tanks.melt(tank)
    bonus = 0
    if not bot.melted.has(tank):
        bonus = min(table.number(bot, Number.BONUS_LAVA, 1), bot.tanks.room(tank, T.LAVA))
        if bonus > 0:
            bot.melted = bot.melted.plus(tank)
        bot.tanks.add(tank, T.LAVA, bonus)
    log.melt(table, bot.seat, melted, tank, bonus)


# Gains


def begin_gain(table: Table, bot: Betabot) -> None:
    """One melt is all that one gain, or one maintenance, puts into one tank (3.5)."""
    table.picking_up = False
    if table.phase != T.MAINTENANCE:
        bot.melted = EMPTY


def give(table: Table, seat: int, gain: Amounts) -> None:
    """Stack a gain, to be taken term by term. Shields come first, since they make room for batteries."""
    begin_gain(table, table.bots[seat])
    for position in range(len(gain.terms) - 1, -1, -1):
        term = gain.terms[position]
        if term != T.SHIELDS:
            table.push(S.GAIN, seat, term, gain.amounts[term])
    if gain.amounts[T.SHIELDS] > 0:
        table.push(S.GAIN, seat, T.SHIELDS, gain.amounts[T.SHIELDS])


def give_at_once(table: Table, bot: Betabot, gain: Amounts) -> None:
    """A gain when nobody chooses: resources go to the first tank where they fit without a melt (12.2)."""
    receive(table, bot, T.SHIELDS, gain.amounts[T.SHIELDS])
    for term in gain.terms:
        left = gain.amounts[term]
        if term < T.RESOURCES:
            for position in range(T.TANKS):
                tank = (position + T.HAZARD) % T.TANKS
                count = min(left, bot.tanks.room(tank, term))
                if count > 0 and not bot.tanks.would_melt(tank, term):
                    put(table, bot, tank, term, count, T.SUPPLY)
                    left -= count
            if left > 0:
                log.no_room(table, bot.seat, term, left)
        elif term != T.SHIELDS:
            receive(table, bot, term, left)


def receive(table: Table, bot: Betabot, term: int, count: int) -> None:
    """Take a term that needs no choice, or go without one for which there is no choice left."""
    if term == T.SHIELDS:
        regained = min(
            table.number(bot, Number.SHIELDS_REGAINED, count) if count > 0 else 0,
            bot.full_shields - bot.shields,
        )
        if regained > 0:
            bot.shields += regained
            log.shields(table, bot.seat, regained, bot.shields)
    elif term == T.CALM:
        calm(table, bot, count)
    elif term == T.STRESS:
        stress(table, bot, count)
    elif term == T.DAMAGE:
        damage(table, bot, count)
    elif term != T.CARDS:
        while T.BATTERY <= term < T.GOODS and count > 0 and bot.has_battery_room():
            bot.batteries.append(term - T.BATTERY)
            log.battery(table, bot.seat, term - T.BATTERY)
            count -= 1
        if count > 0:
            log.no_room(table, bot.seat, term, count)


def trade(table: Table, seat: int, cost: Amounts, gain: Amounts) -> None:
    """The cost goes on the stack last, and so is paid first."""
    give(table, seat, gain)
    charge(table, seat, cost)


# Action cards


def draw(table: Table, bot: Betabot, deck: int) -> None:
    """An empty deck gives nothing (5.4)."""
    cards = table.decks[deck]
    if cards:
        card = cards.pop(0)
        bot.hand.add(card)
        log.draw(table, bot.seat, card, cards[0] if cards else T.NONE)


def demand_cards(table: Table, bot: Betabot, count: int) -> None:
    """The betabot will discard so many, or all that it has."""
    if bot.hand:
        table.push(S.DISCARD, bot.seat, 0, min(count, len(bot.hand)))


def discard(table: Table, bot: Betabot, card: int) -> None:
    table.decks[table.rules.cards[card].action].append(card)
    log.discard(table, bot.seat, card)


# Box cards


def receive_box_card(table: Table, bot: Betabot, card: int) -> None:
    """9.1, 15.2"""
    box = table.rules.box_cards[card]
    if box.is_kept:
        bot.kept = (*bot.kept, card)
    give(table, bot.seat, box.gain)
    triggers.bring_into_play(table, box.abilities, [bot.seat])


# Costs


def charge(table: Table, seat: int, cost: Amounts) -> None:
    """Stack a cost that can be paid. Named cubes go before any cube, and batteries before shields."""
    for position in range(len(cost.terms) - 1, -1, -1):
        term = cost.terms[position]
        table.push(S.PAY, seat, term, cost.amounts[term])


def pay_at_once(table: Table, bot: Betabot, term: int, count: int) -> None:
    """Pay a term that comes from no tank."""
    if term == T.STRESS:
        stress(table, bot, count)
    elif term == T.SHIELDS:
        lose_shields(table, bot, count)
    elif T.BATTERY <= term < T.GOODS:
        for _ in range(min(count, bot.has(term))):
            bot.remove_battery(term - T.BATTERY)
            log.pay_battery(table, bot.seat, term - T.BATTERY)
