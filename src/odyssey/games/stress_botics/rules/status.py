"""Phase 6: the status check (12.4). Those in Alphabot's hull stay there (11.8)."""

from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.table import Table


def set_turn_order(table: Table) -> None:
    """Ties keep their order."""
    order = table.order
    if table.rules.turn_order == "rotate":
        order.append(order.pop(0))
        log.order(table)
        return
    claims = [_claim(table, bot) for bot in table.bots]
    changed = False
    for place in range(1, table.players):
        while place > 0 and claims[order[place]] > claims[order[place - 1]]:
            order[place], order[place - 1] = order[place - 1], order[place]
            place -= 1
            changed = True
    if changed:
        log.order(table)


def _claim(table: Table, bot: Betabot) -> int:
    """To going first."""
    rule = table.rules.turn_order
    if rule == "fewest-points":
        return -scoring.open_score(table, bot)
    stress = table.number(bot, Number.ORDER_STRESS, bot.stress)
    return stress if rule == "most-stress" else -stress if rule == "least-stress" else 0
