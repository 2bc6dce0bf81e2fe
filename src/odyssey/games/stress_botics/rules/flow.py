"""The round (1.2): who is asked what next, once nothing is pending."""

from odyssey.core.abilities.ability import TURN
from odyssey.games.stress_botics.rules import cylindroids, event_phase, scoring, status, triggers
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY
from odyssey.games.stress_botics.rules.table import Table


def enter(table: Table, phase: int, trigger: str) -> None:
    table.phase = phase
    table.cursor = 0
    log.phase(table, phase)
    triggers.set_off(table, trigger)


def next_in_round(table: Table) -> None:
    """Nothing is pending: stack the next player's step, or go on to the next phase."""
    table.end_period(TURN)
    for bot in table.bots:
        bot.melted = EMPTY
    if table.phase == T.ACTIONS:
        _next_turn(table)
    elif table.phase == T.CYLINDROIDS and table.cursor == 0:
        table.cursor = table.players
        cylindroids.activate(table)
    elif table.phase != T.EVENTS and table.cursor < table.players:
        table.cursor += 1
        _ask(table, table.bots[table.order[table.cursor - 1]])
    elif table.phase == T.PROGRAMMING:
        table.push(S.PROGRAM, 0)
    elif table.phase == T.MAINTENANCE:
        enter(table, T.CYLINDROIDS, "cylindroids-start")
    elif table.phase == T.CYLINDROIDS:
        enter(table, T.STATUS, "status-check")
    else:
        if table.phase == T.STATUS:
            status.set_turn_order(table)
        if event_phase.begin_round(table):
            enter(table, T.PROGRAMMING, "round-start")
        else:
            _end_game(table)


def _ask(table: Table, bot: Betabot) -> None:
    if table.phase == T.PROGRAMMING:
        count = draws(table, bot)
        if count > 0:
            table.push(S.DRAW, bot.seat, 0, count)
    elif table.phase == T.MAINTENANCE:
        table.push(S.MAINTAIN, bot.seat, S.REARRANGING)
    elif len(bot.hand) > table.hand_limit(bot):
        table.push(S.DISCARD, bot.seat)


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
    triggers.set_off(table, "turn-end", bot.seat)
    table.answered()
    played, table.card = table.card, T.NONE
    if played != T.NONE and table.rules.cards[played].abilities:
        table.count_powers()
    table.picking_up = False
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
    enter(table, T.MAINTENANCE, "maintenance-start")


def _end_game(table: Table) -> None:
    table.phase = T.OVER
    table.agenda.clear()
    table.cursor = 0
    log.game_over(table)
    if table.recording:
        for bot in table.bots:
            log.score(table, bot.seat, scoring.score(table, bot), bot.secondary)
