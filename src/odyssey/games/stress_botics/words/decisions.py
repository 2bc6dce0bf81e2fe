"""A seat's decision in words. `labels.py` documents each action's `detail`.

The kinds: draw, program, turn; then for a revealed card move, mine, connect, interact, captive (a yellow's or a
purple's action) and finish (its action is used up), each of which may also offer a boost, picking up, a captive,
keeping and discarding; store, choose (a cube, battery or card), pay, fate, discount, install, reward; delivery,
relief, load; maintenance; discard.
"""

from odyssey.core.json_types import Json

from ..rules import delivery, move
from ..rules import steps as S
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.events import THING_WORDS, Wording, counted
from ..rules.state import StressBoticsState
from ..rules.table import Table
from .cards import amount, cost_text
from .labels import detail, label
from .previews import preview, warning

KINDS = [
    *["draw", "program", "turn", "move", "mine", "connect", "interact", "captive", "finish", "store", "choose", "pay"],
    *["fate", "discount", "install", "reward", "delivery", "relief", "load", "maintenance", "discard"],
]


def decision(state: StressBoticsState, wording: Wording, seat: int) -> Json | None:
    legal = state.choices(seat)
    if not legal:
        return None
    bot = state.bots[seat]
    kind, prompt = question(state, wording, bot)
    actions = []
    for action in legal:
        offered: Json = {"name": state.box.action_names[action], "label": label(state, wording, bot, action)}
        if (lines := preview(state, wording, seat, action)) and lines != [offered["label"] + "."]:
            offered["preview"] = lines
        if len(legal) > 1 and (caution := warning(state, bot, action, lines)):
            offered["warning"] = caution
        actions.append(offered | {"detail": detail(state, wording, bot, action)})
    # Nobody else can tell that a program is full, only that a betabot has no cards at all.
    forced = len(legal) == 1 and not (kind == "program" and bot.program)
    return {"kind": kind, "prompt": prompt, "forced": forced, "actions": actions}


def question(table: Table, wording: Wording, bot: Betabot) -> tuple[str, str]:
    """The kind of the decision on top of the stack, and its prompt."""
    step = table.pending[-1]
    if step.kind == S.ACT:
        return _action_question(table, bot)
    if step.kind == S.GAIN and step.what < T.RESOURCES:
        return "store", f"Choose a tank for {amount(step.what, step.count)}."
    if step.kind == S.GAIN:
        return "choose", f"Choose {amount(step.what, step.count)}{', one at a time' if step.count > 1 else ''}."
    if step.kind == S.MAINTAIN:
        shift = "shift, " if step.what == S.REARRANGING else ""
        return "maintenance", f"Maintenance: {shift}convert, then fill your boost slot."
    return S.STEP_IDS[step.kind], _prompt(table, wording, bot)


def _prompt(table: Table, wording: Wording, bot: Betabot) -> str:
    step = table.pending[-1]
    match step.kind:
        case S.DRAW if step.count == 1:
            return "Draw a card of another kind." if step.what else "Draw a card."
        case S.DRAW:
            two = ", or two of one kind" if not step.what and bot.at >= T.CONSOLE else ""
            return f"Draw {step.count} {'more ' if step.what else ''}cards of different kinds{two}."
        case S.PROGRAM:
            return f"Program up to {bot.program_limit()} cards, in the order that you will play them."
        case S.TURN:
            return "Reveal your next card, or take it back for free."
        case S.PAY:
            return f"Choose where to pay {amount(step.what, step.count)} from."
        case S.FATE:
            return f"You have beaten {THING_WORDS[step.what]}. Choose what becomes of it."
        case S.DISCOUNT:
            return f"The {wording.fields['item'].words[step.what]} costs {cost_text(table.bill)}. Choose your discount."
        case S.INSTALL:
            return f"Choose a slot for the {wording.fields['item'].words[step.what]}."
        case S.REWARD:
            return f"For the repair, you may take up to {counted(step.count, 'resource')} from her tank."
        case S.DELIVERY:
            return "Choose the ship for your automatic delivery."
        case S.RELIEF:
            limit = delivery.stress_limit(table, bot, step.what, delivery.letter_at(table, bot))
            return f"Your stress is {bot.stress}, and the limit is {limit}. Discard a cargo card."
        case S.LOAD:
            return f"Load your cargo for the {T.SHIP_IDS[step.what]}, then send it."
    return f"Discard down to {counted(bot.hand_limit(), 'card')}."


def _action_question(table: Table, bot: Betabot) -> tuple[str, str]:
    if table.uses == 0:
        return "finish", "Finish your turn: discard the card, or pay to keep it."
    if table.doing == T.MOVE:
        points = counted(table.uses * move.pace(table, bot) - table.spent, "point")
        return "move", f"Pick up, then move on: {points} left." if table.spent else f"Move, with up to {points}."
    if table.doing == T.ZAP:
        return "captive", "Choose your captive laser's target."
    if table.doing == T.MINE_OR_CONNECT:
        return "captive", "Choose your captive's Mine or Connect."
    action = T.ACTION_IDS[table.doing]
    if all(table.box.action_families[one] in ("keep", "discard-played") for one in table.legal):
        return action, f"{action.title()} can do nothing here. Discard the card, or pay to keep it."
    if table.boosted and table.uses == 1 and not table.captive_used:
        return action, f"Your boosted {action.title()} has one more use."
    return action, f"Choose what to do with your {'boosted ' if table.uses == 2 else ''}{action.title()}."
