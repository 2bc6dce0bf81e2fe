"""An action's certain effects, found by trying it on a copy and stopping short of anything hidden."""

from ..rules import actions as A
from ..rules import delivery, flow, move, turn
from ..rules import notes as N
from ..rules import steps as S
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.events import Wording, counted
from ..rules.state import StressBoticsState
from ..rules.steps import Step
from ..rules.table import Table
from .cards import amount, gain_text, item_text, listed, sentence

_FOLLOWS = {
    S.DELIVERY: "A delivery can follow.",
    S.RELIEF: "You must discard a cargo card to get under the stress limit.",
    S.LOAD: "You then choose the cargo.",
    S.FATE: "You then capture, disintegrate or scrap it.",
    S.REWARD: "You then take resources from her tank, or lose stress.",
}
_NO_ROOM = N.NO_ROOM.brief.partition("{")[0]


def preview(state: StressBoticsState, wording: Wording, seat: int, action: int) -> list[str]:
    asked = state.pending[-1]
    if A.DRAW_TWO <= action < A.READY:
        return ["The second card is unseen." if len(state.decks[action - A.DRAW_TWO]) > 1 else "Only one card is left."]
    if asked.kind in (S.PROGRAM, S.DRAW, S.TURN, S.DISCARD):
        return []
    lines = [item_text(state.box.items[action - state.box.equip_action])] if action >= state.box.equip_action else []
    if A.MOVE <= action < A.MINE:
        lines.append(_way(state, wording, state.bots[seat], action))
    twin = state.copy_table()
    floor = len(state.pending) - (asked.kind not in (S.ACT, S.MAINTAIN, S.LOAD))
    flow.answer(twin, action)
    told, chosen = 0, False
    while True:
        for note in twin.new_notes()[told:]:
            if note.kind.reveals:
                return lines
            told += 1
            if brief := wording.brief(note, seat):
                lines.append(brief)
        if len(twin.pending) <= floor:
            break
        step = twin.pending[-1]
        # After a choice that the player has yet to make, only what no choice can change is worked out.
        if (not chosen or _is_certain(twin, step)) and flow.settle(twin):
            continue
        if asked.kind in (S.GAIN, S.PAY) or step.kind not in (S.GAIN, S.PAY):
            return [*lines, _FOLLOWS[step.kind]] if step.kind in _FOLLOWS and step.kind != asked.kind else lines
        twin.pending.pop()
        chosen = True
        gain = gain_text(state.box.nothing.plus(step.what, step.count))
        lines.append(sentence(f"pay {amount(step.what, step.count)}" if step.kind == S.PAY else gain))
    if state.box.action_families[action] == "keep":
        per_point = state.box.shields_per_point
        if lost := state.bots[seat].shields // per_point - twin.bots[seat].shields // per_point:
            lines.append(f"Your shields then score {counted(lost, 'point')} less.")
    elif action in (A.BOOST_SLOT, A.BOOST_TRACK):
        lines.append(_what_a_boost_allows(twin, twin.bots[seat]))
    elif A.LOAD <= action < A.SEND:
        points = delivery.objective_of(twin, asked.what).score(twin.cargo)
        lines.append(f"The cargo is then worth {counted(points, 'point')}.")
    return lines


def _is_certain(table: Table, step: Step) -> bool:
    """Whether a gain or a payment comes out the same, whichever tanks were chosen before it."""
    if step.kind == S.GAIN and step.what in (T.GAS, T.ACID):
        return not table.bots[step.seat].perks[T.SEALED_TANKS]
    return step.kind in (S.GAIN, S.PAY) and step.what >= T.SHIELDS


def _way(table: Table, wording: Wording, bot: Betabot, action: int) -> str:
    path = move.path(table, bot, action)
    if len(path) == 1:
        return "Your move ends here."
    between = f", by way of {listed([wording.places[place] for place in path[1:-1]])}" if len(path) > 2 else ""
    both = " (both moves)" if table.spent + len(path) - 1 > move.pace(table, bot) else ""
    return f"Takes {counted(len(path) - 1, 'point')}{both}{between}."


def _what_a_boost_allows(table: Table, bot: Betabot) -> str:
    found: list[int] = []
    turn.action_options(table, bot, table.doing, table.uses, found)
    if any(A.DELIVER <= action <= A.DELIVER_ALPHABOT for action in found):
        return "You can then deliver."
    if any(A.ATTACK_BETABOT <= action < A.ZAP for action in found):
        return "You can then attack, or mine twice."
    return f"You get a second {T.ACTION_IDS[table.doing].title()}." if found else "It allows nothing here."


def warning(state: StressBoticsState, bot: Betabot, action: int, lines: list[str]) -> str | None:
    """Why a person might not mean this."""
    box = state.box
    if N.WASTED.brief in lines and action != A.DECLINE:
        return "No delivery can be made there now, and waiting there never delivers."
    if action == A.READY and bot.hand and not bot.program:
        return "You have programmed no card, and will do nothing this round."
    if action == A.REVEAL and _is_idle(state, bot):
        return "This card can do nothing where you are. You can take it back for free."
    if action == A.MINE and (full := [line for line in lines if line.startswith(_NO_ROOM)]):
        return f"You cannot carry all that this gives. {' '.join(full)}"
    if box.action_families[action] == "slot-battery" and bot.markers and len(bot.batteries) == box.delivery_batteries:
        return f"Your track would be left one battery short of the {box.delivery_batteries} that a delivery needs."
    if action == A.SEND and A.LOAD_ALL in state.legal:
        return "You could load more, and cannot add to this delivery later."
    if A.INSTALL <= action < A.TAKE and bot.items[action - A.INSTALL] != T.NONE and T.NONE in bot.items:
        return "The covered item will no longer work, and you have an empty slot."
    if (
        A.DISCARD_PLAYED <= action < A.BOOST_SLOT
        and state.uses == (2 if state.boosted else 1)
        and not state.captive_used
    ):
        found: list[int] = []
        turn.action_options(state, bot, state.doing, state.uses, found)
        return f"You have not used the card's {T.ACTION_IDS[box.cards[state.card].action].title()}." if found else None
    return None


def _is_idle(state: StressBoticsState, bot: Betabot) -> bool:
    """Whether the next card, boosted if it can be, would offer nothing but its own discarding or keeping."""
    twin = state.copy_table()
    flow.answer(twin, A.REVEAL)
    flow.settle(twin)
    boosts = (A.BOOST_SLOT, A.BOOST_TRACK)
    found = [action for action in twin.legal if action > A.BOOST_TRACK or action < A.DISCARD_PLAYED]
    if any(boost in twin.legal for boost in boosts):
        turn.action_options(twin, twin.bots[bot.seat], twin.doing, 2, found)
    return not found
