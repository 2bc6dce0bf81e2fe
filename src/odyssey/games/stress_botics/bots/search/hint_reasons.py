"""One line on what a move is good for, from how the round is likely to end after it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, Aim, Survey
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import TERM_WORDS, Wording, counted
from odyssey.games.stress_botics.rules.table import Table

if TYPE_CHECKING:
    from odyssey.games.stress_botics.game import StressBoticsGame

_MOST_GAINS: Final = 2


def reason(before: Table, after: Table, seat: int, plan: list[int], survey: Survey) -> str:
    """`plan` is the move, and after it the rest of its draw or program."""
    said = _prospect(before, after, seat, plan[0], survey)
    cards = _cards_planned(before, before.bots[seat], plan)
    return f"{cards}: {said[0].lower()}{said[1:]}" if cards else said


def _cards_planned(table: Table, bot: Betabot, plan: list[int]) -> str:
    """A first card is only as good as those meant to follow it."""
    if len(plan) > 1 and A.DRAW <= plan[0] < A.DRAW_TWO:
        return f"Then draw {' and '.join([T.ACTION_IDS[action - A.DRAW].title() for action in plan[1:]])}"
    cards = [action - table.box.program_action for action in plan if action != A.READY]
    if cards and cards[0] in bot.hand:
        kinds = [T.ACTION_IDS[table.box.cards[card].action].title() for card in cards[1:]]
        return f"Then program {' and '.join(kinds)}" if kinds else "As your last card"
    return ""


def _prospect(before: Table, after: Table, seat: int, action: int, survey: Survey) -> str:
    wording = cast("StressBoticsGame", before.game).wording.lettered(before.letters)
    was, now = before.bots[seat], after.bots[seat]
    if len(now.deliveries) > len(was.deliveries):
        made = now.deliveries[-1]
        window = f"the {T.SHIP_IDS[made.ship]} at {T.LETTER_IDS[made.letter]}"
        return f"Leads to a delivery to {window} this round, for {counted(made.points, 'point')}."
    if after.delivered_by == seat != before.delivered_by:
        return f"Leads to delivering Alphabot this round, for {counted(before.box.alphabot_points, 'point')}."
    use = _immediate_use(before, was, action)
    return f"{use}." if use else f"{_outcome(before, after, seat, wording)}{_plan(survey.first)}."


def _immediate_use(table: Table, bot: Betabot, action: int) -> str:
    """For the small choices that the end of the round would not tell apart."""
    box = table.box
    if action == A.DISCARD_PLAYED:
        return "Ends the turn without paying for the card"
    if A.KEEP <= action < A.BOOST_SLOT:
        return f"Saves this {T.ACTION_IDS[box.cards[table.card].action].title()} card for another round"
    if action == A.READY and not bot.program:
        return "Saves all your cards for another round"
    if action == A.TAKE_BACK:
        return "Gives up this action, and saves the card for another round"
    if A.SLOT_BATTERY <= action < A.FIXED:
        colour = bot.batteries[action - A.SLOT_BATTERY]
        boosts = [T.ACTION_IDS[one].title() for one in range(T.INTERACT) if box.boost_colours[one] == colour]
        return f"Lets you boost {' or '.join(boosts) or 'Interact'} next round"
    if action == A.DONE and table.phase == T.MAINTENANCE:
        return f"Keeps {_batteries(len(bot.batteries))} on your track"
    if box.discard_action <= action < box.equip_action:
        kinds = [
            T.ACTION_IDS[box.cards[card].action].title()
            for card in sorted(bot.hand)
            if card != action - box.discard_action
        ]
        return f"Leaves you {', '.join(kinds) or 'no cards'}"
    if A.STORE <= action < A.LEAVE:
        melts = bot.would_melt((action - A.STORE) % T.TANKS, table.pending[-1].what)
        return "Melts that tank into lava" if melts else "Stores it without a melt"
    return ""


def _batteries(count: int) -> str:
    return f"{count} {'battery' if count == 1 else 'batteries'}"


def _outcome(before: Table, after: Table, seat: int, wording: Wording) -> str:
    was, now = before.bots[seat], after.bots[seat]
    owned = scoring.items_owned(was)
    box = before.box
    gains = [
        f"the {box.edition.items[box.item_ids[item]].name.lower()}"
        for item in now.items
        if item != T.NONE and item not in owned
    ]
    more = sorted([(was.held[resource] - now.held[resource], resource) for resource in range(T.RESOURCES)])
    gains += [f"{-change} {TERM_WORDS[resource]}" for change, resource in more if change < 0]
    charge = len(now.batteries) + (now.boost != T.NONE) - len(was.batteries) - (was.boost != T.NONE)
    if charge > 0:
        gains.append(_batteries(charge))
    if now.shields > was.shields:
        gains.append(counted(now.shields - was.shields, "shield"))
    if now.stress < was.stress:
        gains.append(f"{was.stress - now.stress} less stress")
    place = "Alphabot's vault" if now.at >= T.CONSOLE else wording.places[now.at]
    if gains:
        return f"Should bring {' and '.join(gains[:_MOST_GAINS])} and end the round in {place}"
    return f"Should end the round in {place}" if now.at != was.at else f"Keeps you in {place}"


def _plan(aim: Aim | None) -> str:
    if aim is None:
        return ""
    when = "next round" if aim.wait <= 1 else f"in {aim.wait} rounds"
    if aim.ship == ALPHABOT:
        return f", on the way to delivering Alphabot {when}"
    return f", on the way to the {T.SHIP_IDS[aim.ship]} at {T.LETTER_IDS[aim.letter]} {when}"
