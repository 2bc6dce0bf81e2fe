"""What can happen to a betabot's board (section 3): stress, damage, batteries, and gaining and paying resources."""

from . import actions as A
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .pieces import Effect
from .steps import Step
from .table import Table


def stress(table: Table, bot: Betabot, amount: int) -> None:
    if amount > 0:
        bot.stress += amount
        table.log(N.STRESS, bot.seat, amount, bot.stress)


def calm(table: Table, bot: Betabot, amount: int) -> None:
    """Stress never drops below 0 (1.3)."""
    lost = min(amount, bot.stress)
    if lost > 0:
        bot.stress -= lost
        table.log(N.CALM, bot.seat, lost, bot.stress)


def damage(table: Table, bot: Betabot, amount: int) -> None:
    """Damage beyond the last shield becomes stress (3.10)."""
    amount -= bot.perks[T.ARMOUR]
    absorbed = min(amount, bot.shields)
    lose_shields(table, bot, absorbed)
    stress(table, bot, amount - absorbed)


def lose_shields(table: Table, bot: Betabot, amount: int) -> None:
    """Batteries that the shields no longer cover are lost from the top (3.8)."""
    if amount > 0:
        bot.shields -= amount
        table.log(N.DAMAGE, bot.seat, amount, bot.shields)
        while len(bot.batteries) > bot.battery_room():
            table.log(N.BATTERY_LOST, bot.seat, bot.batteries.pop())


def remove_battery(bot: Betabot, colour: int) -> None:
    """The highest of that colour leaves the track."""
    position = len(bot.batteries) - 1
    while bot.batteries[position] != colour:
        position -= 1
    bot.batteries.pop(position)


def put(table: Table, bot: Betabot, tank: int, resource: int, count: int, source: int) -> None:
    """Resources that fit leave their source and go into a tank, where lava may melt them or be what melts."""
    melts = bot.would_melt(tank, resource)
    bot.add(tank, resource, count)
    table.log(N.STORE, bot.seat, count, resource, tank)
    if melts:
        melt(table, bot, tank)
    if source == T.CORE:
        table.core_lava -= count
        if table.core_lava == 0:
            ticks = table.box.planet.ticks
            table.core_side = 1
            table.core_tick = table.core_tick * ticks[1] // ticks[0]
            table.log(N.CORE_FLIPS, table.core_tick)
    elif source != T.SUPPLY:
        take_loose(table, source, resource, count)
        if T.TUNNEL <= source < T.VAULT and not table.loose[source]:
            table.log(N.UNLOCK, source)


def melt(table: Table, bot: Betabot, tank: int) -> None:
    """All but exomatter becomes lava, with one bonus lava a turn if there is room (3.4, 3.5)."""
    melted = 0
    for resource in range(T.RESOURCES):
        if resource != T.LAVA and resource != T.EXO:
            count = bot.count(tank, resource)
            bot.add(tank, resource, -count)
            melted += count
    bot.add(tank, T.LAVA, melted)
    bonus = 0
    if table.phase == T.ACTIONS and not bot.melted >> tank & 1:
        bonus = min(1, bot.room(tank, T.LAVA))
        bot.melted |= bonus << tank
        bot.add(tank, T.LAVA, bonus)
    table.log(N.MELT, bot.seat, melted, tank, bonus)


def add_loose(table: Table, source: int, resource: int) -> None:
    table.loose[source] = tuple(sorted([*table.loose[source], resource]))


def take_loose(table: Table, source: int, resource: int, count: int) -> None:
    left = list(table.loose[source])
    for _ in range(count):
        left.remove(resource)
    table.loose[source] = tuple(left)


def count_loose(table: Table, source: int, resource: int) -> int:
    found = 0
    for lying in table.loose[source]:
        if lying == resource:
            found += 1
    return found


# Gains


def give(table: Table, seat: int, gain: Effect) -> None:
    """Stack a gain, to be taken term by term. Shields come first, since they make room for batteries."""
    for position in range(len(gain.terms) - 1, -1, -1):
        term = gain.terms[position]
        if term != T.SHIELDS:
            table.push(S.GAIN, seat, term, gain.amounts[term])
    if gain.amounts[T.SHIELDS] > 0:
        table.push(S.GAIN, seat, T.SHIELDS, gain.amounts[T.SHIELDS])


def give_at_once(table: Table, bot: Betabot, gain: Effect) -> None:
    """A gain when nobody chooses: resources go to the first tank where they fit without a melt (12.2)."""
    receive(table, bot, T.SHIELDS, gain.amounts[T.SHIELDS])
    for term in gain.terms:
        left = gain.amounts[term]
        if term < T.RESOURCES:
            for position in range(T.TANKS):
                tank = (position + T.HAZARD) % T.TANKS
                count = min(left, bot.room(tank, term))
                if count > 0 and not bot.would_melt(tank, term):
                    put(table, bot, tank, term, count, T.SUPPLY)
                    left -= count
            if left > 0:
                table.log(N.NO_ROOM, bot.seat, term, left)
        elif term != T.SHIELDS:
            receive(table, bot, term, left)


def receive(table: Table, bot: Betabot, term: int, count: int) -> None:
    """Take a term that needs no choice, or go without one for which there is no choice left."""
    if term == T.SHIELDS:
        regained = min(count, table.box.full_shields - bot.shields)
        if regained > 0:
            bot.shields += regained
            table.log(N.SHIELDS, bot.seat, regained, bot.shields)
    elif term == T.CALM:
        calm(table, bot, count)
    elif term == T.STRESS:
        stress(table, bot, count)
    elif term == T.DAMAGE:
        damage(table, bot, count)
    elif term != T.CARDS:
        while T.BATTERY <= term < T.GOODS and count > 0 and len(bot.batteries) < bot.battery_room():
            bot.batteries.append(term - T.BATTERY)
            table.log(N.BATTERY, bot.seat, term - T.BATTERY)
            count -= 1
        if count > 0:
            table.log(N.NO_ROOM, bot.seat, term, count)


def gain_options(table: Table, step: Step, out: list[int]) -> None:
    bot = table.bots[step.seat]
    if step.what < T.RESOURCES:
        _store_options(bot, step, out)
    elif step.what == T.ANY_CUBE:
        if bot.fits(T.CARBON):
            for cube in range(T.CUBES):
                out.append(A.CHOOSE + cube)
    elif step.what == T.ANY_BATTERY:
        if len(bot.batteries) < bot.battery_room():
            for colour in range(T.CUBES):
                out.append(A.CHOOSE + T.BATTERY + colour)
    elif step.what == T.CARDS:
        draw_options(table, 0, out)


def _store_options(bot: Betabot, step: Step, out: list[int]) -> None:
    can_avoid_melt = False
    for tank in range(T.TANKS):
        if bot.room(tank, step.what) > 0:
            out.append(A.STORE + tank)
            can_avoid_melt = can_avoid_melt or not bot.would_melt(tank, step.what)
    tanks = len(out)
    if step.count > 1 and (tanks > 1 or not can_avoid_melt):
        for position in range(tanks):
            tank = out[position] - A.STORE
            if bot.room(tank, step.what) > 1:
                out.append(A.STORE_ONE + tank)
    # What the player asked for by name cannot then be left, or asking could go on for ever.
    asked_for = T.TUNNEL <= step.source < T.CONSOLE or step.source == T.HER_TANK
    if tanks > 0 and not can_avoid_melt and not asked_for:
        out.append(A.LEAVE)


def take_gain(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    taken = 1
    if action == A.LEAVE:
        table.log(N.LEAVE, bot.seat, step.count, step.what)
        return
    if A.STORE <= action < A.STORE_ONE:
        taken = min(step.count, bot.room(action - A.STORE, step.what))
    if step.count > taken:
        table.push(S.GAIN, step.seat, step.what, step.count - taken, step.source)
    if step.what == T.CARDS:
        draw(table, bot, action - A.DRAW)
    elif action >= A.CHOOSE:
        table.log(N.CHOOSE, bot.seat, action - A.CHOOSE)
        table.push(S.GAIN, step.seat, action - A.CHOOSE, 1)
    else:
        put(table, bot, (action - A.STORE) % T.TANKS, step.what, taken, step.source)


# Action cards


def draw_options(table: Table, drawn_from: int, out: list[int]) -> None:
    for deck in range(table.box.action_decks):
        if table.decks[deck] and not drawn_from >> deck & 1:
            out.append(A.DRAW + deck)


def draw(table: Table, bot: Betabot, deck: int) -> None:
    """An empty deck gives nothing (5.4)."""
    cards = table.decks[deck]
    if cards:
        card = cards.pop(0)
        bot.hand.append(card)
        table.log(N.DRAW, bot.seat, card, cards[0] if cards else T.NONE)


def discard(table: Table, bot: Betabot, card: int) -> None:
    table.decks[table.box.cards[card].action].append(card)
    table.log(N.DISCARD, bot.seat, card)


# Costs


def charge(table: Table, seat: int, cost: Effect) -> None:
    """Stack a cost that can be paid. Named cubes go before any cube, and batteries before shields."""
    for position in range(len(cost.terms) - 1, -1, -1):
        term = cost.terms[position]
        table.push(S.PAY, seat, term, cost.amounts[term])


def pay_options(table: Table, step: Step, out: list[int]) -> None:
    """Where the next unit can come from. When all that could pay must pay, there is nothing to choose."""
    bot = table.bots[step.seat]
    if step.what >= T.RESOURCES and step.what != T.ANY_CUBE:
        return
    first, last = (0, T.CUBES) if step.what == T.ANY_CUBE else (step.what, step.what + 1)
    held = 0
    for resource in range(first, last):
        held += bot.held[resource]
    for resource in range(first, last):
        for tank in range(T.TANKS):
            if bot.count(tank, resource) > 0:
                out.append(A.PAY + tank * T.RESOURCES + resource)
                if held == step.count:
                    return


def pay(table: Table, step: Step, action: int, only_way: bool) -> None:
    bot = table.bots[step.seat]
    tank, resource = (action - A.PAY) // T.RESOURCES, (action - A.PAY) % T.RESOURCES
    paid = min(step.count, bot.count(tank, resource)) if only_way else 1
    bot.add(tank, resource, -paid)
    table.log(N.PAY, bot.seat, paid, resource, tank)
    if step.count > paid:
        table.push(S.PAY, step.seat, step.what, step.count - paid)


def pay_at_once(table: Table, bot: Betabot, term: int, count: int) -> None:
    """Pay a term that comes from no tank."""
    if term == T.STRESS:
        stress(table, bot, count)
    elif term == T.SHIELDS:
        lose_shields(table, bot, count)
    else:
        for _ in range(count):
            remove_battery(bot, term - T.BATTERY)
            table.log(N.PAY_BATTERY, bot.seat, term - T.BATTERY)
