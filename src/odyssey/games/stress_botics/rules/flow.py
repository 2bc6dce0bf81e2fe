"""The round (1.2): who is asked what next, once nothing is pending."""

from . import cylindroids, event_phase, scoring, status
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .events import log
from .numbers import Number
from .pieces.packed import EMPTY
from .table import Table


def enter(table: Table, phase: int) -> None:
    table.phase = phase
    table.cursor = 0
    log.phase(table, phase)


def next_in_round(table: Table) -> None:
    """Nothing is pending: stack the next player's step, or go on to the next phase."""
    if table.phase == T.ACTIONS:
        _next_turn(table)
    elif table.phase != T.EVENTS and table.cursor < table.players:
        bot = table.bots[table.order[table.cursor]]
        table.cursor += 1
        if table.phase == T.PROGRAMMING:
            table.push(S.DRAW, bot.seat, 0, draws(table, bot))
        elif table.phase == T.MAINTENANCE:
            table.push(S.MAINTAIN, bot.seat, S.REARRANGING)
        elif len(bot.hand) > table.hand_limit(bot):
            table.push(S.DISCARD, bot.seat)
    elif table.phase == T.PROGRAMMING:
        table.push(S.PROGRAM, 0)
    elif table.phase == T.MAINTENANCE:
        enter(table, T.CYLINDROIDS)
        cylindroids.activate(table)
        enter(table, T.STATUS)
        status.begin(table)
    else:
        if table.phase == T.STATUS:
            status.set_turn_order(table)
        if event_phase.begin_round(table):
            enter(table, T.PROGRAMMING)
        else:
            _end_game(table)


def draws(table: Table, bot: Betabot) -> int:
    """How many cards of different kinds a betabot draws where it is (5.2)."""
    her_sector = 2 if table.surfaced() else table.sector_of(T.CONSOLE)
    if bot.at >= T.CONSOLE:
        count = 3
    elif bot.at == T.CORE or table.sector_of(bot.at) == her_sector:
        count = 2
    else:
        count = 1
    return min(table.number(bot, Number.DRAW, count), table.rules.action_decks)


def end_turn(table: Table, bot: Betabot) -> None:
    bot.slot = bot.slot + 1 if bot.program else 0
    for anyone in table.bots:
        anyone.melted = EMPTY
    table.card = T.NONE
    table.uses = 0
    table.boosted = False
    table.captive_used = False
    table.station = T.NONE
    table.turns += 1


def _next_turn(table: Table) -> None:
    """Turns go round until no programmed card is left (6.1)."""
    for _ in range(table.players):
        seat = table.order[table.cursor]
        table.cursor = (table.cursor + 1) % table.players
        if table.bots[seat].program:
            table.push(S.TURN, seat)
            return
    enter(table, T.MAINTENANCE)


def _end_game(table: Table) -> None:
    table.phase = T.OVER
    table.cursor = 0
    log.game_over(table)
    if table.recording:
        for bot in table.bots:
            log.score(table, bot.seat, scoring.score(table, bot), bot.secondary)
