"""One line on what a move is good for, from how the round is likely to end after it."""

from typing import Final

from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, Aim, Survey
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.boost import boosts
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, LETTER_IDS, SHIP_IDS
from odyssey.games.stress_botics.state import StressBoticsState
from odyssey.games.stress_botics.words.names import TERM_WORDS, Wording, counted

_MOST_GAINS: Final = 2


def reason(before: StressBoticsState, after: StressBoticsState, seat: int, plan: list[int], survey: Survey) -> str:
    """`plan` is the move, and after it the rest of its draw or program."""
    said = _prospect(before, after, seat, plan[0], survey)
    cards = _cards_planned(before, plan)
    return f"{cards}: {said[0].lower()}{said[1:]}" if cards else said


def _cards_planned(table: StressBoticsState, plan: list[int]) -> str:
    """A first card is only as good as those meant to follow it."""
    actions, first = table.actions, table.referee.action_of(table, plan[0])
    if first is actions.draw and len(plan) > 1:
        return f"Then draw {' and '.join([ACTION_IDS[actions.target_of(number)].title() for number in plan[1:]])}"
    if first is actions.program:
        cards = [actions.target_of(number) for number in plan[1:] if number != actions.ready.number()]
        return f"Then program {' and '.join(_kinds(table, cards))}" if cards else "As your last card"
    return ""


def _kinds(table: StressBoticsState, cards: list[int]) -> list[str]:
    return [ACTION_IDS[table.rules.cards[card].action].title() for card in cards]


def _prospect(before: StressBoticsState, after: StressBoticsState, seat: int, action: int, survey: Survey) -> str:
    wording = before.wording()
    was, now = before.bots[seat], after.bots[seat]
    if len(now.deliveries) > len(was.deliveries):
        made = now.deliveries[-1]
        window = f"the {SHIP_IDS[made.ship]} at {LETTER_IDS[made.letter]}"
        return f"Leads to a delivery to {window} this round, for {counted(made.points, 'point')}."
    if after.delivered_by == seat != before.delivered_by:
        return f"Leads to delivering Alphabot this round, for {counted(scoring.alphabot_points(before, was), 'point')}."
    use = _immediate_use(before, was, action)
    return f"{use}." if use else f"{_outcome(before, after, seat, wording)}{_plan(survey.first)}."


def _immediate_use(table: StressBoticsState, bot: Betabot, number: int) -> str:
    """For the small choices that the end of the round would not tell apart."""
    actions = table.actions
    action, target = table.referee.action_of(table, number), actions.target_of(number)
    if action is actions.discard_played:
        return "Ends the turn without paying for the card"
    if action is actions.keep:
        return f"Saves this {_kinds(table, [table.card])[0]} card for another round"
    if action is actions.ready and not bot.program:
        return "Saves all your cards for another round"
    if action is actions.take_back:
        return "Gives up this action, and saves the card for another round"
    if action is actions.slot_battery:
        kinds = [ACTION_IDS[one].title() for one in range(T.INTERACT) if boosts(table, bot, bot.batteries[target], one)]
        return f"Lets you boost {' or '.join(kinds) or 'Interact'} next round"
    if action is actions.finish_maintenance:
        return f"Keeps {_batteries(len(bot.batteries))} on your track"
    if action is actions.discard:
        return (
            f"Leaves you {', '.join(_kinds(table, [card for card in bot.hand.cards if card != target])) or 'no cards'}"
        )
    if action is actions.store or action is actions.store_one:
        return (
            "Melts that tank into lava"
            if bot.tanks.would_melt(target, table.asked().what)
            else "Stores it without a melt"
        )
    return ""


def _batteries(count: int) -> str:
    return f"{count} {'battery' if count == 1 else 'batteries'}"


def _outcome(before: StressBoticsState, after: StressBoticsState, seat: int, wording: Wording) -> str:
    was, now = before.bots[seat], after.bots[seat]
    owned = was.items_owned()
    rules = before.rules
    gains = [
        f"the {rules.edition.items[rules.item_ids[item]].name.lower()}"
        for item in now.items
        if item != T.NONE and item not in owned
    ]
    more = sorted([(was.tanks.held[resource] - now.tanks.held[resource], resource) for resource in range(T.RESOURCES)])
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
    return f", on the way to the {SHIP_IDS[aim.ship]} at {LETTER_IDS[aim.letter]} {when}"
