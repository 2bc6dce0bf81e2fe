"""Phase 3: one turn (section 6), from revealing a card to discarding or keeping it."""

from . import actions as A
from . import connect, effects, interact, mine, move
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .pieces import Effect
from .steps import Step
from .table import Table


def begin(table: Table, step: Step, action: int) -> None:
    """Reveal the leftmost card, or take it back (6.1)."""
    bot = table.bots[step.seat]
    card = bot.program.pop(0)
    if action == A.TAKE_BACK:
        bot.hand.append(card)
        table.log(N.TAKE_BACK, bot.seat, bot.slot, card)
        _end(table, bot)
        return
    table.log(N.REVEAL, bot.seat, card, bot.slot)
    table.card = card
    table.doing = table.box.cards[card].action
    table.boosted = table.box.cards[card].boosted
    table.uses = 2 if table.boosted else 1
    table.origin = bot.at
    table.push(S.ACT, bot.seat)


def options(table: Table, step: Step, out: list[int]) -> None:
    bot = table.bots[step.seat]
    if table.uses > 0:
        action_options(table, bot, table.doing, table.uses, out)
    if not table.boosted and not table.captive_used:
        _boost_options(table, bot, out)
    if T.VAULT <= bot.at < T.CONSOLE:
        mine.loose_options(table, bot, bot.at, A.PICK_UP, out)
    if table.spent > 0:
        return
    if not table.captive_used:
        for hold in range(T.HOLDS):
            if bot.captives[hold] != T.NONE and _captive_is_useful(table, bot, bot.captives[hold]):
                out.append(A.USE_CAPTIVE + hold)
    for cost in table.box.cards[table.card].keep:
        if can_keep(bot, cost):
            out.append(A.KEEP + cost.terms[0])
    out.append(A.DISCARD_PLAYED)


def action_options(table: Table, bot: Betabot, doing: int, uses: int, out: list[int]) -> None:
    """What a betabot could do where it is with so many uses of an action."""
    if doing == T.MOVE:
        move.options(table, bot, uses, out)
    elif doing == T.INTERACT:
        interact.options(table, bot, out)
    elif doing == T.ZAP:
        mine.betabot_targets(table, bot, A.ZAP, out)
    else:
        if doing != T.CONNECT:
            mine.options(table, bot, uses, out)
        if doing != T.MINE:
            connect.options(table, bot, uses, out)
            if table.box.base:
                interact.options(table, bot, out)


def play(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    if action == A.DISCARD_PLAYED:
        effects.discard(table, bot, table.card)
        _end(table, bot)
        return
    if A.KEEP <= action < A.BOOST_SLOT:
        _keep(table, bot, action - A.KEEP)
        _end(table, bot)
        return
    table.pending.append(step)
    if action < A.DRAW_TWO or action >= A.AI_CARD:
        interact.play(table, bot, action)
    elif action >= A.PRODUCE:
        connect.play(table, bot, action)
    elif action >= A.MINE:
        mine.play(table, bot, action)
    elif action >= A.MOVE:
        move.play(table, bot, action)
    elif action >= A.PICK_UP:
        table.log(N.PICK_UP, bot.seat, action - A.PICK_UP, bot.at)
        table.push(S.GAIN, bot.seat, action - A.PICK_UP, 1, bot.at)
    elif action >= A.USE_CAPTIVE:
        _use_captive(table, bot, action - A.USE_CAPTIVE)
    else:
        _boost(table, bot, action == A.BOOST_SLOT)


def _boost_options(table: Table, bot: Betabot, out: list[int]) -> None:
    """6.3. An Interact's battery goes to Alphabot, so she must be within reach."""
    colour = table.box.boost_colours[table.doing]
    if colour == T.NONE and not (interact.can_use(table, bot, T.CONTROL) or interact.can_use(table, bot, T.SERVER)):
        return
    if bot.boost != T.NONE and (colour == T.NONE or colour == bot.boost):
        out.append(A.BOOST_SLOT)
    if len(bot.batteries) >= table.box.track_boost_from and (colour == T.NONE or colour == bot.batteries[0]):
        out.append(A.BOOST_TRACK)


def _boost(table: Table, bot: Betabot, from_slot: bool) -> None:
    if from_slot:
        colour = bot.boost
        bot.boost = T.NONE
    else:
        colour = bot.batteries.pop(0)
    table.boosted = True
    table.uses += 1
    table.log(N.BOOST, bot.seat, colour, 1 if from_slot else 0)
    if table.doing == T.INTERACT:
        interact.give_battery(table, bot, colour)


def captive_action(colour: int) -> int:
    """8.9"""
    return T.MOVE if colour == T.RED else T.MINE_OR_CONNECT if colour == T.YELLOW else T.ZAP


def _captive_is_useful(table: Table, bot: Betabot, colour: int) -> bool:
    found: list[int] = []
    action_options(table, bot, captive_action(colour), 1, found)
    return len(found) > 0


def _use_captive(table: Table, bot: Betabot, hold: int) -> None:
    """Its action comes after the card's, and is not boosted (6.7)."""
    table.log(N.USE_CAPTIVE, bot.seat, bot.captives[hold], hold)
    table.doing = captive_action(bot.captives[hold])
    table.uses = 1
    table.captive_used = True
    bot.captives[hold] = T.NONE


def can_keep(bot: Betabot, cost: Effect) -> bool:
    """Its resources must all come from the tank under the card's slot (6.5)."""
    for term in cost.terms:
        if term < T.RESOURCES and bot.count(bot.slot, term) < cost.amounts[term]:
            return False
    return bot.shields >= cost.amounts[T.SHIELDS]


def _keep(table: Table, bot: Betabot, first_term: int) -> None:
    table.log(N.KEEP, bot.seat, table.card)
    bot.hand.append(table.card)
    for cost in table.box.cards[table.card].keep:
        if cost.terms[0] == first_term:
            for term in cost.terms:
                if term < T.RESOURCES:
                    bot.add(bot.slot, term, -cost.amounts[term])
                    table.log(N.PAY, bot.seat, cost.amounts[term], term, bot.slot)
            effects.lose_shields(table, bot, cost.amounts[T.SHIELDS])
            effects.stress(table, bot, cost.amounts[T.STRESS] - bot.perks[T.EASY_KEEP])


def _end(table: Table, bot: Betabot) -> None:
    bot.slot = bot.slot + 1 if bot.program else 0
    for anyone in table.bots:
        anyone.melted = 0
    table.card = T.NONE
    table.uses = 0
    table.boosted = False
    table.captive_used = False
    table.station = T.NONE
    table.turns += 1
