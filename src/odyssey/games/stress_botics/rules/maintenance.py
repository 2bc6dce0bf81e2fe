"""Phase 4: maintenance (12.1). Its three stages never go back: rearrange, convert, fill the boost slot."""

from . import actions as A
from . import effects
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .steps import Step
from .table import Table


def options(table: Table, step: Step, out: list[int]) -> None:
    bot = table.bots[step.seat]
    if step.what == S.REARRANGING:
        for tank in range(T.TANKS):
            if bot.filled[tank] > 0:
                _shift_options(table, bot, tank, out)
    if len(bot.batteries) < bot.battery_room():
        for colour in range(T.CUBES):
            if bot.held[colour] >= table.box.cubes_per_battery:
                out.append(A.CHARGE + colour)
    if bot.held[T.LAVA] >= table.box.lava_per_cube:
        for colour in range(T.CUBES):
            out.append(A.COOL + colour)
    if bot.boost == T.NONE:
        for position in range(len(bot.batteries)):
            out.append(A.SLOT_BATTERY + position)
    out.append(A.DONE)


def unshifted(table: Table, bot: Betabot, stock: int) -> int:
    """How many resources, at this index of `bot.stock`, have not yet had their one move."""
    count = bot.stock[stock]
    if count > 0:
        for shifted in table.shifted:
            if shifted == stock:
                count -= 1
    return count


def _shift_options(table: Table, bot: Betabot, tank: int, out: list[int]) -> None:
    for resource in range(T.RESOURCES):
        stock = tank * T.RESOURCES + resource
        if unshifted(table, bot, stock) > 0:
            for other in range(T.TANKS):
                if other != tank and bot.room(other, resource) > 0:
                    out.append(A.SHIFT + stock * T.TANKS + other)


def play(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    if A.SHIFT <= action < A.CHARGE:
        table.pending.append(step)
        _shift(table, bot, (action - A.SHIFT) // T.TANKS, (action - A.SHIFT) % T.TANKS)
        return
    table.shifted = ()
    if action >= A.SLOT_BATTERY:
        bot.boost = bot.batteries.pop(action - A.SLOT_BATTERY)
        table.log(N.SLOT_BATTERY, bot.seat, bot.boost, action - A.SLOT_BATTERY)
    elif action >= A.COOL:
        _convert(table, bot, T.LAVA, table.box.lava_per_cube, action - A.COOL)
    elif action >= A.CHARGE:
        _convert(table, bot, action - A.CHARGE, table.box.cubes_per_battery, T.BATTERY + action - A.CHARGE)


def _shift(table: Table, bot: Betabot, stock: int, tank: int) -> None:
    start, resource = stock // T.RESOURCES, stock % T.RESOURCES
    melts = bot.would_melt(tank, resource)
    bot.add(start, resource, -1)
    bot.add(tank, resource, 1)
    table.log(N.SHIFT, bot.seat, resource, start, tank)
    shifted = list(table.shifted)
    shifted.append(tank * T.RESOURCES + resource)
    if melts:
        effects.melt(table, bot, tank)
        # What has had its move is no freer for having become lava.
        for number in range(len(shifted)):
            if shifted[number] // T.RESOURCES == tank and shifted[number] % T.RESOURCES != T.EXO:
                shifted[number] = tank * T.RESOURCES + T.LAVA
    table.shifted = tuple(shifted)


def _convert(table: Table, bot: Betabot, paid: int, count: int, made: int) -> None:
    table.log(N.CONVERT, bot.seat, made)
    table.push(S.MAINTAIN, bot.seat, S.CONVERTING)
    table.push(S.GAIN, bot.seat, made, 1)
    table.push(S.PAY, bot.seat, paid, count)
