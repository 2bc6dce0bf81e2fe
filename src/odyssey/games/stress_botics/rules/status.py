"""Phase 6: the status check (12.4)."""

from . import alphabot, effects, setup
from . import notes as N
from . import terms as T
from .steps import Step
from .table import Table


def begin(table: Table) -> None:
    """The hull is emptied (11.8), and items that work each round do so."""
    for seat in table.order:
        bot = table.bots[seat]
        if bot.at >= T.CONTROL:
            alphabot.set_down(table, bot)
        for item in bot.items:
            if item != T.NONE and table.box.items[item].each_round.terms:
                table.log(N.ITEM_WORKS, seat, item)
                effects.give_at_once(table, bot, table.box.items[item].each_round)


def discard(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    card = action - table.box.discard_action
    bot.hand.remove(card)
    effects.discard(table, bot, card)
    if len(bot.hand) > bot.hand_limit():
        table.pending.append(step)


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
        setup.log_order(table)
