"""Interact (11.1 to 11.5): the four options of Alphabot's control and the two of her server."""

from . import actions as A
from . import alphabot, effects, items, mine
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .steps import Step
from .table import Table, in_range


def can_use(table: Table, bot: Betabot, station: int) -> bool:
    """Whether a betabot can reach T.CONTROL or T.SERVER. In the base game it uses them from where it stands."""
    if bot.at < T.CONSOLE or (bot.at < T.CONTROL and not in_range(bot.at, table.her_place)):
        return False
    if table.box.base:
        return True
    if table.station != T.NONE:
        return station == table.station
    return bot.at == station or table.free_room(station) > 0


def options(table: Table, bot: Betabot, out: list[int]) -> None:
    if can_use(table, bot, T.CONTROL):
        out.append(A.AI_CARD)
        for heading in range(3):
            out.append(A.STEER + heading)
        if table.her_shields < table.box.her_full_shields and bot.held[T.TITANIUM] > 0:
            out.append(A.REPAIR)
        items.options(table, bot, T.STANDBY, T.FIRST_SERVED, out)
    if can_use(table, bot, T.SERVER):
        items.options(table, bot, T.FIRST_SERVED, T.FIRST_SOLD, out)
        effects.draw_options(table, 0, out)


def play(table: Table, bot: Betabot, action: int) -> None:
    table.uses -= 1
    if action >= table.box.equip_action:
        item = action - table.box.equip_action
        if not table.box.items[item].advanced:
            _enter(table, bot, T.CONTROL if item == table.offers[T.STANDBY] else T.SERVER)
        items.equip(table, bot, item)
    elif action < A.DRAW_TWO:
        _enter(table, bot, T.SERVER)
        table.log(N.SERVER_DRAW, bot.seat)
        effects.draw(table, bot, action - A.DRAW)
        if table.track_full(T.CARBON):
            effects.draw(table, bot, paired_deck(action - A.DRAW))
    else:
        _enter(table, bot, T.CONTROL)
        if action == A.AI_CARD:
            table.log(N.CONTROL_AI_CARD, bot.seat)
            alphabot.resolve_ai_card(table, T.STANDARD_DECK)
        elif action < A.REPAIR:
            table.log(N.CONTROL_STEER, bot.seat)
            alphabot.steer(table, action - A.STEER)
        else:
            table.log(N.REPAIR, bot.seat)
            alphabot.regain(table, 1)
            table.push(S.REWARD, bot.seat, 0, table.box.repair_resources)
            table.push(S.PAY, bot.seat, T.TITANIUM, 1)


def paired_deck(deck: int) -> int:
    """Move goes with Interact, and Mine with Connect (11.5)."""
    return T.INTERACT - deck


def _enter(table: Table, bot: Betabot, station: int) -> None:
    if not table.box.base:
        table.station = station
        if bot.at != station:
            bot.at = station
            table.log(N.ENTER_HULL, bot.seat, station)


def give_battery(table: Table, bot: Betabot, colour: int) -> None:
    """The battery that boosts an Interact goes onto her track, unless that is full (11.2, 11.8)."""
    if not table.track_full(colour):
        table.her_batteries[colour] += 1
        table.log(N.HER_BATTERY, colour, table.her_batteries[colour])
        effects.calm(table, bot, table.box.her_battery_calm)
        if colour == T.TITANIUM:
            alphabot.regain(table, 1)


def reward_options(table: Table, step: Step, out: list[int]) -> None:
    """Resources from her tank, one by one, or else less stress (11.4)."""
    mine.loose_options(table, table.bots[step.seat], T.HER_TANK, A.TAKE, out)
    out.append(A.CALM if step.count == table.box.repair_resources else A.DONE)


def take_reward(table: Table, step: Step, action: int) -> None:
    if action == A.CALM:
        effects.calm(table, table.bots[step.seat], table.box.repair_calm)
    elif action != A.DONE:
        table.log(N.TAKE, step.seat, action - A.TAKE)
        if step.count > 1:
            table.push(S.REWARD, step.seat, 0, step.count - 1)
        table.push(S.GAIN, step.seat, action - A.TAKE, 1, T.HER_TANK)
