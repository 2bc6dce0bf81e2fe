"""Phase 5: cylindroid activation (12.2, 12.3). Nobody chooses anything."""

from . import alphabot, effects
from . import terms as T
from .betabot import Betabot
from .events import log
from .numbers import Number, Waiver
from .pieces.console import in_range
from .pieces.cylindroid import cylindroid_at
from .table import Table


def activate(table: Table) -> None:
    for place in _places_of(table, T.ARMED):
        _explode(table, place)
    for place in _places_of(table, T.PURPLE):
        _fire(table, place)
    for place in _places_of(table, T.YELLOW):
        _steal(table, place)
    for number in range(len(table.cylindroids)):
        cylindroid = table.cylindroids[number]
        if cylindroid.kind == T.RED:
            table.cylindroids[number] = cylindroid_at(cylindroid.at, T.ARMED)
            log.arms_itself(table, cylindroid.at)
    if table.surfaced():
        return
    for place in range(T.CONSOLE, T.ENTRY):
        if table.free_room(place) <= 0:
            _spread_oldest(table, place)
    if table.elite_at != T.NONE:
        _elite_acts(table)
    alphabot.resolve_ai_card(table, T.AGGRESSIVE_DECK if table.damaged() else T.STANDARD_DECK)


def _places_of(table: Table, kind: int) -> list[int]:
    return [cylindroid.at for cylindroid in table.cylindroids if cylindroid.kind == kind]


def can_harm(table: Table, bot: Betabot) -> bool:
    """7.4"""
    return not table.sheltered(bot) and not table.waives(bot, Waiver.CYLINDROID_HARM)


def exposed(table: Table, place: int) -> list[Betabot]:
    """The betabots that something at this place can hit, in turn order."""
    bots: list[Betabot] = []
    for seat in table.order:
        bot = table.bots[seat]
        if in_range(place, bot.at) and can_harm(table, bot):
            bots.append(bot)
    return bots


def _explode(table: Table, place: int) -> None:
    table.cylindroids.remove(cylindroid_at(place, T.ARMED))
    log.explode(table, place)
    for bot in exposed(table, place):
        effects.damage(table, bot, table.number(bot, Number.BLAST_DAMAGE, table.rules.blast))
    if in_range(place, table.her_place):
        alphabot.damage(table, table.rules.blast_alphabot)


def _fire(table: Table, place: int) -> None:
    bots = exposed(table, place)
    if bots:
        log.laser(table, place, bots[0].seat)
        effects.damage(table, bots[0], table.number(bots[0], Number.LASER_DAMAGE, table.rules.laser))
    elif in_range(place, table.her_place):
        log.laser_alphabot(table, place)
        alphabot.damage(table, table.rules.laser)


def _steal(table: Table, place: int) -> None:
    bots = exposed(table, place)
    if not bots:
        return
    bot = bots[0]
    most = T.CARBON
    for cube in range(T.CUBES):
        if bot.tanks.held[cube] > bot.tanks.held[most]:
            most = cube
    for tank in range(T.TANKS):
        if bot.tanks.count(tank, most) > 0:
            bot.tanks.add(tank, most, -1)
            log.steal(table, place, most, bot.seat, tank)
            return


def _spread_oldest(table: Table, place: int) -> None:
    for cylindroid in table.cylindroids:
        if cylindroid.at == place:
            alphabot.spread(table, cylindroid)
            return


def _elite_acts(table: Table) -> None:
    """It strides from its corner straight onto the hatch, since no cylindroid may stand on an entry space (2.6)."""
    for bot in exposed(table, table.elite_at):
        log.elite_strikes(table, bot.seat)
        effects.damage(table, bot, table.number(bot, Number.ELITE_DAMAGE, table.rules.elite_damage))
    if table.elite_at != T.HATCH:
        table.elite_at = T.HATCH
        log.elite_moves(table, T.HATCH)
