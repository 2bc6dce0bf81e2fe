"""Phase 5: cylindroid activation (12.2, 12.3). The edition says what each kind does, and nobody chooses."""

from typing import Final

from odyssey.games.stress_botics.rules import alphabot, effects, triggers
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.cards import Behaviour
from odyssey.games.stress_botics.rules.pieces.console import in_range, next_clockwise, spaces_apart
from odyssey.games.stress_botics.rules.pieces.cylindroid import Cylindroid, cylindroid_at
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import CYLINDROID_IDS, TERM_IDS, THING_IDS

_ACROSS_THE_CONSOLE: Final = 5
"""A pathway counts as further than any two spaces of the console are apart."""


def activate(table: Table) -> None:
    for step in table.rules.activation:
        if step in CYLINDROID_IDS:
            kind = CYLINDROID_IDS.index(step)
            let_act(table, [cylindroid for cylindroid in table.cylindroids if cylindroid.kind == kind])
        elif table.surfaced():
            continue
        elif step == "spread":
            for place in range(T.CONSOLE, T.ENTRY):
                if table.free_room(place) <= 0:
                    _spread_oldest(table, place)
        elif step == "alphabot":
            alphabot.resolve_ai_card(table, T.AGGRESSIVE_DECK if table.aggressive else T.STANDARD_DECK)
        elif table.elite_at != T.NONE:
            _elite_acts(table)


def let_act(table: Table, cylindroids: list[Cylindroid]) -> None:
    for cylindroid in cylindroids:
        kind, how = cylindroid.kind, table.rules.behaviours[cylindroid.kind]
        if kind == T.ARMED:
            log.explode(table, cylindroid.at)
        place = _act(table, kind, cylindroid.at, how)
        number = table.cylindroids.index(cylindroid)
        table.cylindroids[number] = cylindroid_at(place, T.ARMED if how.then == "arms" else kind)
        if how.then == "arms":
            log.arms_itself(table, place)
        elif how.then == "leaves":
            del table.cylindroids[number]
            if kind != T.ARMED:
                log.destroyed(table, kind, place)


def _elite_acts(table: Table) -> None:
    how = table.rules.behaviours[T.ELITE]
    table.elite_at = _act(table, T.ELITE, table.elite_at, how)
    if how.then == "leaves":
        log.destroyed(table, T.ELITE, table.elite_at)
        table.elite_at, table.elite_hits = T.NONE, 0


def _act(table: Table, kind: int, place: int, how: Behaviour) -> int:
    """Gives where it then stands."""
    bots = victims(table, kind, place)
    for bot in bots:
        _strike(table, kind, place, how, bot)
    minds_her = how.hits_alphabot == "always" or (how.hits_alphabot == "otherwise" and not bots)
    if minds_her and in_range(place, table.her_place, how.range):
        if kind == T.PURPLE:
            log.laser_alphabot(table, place)
        alphabot.damage(table, how.to_alphabot)
    if how.steals != "nothing" and how.steals_from == "betabots":
        for bot in bots:
            _rob(table, kind, place, how, bot)
    elif how.steals != "nothing":
        _loot(table, kind, place, how)
    stays = how.walks_toward == "nowhere" or (how.walks == "otherwise" and bool(bots))
    goal = place if stays else _next_step(table, kind, place, how)
    if goal != place and kind == T.ELITE:
        log.elite_moves(table, goal)
    elif goal != place:
        log.walk(table, kind, place, goal)
    return goal


# Whom it hits


def can_harm(table: Table, bot: Betabot) -> bool:
    """7.4"""
    return not table.sheltered(bot) and not table.waives(bot, Waiver.CYLINDROID_HARM)


def exposed(table: Table, place: int, reach: int = 1) -> list[Betabot]:
    """The betabots that something at this place can hit, in turn order."""
    bots: list[Betabot] = []
    for seat in table.order:
        bot = table.bots[seat]
        if in_range(place, bot.at, reach) and can_harm(table, bot):
            bots.append(bot)
    return bots


def victims(table: Table, kind: int, place: int) -> list[Betabot]:
    how = table.rules.behaviours[kind]
    bots = exposed(table, place, how.range)
    if how.targets == "everyone" or not bots:
        return bots
    if how.targets == "nobody":
        return []
    chosen = bots[-1] if how.targets == "last" else bots[0]
    for bot in bots:
        if _appeal(how.targets, place, bot) > _appeal(how.targets, place, chosen):
            chosen = bot
    return [chosen]


def _appeal(targets: str, place: int, bot: Betabot) -> int:
    """The betabot with the most is picked, and of equals the first in turn order."""
    if targets == "most-stressed" or targets == "least-stressed":
        return bot.stress if targets == "most-stressed" else -bot.stress
    if targets == "most-shields" or targets == "fewest-shields":
        return bot.shields if targets == "most-shields" else -bot.shields
    if targets == "most-batteries":
        return len(bot.batteries)
    if targets == "most-resources":
        return sum([bot.has(resource) for resource in range(T.RESOURCES)])
    if targets == "nearest" and bot.at != place:
        return -spaces_apart(place, bot.at)
    return 0


def damage_to(table: Table, bot: Betabot, kind: int) -> int:
    return softened(table, bot, kind, table.rules.behaviours[kind].damage)


def softened(table: Table, bot: Betabot, kind: int, damage: int) -> int:
    """What a cylindroid's damage comes to, with the betabot's cards."""
    if kind == T.ARMED:
        damage = table.number(bot, Number.BLAST_DAMAGE, damage)
    elif kind == T.PURPLE:
        damage = table.number(bot, Number.LASER_DAMAGE, damage)
    elif kind == T.ELITE:
        damage = table.number(bot, Number.ELITE_DAMAGE, damage)
    return table.number(bot, Number.CYLINDROID_DAMAGE, damage) if damage > 0 else 0


def _strike(table: Table, kind: int, place: int, how: Behaviour, bot: Betabot) -> None:
    if how.damage == 0 and how.stress == 0:
        return
    if kind == T.PURPLE:
        log.laser(table, place, bot.seat)
    elif kind == T.ELITE:
        log.elite_strikes(table, bot.seat)
    elif kind != T.ARMED:
        log.strike(table, bot.seat, kind, place)
    effects.damage(table, bot, damage_to(table, bot, kind))
    effects.stress(table, bot, how.stress)
    triggers.set_off(table, "hit", bot.seat, T.NONE, THING_IDS[kind])
    if table.lapsing:
        table.let_lapse()


# What it steals


def _rob(table: Table, kind: int, place: int, how: Behaviour, bot: Betabot) -> None:
    if how.steals == "battery":
        goods = T.BATTERY + bot.batteries[-1] if bot.batteries else T.NONE
    else:
        goods = bot.tanks.most_held(T.CUBES if how.steals == "cube" else T.RESOURCES)
    if goods == T.NONE or table.waives(bot, Waiver.THEFT):
        return
    if goods >= T.BATTERY:
        bot.batteries.pop()
        log.rob(table, bot.seat, kind, place, goods)
    else:
        tank = bot.tanks.first_with(goods)
        bot.tanks.add(tank, goods, -1)
        if kind == T.YELLOW:
            log.steal(table, place, goods, bot.seat, tank)
        else:
            log.rob(table, bot.seat, kind, place, goods)
    triggers.set_off(table, "robbed", bot.seat, T.NONE, TERM_IDS[goods])


def _loot(table: Table, kind: int, place: int, how: Behaviour) -> None:
    if how.steals_from == "alphabot":
        sources = [T.HER_TANK] if in_range(place, table.her_place, how.range) else []
    else:
        by_distance = sorted([(_distance(table, place, vault), vault) for vault in range(T.VAULT, T.CONSOLE)])
        sources = [pair[1] for pair in by_distance]
    for source in sources:
        counts = [table.count_loose(source, one) for one in range(T.CUBES if how.steals == "cube" else T.RESOURCES)]
        if max(counts) > 0:
            table.take_loose(source, counts.index(max(counts)), 1)
            log.loot(table, kind, source, counts.index(max(counts)))
            return


# Where it goes


def _distance(table: Table, one: int, other: int) -> int:
    if one >= T.CONSOLE and other >= T.CONSOLE:
        return spaces_apart(table.her_place if one > T.HATCH else one, table.her_place if other > T.HATCH else other)
    return _ACROSS_THE_CONSOLE * table.routes.free[table.space_of(one)][table.space_of(other)]


def _next_step(table: Table, kind: int, start: int, how: Behaviour) -> int:
    """To the nearest space where it can stand that is nearer to its goal. No cylindroid stands on an entry (2.6)."""
    if how.walks_toward == "clockwise":
        corner = next_clockwise(start)
        return corner if T.CONSOLE <= start < T.ENTRY and corner in _standing_room(table, kind) else start
    if how.walks_toward == "betabot":
        goal = min([(_distance(table, start, table.bots[seat].at), table.bots[seat].at) for seat in table.order])[1]
    elif how.walks_toward == "hatch" and table.surfaced():
        return start
    else:
        goal = T.HATCH if how.walks_toward == "hatch" else table.her_place
    ways = [
        (_distance(table, start, place), _distance(table, place, goal), place)
        for place in _standing_room(table, kind)
        if _distance(table, place, goal) < _distance(table, start, goal)
    ]
    return min(ways)[2] if ways else start


def _standing_room(table: Table, kind: int) -> list[int]:
    corners = [] if table.surfaced() else [place for place in range(T.CONSOLE, T.ENTRY) if table.free_room(place) > 0]
    if kind == T.ELITE:
        return [*corners, T.HATCH]
    vaults = [place for place in range(T.VAULT, T.CONSOLE) if place not in table.routes.closed]
    return corners + [place for place in vaults if table.cylindroids_at(place) < table.rules.vault_cylindroids]


def _spread_oldest(table: Table, place: int) -> None:
    for cylindroid in table.cylindroids:
        if cylindroid.at == place:
            alphabot.spread(table, cylindroid)
            return
