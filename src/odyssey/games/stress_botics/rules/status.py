"""Phase 6: the status check (12.4)."""

from . import alphabot, effects
from . import terms as T
from .events import log
from .table import Table


def begin(table: Table) -> None:
    """The hull is emptied (11.8), and items that work each round do so."""
    for seat in table.order:
        bot = table.bots[seat]
        if bot.at >= T.CONTROL:
            alphabot.set_down(table, bot)
        for item in bot.items:
            if item != T.NONE and table.rules.items[item].each_round.terms:
                log.item_works(table, seat, item)
                effects.give_at_once(table, bot, table.rules.items[item].each_round)


def set_turn_order(table: Table) -> None:
    """Most stress first; ties keep their order."""
    order = table.order
    changed = False
    for place in range(1, table.players):
        while place > 0 and table.bots[order[place]].stress > table.bots[order[place - 1]].stress:
            order[place], order[place - 1] = order[place - 1], order[place]
            place -= 1
            changed = True
    if changed:
        log.order(table)
