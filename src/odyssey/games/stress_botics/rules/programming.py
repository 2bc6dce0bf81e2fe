"""Phase 2: drawing cards and programming them (section 5)."""

from . import actions as A
from . import effects
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .steps import Step
from .table import Table


def draws(table: Table, bot: Betabot) -> int:
    """How many cards of different kinds a betabot draws where it is (5.2)."""
    her_sector = 2 if table.surfaced() else table.sector_of(T.CONSOLE)
    if bot.at >= T.CONSOLE:
        count = 3
    elif bot.at == T.CORE or table.sector_of(bot.at) == her_sector:
        count = 2
    else:
        count = 1
    return min(count + bot.perks[T.MORE_DRAW], table.box.action_decks)


def draw_options(table: Table, step: Step, out: list[int]) -> None:
    effects.draw_options(table, step.what, out)
    if step.what == 0 and table.bots[step.seat].at >= T.CONSOLE:
        for deck in range(table.box.action_decks):
            if table.decks[deck]:
                out.append(A.DRAW_TWO + deck)


def draw(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    if action >= A.DRAW_TWO:
        table.log(N.DRAW_TWO, bot.seat, action - A.DRAW_TWO)
        effects.draw(table, bot, action - A.DRAW_TWO)
        effects.draw(table, bot, action - A.DRAW_TWO)
        return
    effects.draw(table, bot, action - A.DRAW)
    if step.count > 1:
        table.push(S.DRAW, step.seat, step.what | 1 << (action - A.DRAW), step.count - 1)


def hand_actions(bot: Betabot, first_action: int) -> list[int]:
    """An action for each card in hand, in the cards' own order, which says nothing of how they came there."""
    out: list[int] = []
    last = T.NONE
    for _ in range(len(bot.hand)):
        lowest = len(bot.box.cards)
        for card in bot.hand:
            if last < card < lowest:
                lowest = card
        out.append(first_action + lowest)
        last = lowest
    return out


def program_options(table: Table, bot: Betabot) -> list[int]:
    """`ready` is asked even of a full program, or others could tell how many cards were placed (5.4)."""
    if bot.ready:
        return []
    out = hand_actions(bot, table.box.program_action) if len(bot.program) < bot.program_limit() else []
    out.append(A.READY)
    return out


def program(table: Table, bot: Betabot, action: int) -> bool:
    """True when everyone has finished."""
    if action != A.READY:
        card = action - table.box.program_action
        table.log(N.PROGRAM, bot.seat, card, len(bot.program))
        bot.hand.remove(card)
        bot.program.append(card)
        return False
    bot.ready = True
    table.log(N.READY, bot.seat)
    for other in table.bots:
        if not other.ready:
            return False
    for seat in table.order:
        table.bots[seat].ready = False
        table.log(N.PROGRAMMED, seat, len(table.bots[seat].program))
    return True
