"""How far a place is, and what ending a move there brings about (section 7)."""

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.planet import FAR, Routes
from odyssey.games.stress_botics.rules.table import Table


def cost(table: Table, routes: Routes, start: int, goal: int, forced: bool) -> int:
    """Points from one place to another: along pathways, or by forcing a way out of the core (7.2, 7.3, 7.7)."""
    climb = 1 if start >= T.CONTROL else 0
    space = table.space_of(start)
    row = routes.forced[space] if forced else routes.free[space]
    if goal < T.CONSOLE:
        return FAR if goal == table.her_vault else climb + row[goal]
    if table.surfaced():
        return FAR
    if start >= T.CONSOLE:
        return FAR if forced else climb + (0 if goal == (table.her_place if climb else start) else 1)
    if T.ENTRY <= goal < T.HATCH and routes.arrives_at(space, table.her_vault, forced, goal):
        return row[table.her_vault]
    return row[table.her_vault] + 1


def arrival_stress(table: Table, bot: Betabot, place: int) -> int:
    """For ending a move on a delivery space (7.5)."""
    if not T.MANUAL <= place < T.TUNNEL:
        return 0
    if place < T.AUTOMATIC:
        usual = table.number(bot, Number.MANUAL_STRESS, table.rules.manual_stress)
    else:
        usual = table.number(bot, Number.AUTOMATIC_STRESS, table.rules.automatic_stress)
    return table.number(bot, Number.ARRIVAL_STRESS, usual)


def arrive(table: Table, bot: Betabot) -> None:
    """What ending a move brings about (7.5, 7.6, 10.1)."""
    effects.stress(table, bot, arrival_stress(table, bot, bot.at))
    if T.AUTOMATIC <= bot.at < T.TUNNEL:
        table.push(S.DELIVERY, bot.seat)
    elif T.VAULT <= bot.at < T.CONSOLE and table.rules.vaults[bot.at - T.VAULT].extracts:
        for other in table.bots:
            if other.at == bot.at and other is not bot:
                _compare_ai(table, bot, other)


def _compare_ai(table: Table, bot: Betabot, other: Betabot) -> None:
    """7.8"""
    if table.waives(bot, Waiver.COMPARING) or table.waives(other, Waiver.COMPARING):
        return
    mine, theirs = bot.friendly.has(bot.at), other.friendly.has(bot.at)
    log.compare(table, bot.seat, other.seat, int(mine) + int(theirs))
    if mine != theirs:
        effects.stress(table, bot if mine else other, 1)
    elif mine:
        effects.calm(table, bot, 1)
        effects.calm(table, other, 1)
    else:
        effects.damage(table, bot, 1)
        effects.damage(table, other, 1)
