"""Taking an order or saying why not, and owning up to a change of mind."""

from typing import Final

from odyssey.games.hal.bots.knowledge.intentions import PROMISE_IS_DUE
from odyssey.games.hal.bots.knowledge.meanings import card_in, covers, object_of, restated, verb_of
from odyssey.games.hal.bots.policy.errands import Errand
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.tasks import Excuse, Task, claim_for, emergency, nearest_space, task_for
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.rules.pieces.cards import CANCEL_CARD, LOGIC_CARDS, OPEN_CARD, RECOVER_CARD
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING
from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.schema.ids import CREW_CARD_IDS

_LACKED: Final[dict[Why | Excuse, int]] = {
    Why.NO_OPEN_CARD: OPEN_CARD,
    Why.NO_CANCEL_CARD: CANCEL_CARD,
    Why.NO_RECOVER_CARD: RECOVER_CARD,
}
_ONLY_APART: Final = (Excuse.CUT_OFF, Excuse.TOO_FAR, Why.NOT_TOGETHER)
"""Obstacles to a gift that its receiver could overcome."""


def about(kind: Kind, cards: list[int]) -> list[Claim]:
    return [{"kind": kind, "card": CREW_CARD_IDS[card]} for card in cards]


def is_promise(remark: Remark, order: Claim) -> bool:
    return any(claim["kind"] == "will" and covers(restated(order, "will"), claim) for claim in remark.claims)


def answer_order(outlook: Outlook, order: Claim) -> Remark:
    """To a request for an action or a meeting."""
    wanted, crew = restated(order, "will"), outlook.ahead()
    task = task_for(crew, wanted)
    if not isinstance(task, Task):
        return _refusal(outlook, wanted, task)
    promise = claim_for(crew.table, task.action, nearest_space(crew, task))
    if verb_of(promise) == "recover" and "card" in wanted:
        promise["card"] = wanted["card"]
    urgent = emergency(crew)
    is_late = urgent is not None and not task.spaces.has(urgent.space)
    if verb_of(promise) == "give":
        if _is_promised_to_another(outlook, promise):
            return Remark([restated(promise, "wont")], [asides.ALREADY_PROMISED])
        return Remark([promise], [asides.AFTER_THE_EMERGENCY] if is_late else [])
    if urgent is not None and is_late:
        return _called_away(outlook, [restated(wanted, "wont")], urgent)
    return Remark([promise])


def answer_ban(outlook: Outlook, ban: Claim) -> Remark:
    """To a request not to do something."""
    urgent = emergency(outlook.ahead())
    if urgent is not None and verb_of(ban) != "disconnect" and _stands_in_the_way(outlook, ban, urgent):
        return _called_away(outlook, [], urgent)
    return Remark([restated(ban, "wont")])


def _stands_in_the_way(outlook: Outlook, ban: Claim, urgent: Errand) -> bool:
    table = outlook.table
    steps = [urgent.action]
    if urgent.space != table.at[outlook.seat]:
        steps.append(table.actions.move.number(urgent.space))
    return any(covers(ban, claim_for(table, step, urgent.space)) for step in steps)


def _is_promised_to_another(outlook: Outlook, gift: Claim) -> bool:
    promises = [promise.claim for promise in outlook.memory.intentions.promises_of(outlook.seat)]
    others = [one for one in promises if verb_of(one) == "give" and one["action"] != gift["action"]]
    copies = outlook.table.hands[outlook.seat].count(card_in(gift))
    return len([one for one in others if card_in(one) == card_in(gift)]) >= copies


def _refusal(outlook: Outlook, wanted: Claim, obstacle: Why | Excuse) -> Remark:
    aside = asides.OBSTACLES.get(obstacle, asides.NOT_ALLOWED)
    card = card_in(wanted) if verb_of(wanted) == "give" else NONE
    if obstacle in (Why.ALREADY_THERE, Why.YOURSELF, Excuse.NO_PART_OF_A_TURN):
        return Remark([], [aside])
    if card != NONE and obstacle is Why.CARD_NOT_HELD:
        return Remark(about("lack", [card]))
    if card != NONE and obstacle in _ONLY_APART and outlook.cards.will_part_with(card):
        return Remark(about("offer", [card]), [aside], occasions=["apart"])
    if obstacle in _LACKED:
        return Remark([restated(wanted, "wont"), *about("lack", [_LACKED[obstacle]])], occasions=["unable"])
    is_a_choice = obstacle in (Excuse.TOO_FAR, Excuse.WOULD_LOSE, Excuse.KEEPS_THE_CARD, Why.NO_MALFUNCTIONS)
    return Remark([restated(wanted, "wont")], [aside], occasions=[] if is_a_choice else ["unable"])


def _called_away(outlook: Outlook, claims: list[Claim], urgent: Errand) -> Remark:
    """A repair is announced. A Disconnect is not, since that would tell HAL which cards to take."""
    deed = claim_for(outlook.table, urgent.action, urgent.space)
    return Remark([*claims, deed], [asides.DIRE]) if "system" in deed else Remark(claims, [asides.SECRET_ERRAND])


def change_of_mind(outlook: Outlook, variety: int) -> Remark:
    """Taking back a promise that the seat cannot keep, or a promise or refusal that an emergency now overrides."""
    table, seat, intentions = outlook.table, outlook.seat, outlook.memory.intentions
    promises, refusals = intentions.promises_of(seat), [one for one in intentions.refusals if one.seat == seat]
    is_about_to_move = table.step == ACTING and table.decider == seat and not table.done
    urgent = emergency(outlook.crew) if is_about_to_move and (promises or refusals) else None
    remark = Remark(opening=asides.CHANGE_OF_MIND[variety % len(asides.CHANGE_OF_MIND)])
    for promise in promises:
        remark.add(_second_thoughts(outlook, promise.claim, promise.age >= PROMISE_IS_DUE, urgent))
    if urgent is not None and any(_stands_in_the_way(outlook, refusal.claim, urgent) for refusal in refusals):
        remark.add(Remark([claim_for(table, urgent.action, urgent.space)]))
        if urgent.space != table.at[seat]:
            remark.claims.insert(-1, claim_for(table, table.actions.move.number(urgent.space), urgent.space))
    return remark if remark.claims else Remark()


def _second_thoughts(outlook: Outlook, promise: Claim, is_overdue: bool, urgent: Errand | None) -> Remark:
    task, is_gift = task_for(outlook.ahead(), promise), verb_of(promise) == "give" and bool(object_of(promise))
    if not isinstance(task, Task):
        # Whoever is in the pod will soon be out again.
        is_a_delay = task in (Why.NOT_TOGETHER, Why.POD_TAKEN, Why.LIP_READ) and not is_overdue
        refusal = _refusal(outlook, promise, task)
        return Remark() if is_a_delay or not refusal.claims else refusal
    if is_gift and LOGIC_CARDS.has(task.card) and is_overdue:
        return Remark(about("offer", [task.card]), [asides.OVERDUE], occasions=["apart"])
    if is_overdue:
        return Remark([restated(promise, "wont")], [asides.OVERDUE])
    if urgent is not None and not is_gift and not task.spaces.has(urgent.space):
        return _called_away(outlook, [restated(promise, "wont")], urgent)
    return Remark()
