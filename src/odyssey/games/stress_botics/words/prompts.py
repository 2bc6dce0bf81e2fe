"""The kind of a decision, and its prompt.

The kinds: draw, program, turn; then for a revealed card move, mine, connect, interact, captive (a yellow's or a
purple's action) and finish (its action is used up), each of which may also offer a boost, picking up, a captive,
keeping and discarding; store, choose (a cube, battery or card), pay, fate, discount, install, reward; delivery,
relief, load; maintenance; discard; ability (whether to use one, or what it picks) and free-action.
"""

from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.keep import DiscardPlayed, Keep, keep_price
from odyssey.games.stress_botics.rules.actions.move import points_left
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.steps import STEP_IDS
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, CYLINDROID_IDS, SHIP_IDS
from odyssey.games.stress_botics.words import abilities
from odyssey.games.stress_botics.words.cards import amount, cost_text, listed
from odyssey.games.stress_botics.words.names import TANK_WORDS, Wording, counted

KINDS = [
    *["draw", "program", "turn", "move", "mine", "connect", "interact", "captive", "finish", "store", "choose", "pay"],
    *["fate", "discount", "install", "reward", "delivery", "relief", "load", "maintenance", "discard"],
    *["ability", "free-action"],
]


def question(say: Wording, table: Table, bot: Betabot, offered: list[Action]) -> tuple[str, str]:
    """The kind of the decision on top of the stack, and its prompt. `offered` has its legal actions."""
    step = table.asked()
    if step.kind == S.ACT:
        return _action_question(table, bot, offered)
    if step.kind == S.GAIN and step.what < T.RESOURCES:
        return "store", f"Choose a tank for {amount(step.what, step.count)}."
    if step.kind == S.GAIN:
        what = amount(step.what, step.count)
        return "choose", f"Choose {what}, one at a time." if step.count > 1 else f"Choose {what}."
    if step.kind == S.MAINTAIN and step.what == S.REARRANGING:
        return "maintenance", "Maintenance: shift, convert, then fill your boost slot."
    if step.kind == S.MAINTAIN:
        return "maintenance", "Maintenance: convert, then fill your boost slot."
    return STEP_IDS[step.kind], _prompt(say, table, bot)


def _prompt(say: Wording, table: Table, bot: Betabot) -> str:
    step = table.asked()
    match step.kind:
        case S.DRAW if step.count == 1:
            return "Draw a card of another kind." if step.drawn else "Draw a card."
        case S.DRAW if step.drawn:
            return f"Draw {step.count} more cards of different kinds."
        case S.DRAW if bot.at >= T.CONSOLE:
            return f"Draw {step.count} cards of different kinds, or two of one kind."
        case S.DRAW:
            return f"Draw {step.count} cards of different kinds."
        case S.PROGRAM:
            return f"Program up to {table.program_limit(bot)} cards, in the order that you will play them."
        case S.TURN:
            return "Reveal your next card, or take it back for free."
        case S.PAY:
            return f"Choose where to pay {amount(step.what, step.count)} from."
        case S.FATE:
            return f"You have beaten {say.thing(CYLINDROID_IDS[step.what])}. Choose what becomes of it."
        case S.DISCOUNT:
            return (
                f"The {say.item(table.rules.item_ids[step.what])} costs {cost_text(table.bill)}. Choose your discount."
            )
        case S.INSTALL:
            return f"Choose a slot for the {say.item(table.rules.item_ids[step.what])}."
        case S.REWARD:
            return f"For the repair, you may take up to {counted(step.count, 'resource')} from her tank."
        case S.DELIVERY:
            return "Choose the ship for your automatic delivery."
        case S.RELIEF:
            limit = delivery.stress_limit(table, bot, step.what, delivery.letter_at(table, bot))
            return f"Your stress is {bot.stress}, and the limit is {limit}. Discard a cargo card."
        case S.ABILITY:
            return abilities.prompt(say, table.agenda[0])
        case S.FREE_ACTION if step.count > 1:
            return f"Take a free boosted {ACTION_IDS[step.what].title()}, or do without."
        case S.FREE_ACTION:
            return f"Take a free {ACTION_IDS[step.what].title()}, or do without."
        case S.DISCARD if step.count:
            return f"Discard {counted(step.count, 'card')}."
        case S.LOAD:
            return f"Load your cargo for the {SHIP_IDS[step.what]}, then send it."
    return f"Discard down to {counted(table.hand_limit(bot), 'card')}."


def needed_to_keep(table: Table, bot: Betabot) -> str:
    """What a betabot must have to keep the card in play, such as "1 silicon in tank 1, or 1 shield" (6.5)."""
    where = "" if table.waives(bot, Waiver.KEEP_TANK) else f" in {TANK_WORDS[bot.slot]}"
    ways = []
    for printed in table.rules.cards[table.card].keep:
        cost = keep_price(table, bot, printed)
        terms = [term for term in cost.terms if term != T.STRESS]
        ways.append(
            listed([amount(term, cost.amounts[term]) + (where if term < T.RESOURCES else "") for term in terms])
        )
    return ", or ".join(ways)


def _how_to_finish(table: Table, bot: Betabot, offered: list[Action]) -> str:
    if any(isinstance(action, Keep) for action in offered):
        return "Discard the card, or pay to keep it."
    if not table.rules.cards[table.card].keep:
        return "Discard the card. It cannot be kept."
    return f"Discard the card. To keep it, you would need {needed_to_keep(table, bot)}."


def _action_question(table: Table, bot: Betabot, offered: list[Action]) -> tuple[str, str]:
    if table.uses == 0:
        return "finish", _how_to_finish(table, bot, offered)
    if table.doing == T.MOVE:
        points = counted(points_left(table, bot), "point")
        return "move", f"Pick up, then move on: {points} left." if table.spent else f"Move, with up to {points}."
    if table.doing == T.ZAP:
        return "captive", "Choose your captive laser's target."
    if table.doing == T.MINE_OR_CONNECT:
        return "captive", "Choose your captive's Mine or Connect."
    action = ACTION_IDS[table.doing]
    if all(isinstance(one, (Keep, DiscardPlayed)) for one in offered):
        return action, f"{action.title()} can do nothing here. {_how_to_finish(table, bot, offered)}"
    if table.boosted and table.uses == 1 and not table.captive_used:
        return action, f"Your boosted {action.title()} has one more use."
    if table.boosted and not table.captive_used:
        return action, f"Choose what to do with your boosted {action.title()}."
    return action, f"Choose what to do with your {action.title()}."
