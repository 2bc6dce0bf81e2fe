"""What a crew bot says to its teammates' questions, offers and orders. It answers HAL nothing."""

from dataclasses import replace
from itertools import groupby
from typing import Final

from odyssey.games.hal.bots.knowledge.dialogue import Question
from odyssey.games.hal.bots.knowledge.meanings import card_in, covers, object_of, restated, run_in, verb_of
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.policy.tasks import claim_for, is_part_of_a_turn
from odyssey.games.hal.bots.speech import asides, plans
from odyssey.games.hal.bots.speech.discretion import is_threatened, worth_telling
from odyssey.games.hal.bots.speech.grounds import grounds
from odyssey.games.hal.bots.speech.hindsight import explanation
from odyssey.games.hal.bots.speech.orders import about, answer_ban, answer_order, is_promise
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, run_from
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE
from odyssey.games.hal.rules.steps import NOBODY
from odyssey.games.hal.schema.claims import Claim

_WORTH_ACCEPTING: Final = 2.0


def answers(outlook: Outlook, variety: int) -> list[Remark]:
    """One remark to each teammate who is waiting for one."""
    dialogue = outlook.memory.dialogue
    remarks: list[Remark] = []
    for asker, questions in groupby(sorted(dialogue.questions, key=lambda one: one.asker), lambda one: one.asker):
        remark = Remark(to=asker)
        for question in questions:
            remark.add(_answer(outlook, question))
        remarks += [_tidied(outlook, remark)] if remark else []
    if dialogue.puzzled_by != NOBODY:
        remarks.append(Remark([], [asides.PUZZLED[variety % len(asides.PUZZLED)]], dialogue.puzzled_by))
    return remarks


def _tidied(outlook: Outlook, remark: Remark) -> Remark:
    """Cards held and cards lacked are each listed together. A bare yes must have only one thing to be a yes to."""
    order = {"yes": 0, "have": 1, "lack": 3}
    remark.claims.sort(key=lambda claim: order.get(claim["kind"], 2))
    dialogue = outlook.memory.dialogue
    if not all(one.claim["kind"] in ("plan", "hush", "speak", "have", "lack") for one in dialogue.questions):
        remark.claims = [claim for claim in remark.claims if claim["kind"] != "yes"]
        if not remark:
            remark.asides.append(asides.NOTED)
    return remark


def _answer(outlook: Outlook, question: Question) -> Remark:
    claim, kind = question.claim, question.claim["kind"]
    is_mine = question.is_by_name or not question.has_reply
    if "action" in claim and not is_part_of_a_turn(outlook.table, claim):
        is_asked = question.is_by_name and kind in ("do", "dont", "shall")
        return Remark([], [asides.NO_PART_OF_A_TURN]) if is_asked else Remark()
    if kind == "query":
        return _of_a_card(outlook, question) if "card" in claim else _of_the_hand(outlook)
    if kind == "need":
        return _to_a_need(outlook, question)
    if kind == "offer":
        return _to_an_offer(outlook, question)
    if kind == "meet":
        is_called = outlook.hearsay.summons[outlook.seat] == outlook.table.rules.ship.space_ids.index(claim["space"])
        return answer_order(outlook, claim) if is_called else Remark()
    if kind == "do":
        return _to_an_order(outlook, question, claim)
    if kind == "dont":
        return answer_ban(outlook, claim) if is_mine or run_in(claim) == NONE else Remark()
    if kind == "help":
        return _to_a_cry(outlook, question)
    if kind == "what-plan":
        return plans.own_plan(outlook, not any(reply["kind"] == "plan" for reply in question.replies))
    if kind == "what-need":
        return plans.wants(outlook)
    if kind == "why":
        return explanation(outlook) if question.is_about_a_move else grounds(outlook) or explanation(outlook)
    return _once_for_the_crew(outlook, question) if is_mine else Remark()


def _once_for_the_crew(outlook: Outlook, question: Question) -> Remark:
    """What needs only one teammate's answer."""
    claim, kind = question.claim, question.claim["kind"]
    if kind == "what-now":
        return replace(plans.advice(outlook, question.asker), occasions=["advice"])
    if kind == "shall":
        return replace(plans.verdict(outlook, question.asker, claim), occasions=["advice"])
    if kind == "will":
        return plans.objection_to_run(outlook, claim)
    if kind == "plan":
        return plans.objection_to_run(outlook, claim) or _agreement(outlook, run_in(claim))
    return Remark([{"kind": "yes"}]) if kind == "hush" else Remark()


def _agreement(outlook: Outlook, lowest: int) -> Remark:
    untold = (outlook.cards.held & run_from(lowest) & worth_telling(outlook)) - outlook.memory.dialogue.told
    is_free_to_tell = outlook.memory.dialogue.hushed_by == NOBODY
    telling = untold if is_free_to_tell else EMPTY
    named = (
        (outlook.cards.plan.held - outlook.cards.held) | (outlook.cards.held & outlook.memory.dialogue.told) | telling
    )
    return Remark([{"kind": "yes"}, *about("have", telling.members())], [asides.RUN_SO_FAR[in_run(named, lowest)]])


def _is_found(question: Question, card: int, outlook: Outlook) -> bool:
    """Whether a question to everyone has had its answer from whoever has the card."""
    is_lone = LOGIC_CARDS.has(card) and outlook.hearsay.is_claimed(card)
    said = any(card_in(reply) == card and reply["kind"] in ("have", "will", "offer") for reply in question.replies)
    return not question.is_by_name and (is_lone or said)


def _of_a_card(outlook: Outlook, question: Question) -> Remark:
    card = card_in(question.claim)
    if card == NONE:
        return Remark([], [asides.HALS_OWN_CARD]) if question.is_by_name else Remark()
    if outlook.cards.held.has(card):
        return Remark(about("have", [card]))
    if outlook.table.trashed_logic.has(card):
        return Remark([], [asides.TRASHED]) if question.is_by_name or not question.has_reply else Remark()
    return Remark() if _is_found(question, card, outlook) else Remark(about("lack", [card]))


def _of_the_hand(outlook: Outlook) -> Remark:
    """Under a Target, a seat holds back whether or not it has anything to hide."""
    held = outlook.cards.held
    if not held:
        return Remark([], [asides.EMPTY_HANDED])
    if not is_threatened(outlook):
        return Remark(about("have", held.members()))
    told = held & (worth_telling(outlook) | outlook.memory.hearsay.holds[outlook.seat])
    return Remark(about("have", told.members()), [asides.KEEPING_QUIET if told else asides.SAYING_NOTHING])


def _to_a_need(outlook: Outlook, question: Question) -> Remark:
    card = card_in(question.claim)
    if card == NONE or not outlook.cards.held.has(card):
        return _of_a_card(outlook, question)
    if not LOGIC_CARDS.has(card) and _is_found(question, card, outlook):
        return Remark()
    gift = outlook.table.actions.give[question.asker].number(card)
    return answer_order(outlook, claim_for(outlook.table, gift, 0))


def _to_an_offer(outlook: Outlook, question: Question) -> Remark:
    card, cards, seat = card_in(question.claim), outlook.cards, outlook.seat
    if card == NONE or outlook.hearsay.needs[seat].has(card) or (question.asker, card) in outlook.memory.dialogue.asked:
        return Remark()
    if LOGIC_CARDS.has(card):
        is_wanted = cards.plan.collects[seat].has(card) or (question.is_by_name and cards.held_of_its_run(card) > 0)
        is_wanted = is_wanted and not cards.held.has(card)
    else:
        has_room = len(outlook.table.hands[seat]) < outlook.table.hand_limit(seat)
        is_taken = any(reply["kind"] == "need" and card_in(reply) == card for reply in question.replies)
        is_wanted = has_room and not is_taken and not cards.held.has(card)
        is_wanted = is_wanted and cards.worth_of_gaining(card) >= _WORTH_ACCEPTING
    if is_wanted:
        return Remark(about("need", [card]))
    return Remark([], [asides.NO_THANKS]) if question.is_by_name else Remark()


def _to_an_order(outlook: Outlook, question: Question, order: Claim) -> Remark:
    """One that is put to everyone goes to the first who can take it."""
    wanted = restated(order, "will")
    if not question.is_by_name and any(one["kind"] == "will" and covers(wanted, one) for one in question.replies):
        return Remark()
    if verb_of(order) in ("move", "give") and not object_of(order):
        return Remark([{"kind": "what-now" if verb_of(order) == "move" else "what-need"}])
    remark = answer_order(outlook, order)
    if question.is_by_name or is_promise(remark, order):
        return remark
    return Remark() if question.has_reply else remark


def _to_a_cry(outlook: Outlook, question: Question) -> Remark:
    """Whoever is beside a closed door wants it opened. Anyone else is asked what for."""
    table, ship = outlook.table, outlook.table.rules.ship
    doors = table.closed_doors & ship.doors_beside(table.at[question.asker])
    if not doors:
        return Remark([{"kind": "what-need"}]) if question.is_by_name or not question.has_reply else Remark()
    orders = [claim_for(table, table.actions.open.number(door), 0) for door in doors.members()]
    remarks = [_to_an_order(outlook, question, order) for order in orders]
    return next((one for one, order in zip(remarks, orders, strict=True) if is_promise(one, order)), remarks[0])
