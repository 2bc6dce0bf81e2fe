"""Phase 5: cylindroid activation (12.2, 12.3). Nobody chooses anything."""

from . import alphabot, effects
from . import notes as N
from . import terms as T
from .betabot import Betabot
from .table import Table, in_range


def activate(table: Table) -> None:
    for place in _places_of(table, T.ARMED):
        _explode(table, place)
    for place in _places_of(table, T.PURPLE):
        _fire(table, place)
    for place in _places_of(table, T.YELLOW):
        _steal(table, place)
    for number in range(len(table.cylindroids)):
        if table.cylindroids[number] & 3 == T.RED:
            table.cylindroids[number] += T.ARMED - T.RED
            table.log(N.ARMS_ITSELF, table.cylindroids[number] >> 2)
    if table.surfaced():
        return
    for place in range(T.CONSOLE, T.ENTRY):
        if table.free_room(place) <= 0:
            _spread_oldest(table, place)
    if table.elite_at != T.NONE:
        _elite_acts(table)
    alphabot.resolve_ai_card(table, T.AGGRESSIVE_DECK if table.damaged() else T.STANDARD_DECK)


def _places_of(table: Table, kind: int) -> list[int]:
    return [cylindroid >> 2 for cylindroid in table.cylindroids if cylindroid & 3 == kind]


def exposed(table: Table, place: int) -> list[Betabot]:
    """The betabots that something at this place can hit, in turn order."""
    bots: list[Betabot] = []
    for seat in table.order:
        bot = table.bots[seat]
        if in_range(place, bot.at) and not table.sheltered(bot):
            bots.append(bot)
    return bots


def _explode(table: Table, place: int) -> None:
    table.cylindroids.remove(place * 4 + T.ARMED)
    table.log(N.EXPLODE, place)
    for bot in exposed(table, place):
        effects.damage(table, bot, table.box.blast)
    if in_range(place, table.her_place):
        alphabot.damage(table, table.box.blast_alphabot)


def _fire(table: Table, place: int) -> None:
    bots = exposed(table, place)
    if bots:
        table.log(N.LASER, place, bots[0].seat)
        effects.damage(table, bots[0], table.box.laser)
    elif in_range(place, table.her_place):
        table.log(N.LASER_ALPHABOT, place)
        alphabot.damage(table, table.box.laser)


def _steal(table: Table, place: int) -> None:
    bots = exposed(table, place)
    if not bots:
        return
    bot = bots[0]
    most = T.CARBON
    for cube in range(T.CUBES):
        if bot.held[cube] > bot.held[most]:
            most = cube
    for tank in range(T.TANKS):
        if bot.count(tank, most) > 0:
            bot.add(tank, most, -1)
            table.log(N.STEAL, place, most, bot.seat, tank)
            return


def _spread_oldest(table: Table, place: int) -> None:
    for cylindroid in table.cylindroids:
        if cylindroid >> 2 == place:
            alphabot.spread(table, cylindroid)
            return


def _elite_acts(table: Table) -> None:
    """It strides from its corner straight onto the hatch, since no cylindroid may stand on an entry space (2.6)."""
    for bot in exposed(table, table.elite_at):
        table.log(N.ELITE_STRIKES, bot.seat)
        effects.damage(table, bot, table.box.elite_damage)
    if table.elite_at != T.HATCH:
        table.elite_at = T.HATCH
        table.log(N.ELITE_MOVES, T.HATCH)
