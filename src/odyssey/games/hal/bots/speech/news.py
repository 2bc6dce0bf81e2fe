"""What a crew bot says unasked. Each thing is said once, when it is news."""

from typing import Final

from odyssey.core.game import game_of
from odyssey.games.hal.bots.knowledge.dialogue import EVERYONE
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.journeys import NEVER
from odyssey.games.hal.bots.knowledge.meanings import SPACE_OF_SYSTEM, card_in, restated
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.policy.tasks import Task, claim_for, is_dire, task_for
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.orders import about
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.rules.pieces.cards import run_from
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.steps import ACTING
from odyssey.games.hal.talk.part import talk_of
from odyssey.games.hal.talk.saying import Occasion

_GAINED_BY: Final[dict[str, Occasion]] = {"draw": "drawn", "give": "given", "take": "recovered"}


def of_the_hand(outlook: Outlook, willing: Cards) -> Remark:
    """The logic cards that the seat had named and has lost unseen, and those it has gained and is willing to name."""
    hand, dialogue = outlook.cards, outlook.memory.dialogue
    believed = outlook.memory.hearsay.holds[outlook.seat] & hand.plan.live
    # Two seats that claim the same card must not argue for ever.
    gained = (hand.held & hand.plan.live & willing) - believed - dialogue.told_twice
    is_disputed = any(outlook.hearsay.is_claimed(card) for card in (gained & dialogue.told).members())
    claims = about("have", gained.members()) + about("lack", (believed - hand.held).members())
    if is_disputed:
        return Remark(claims, [asides.DISPUTED])
    ways = {dialogue.came_by.get(card, "") for card in gained.members()}
    occasions: list[Occasion] = [_GAINED_BY[way] for way in ways if len(ways) == 1 and way in _GAINED_BY]
    if outlook.hearsay.discarded.covers(believed - hand.held):
        occasions.append("discarded")
    return Remark(claims, _runs_made(outlook, gained, (believed & hand.held) | gained), occasions=occasions)


def _runs_made(outlook: Outlook, gained: Cards, told: Cards) -> list[str]:
    """Only by cards that have been named, so that HAL learns nothing more."""
    plan, names = outlook.cards.plan, talk_of(game_of(outlook.table)).names
    named = (plan.held - outlook.cards.held) | told
    is_new = any(outlook.memory.dialogue.came_by.get(card) != "give" for card in gained.members())
    return [
        (asides.WHOLE_RUN if told.covers(run) else asides.SHARED_RUN).format(run=names.run(lowest + 1))
        for lowest in plan.starts.members()
        if (run := run_from(lowest)).meets(gained) and (told.covers(run) or (is_new and named.covers(run)))
    ]


def alarm(outlook: Outlook) -> Remark:
    """At the start of its turn, a seat calls for a repair that the ship needs and that it cannot make itself."""
    table = outlook.table
    if table.step != ACTING or table.decider != outlook.seat or table.done:
        return Remark()
    for system, space in enumerate(SPACE_OF_SYSTEM):
        repair = claim_for(table, table.actions.repair.number(), space)
        count, limit = table.malfunctions[system], table.rules.thresholds[system]
        is_urgent = is_dire(table, space) and (space == POD or count + 1 == limit)
        is_news = is_urgent and repair["system"] not in outlook.memory.dialogue.urged
        if is_news and not isinstance(task_for(outlook.ahead(), repair), Task):
            return Remark([restated(repair, "do")], [asides.GAUGE.format(count=count, limit=limit)])
    return Remark()


def request(outlook: Outlook) -> Remark:
    """At the start of its turn, a seat asks for the last card of its run, and for a meeting to hand it over."""
    table, seat, hand = outlook.table, outlook.seat, outlook.cards
    if table.step != ACTING or table.decider != seat or table.done:
        return Remark()
    if table.at[seat] == POD:
        is_shut_in = not table.actions.move.targets(table, seat) and bool(table.closed_doors)
        return (
            Remark([{"kind": "help"}]) if is_shut_in and not outlook.memory.dialogue.has_called_for_help else Remark()
        )
    promised = [card_in(promise.claim) for promise in outlook.memory.intentions.promises_of(seat)]
    for lowest in hand.plan.starts.members():
        is_kept = not any(card in run_from(lowest).members() for card in promised)
        if in_run(hand.held, lowest) == 2 and is_kept:
            remark = _ask_for(outlook, (run_from(lowest) - hand.held).first())
            if remark:
                return remark
    return Remark()


def _ask_for(outlook: Outlook, card: int) -> Remark:
    table, seat, asked = outlook.table, outlook.seat, outlook.memory.dialogue.asked
    teammates = [other for other in table.rules.crew_seats if other != seat]
    holder = next((other for other in teammates if outlook.cards.plan.holds[other].has(card)), EVERYONE)
    if holder == EVERYONE:
        unasked = [other for other in teammates if (other, card) not in asked and _is_quiet(outlook, other)]
        is_worth_asking = bool(unasked) and not outlook.hearsay.discarded.has(card)
        return Remark(about("need", [card]), to=unasked[0]) if is_worth_asking else Remark()
    intentions = outlook.memory.intentions
    is_promised = any(card_in(promise.claim) == card for promise in intentions.promises_of(holder))
    claims = [] if is_promised or (holder, card) in asked else about("need", [card])
    space = outlook.crew.survey()
    turns = outlook.journeys.of(table, holder, False).turns(table.at[holder], space)
    has_declined = any(refusal.seat == holder for refusal in intentions.refusals)
    is_free = outlook.hearsay.summons[holder] == NOWHERE and not has_declined and not outlook.is_bound()
    if 1 < turns < NEVER and space != POD and is_free and not is_promised:
        claims.append({"kind": "meet", "space": table.rules.ship.space_ids[space]})
    return Remark(claims, to=holder)


def _is_quiet(outlook: Outlook, seat: int) -> bool:
    """Whether a teammate has drawn for a while and told the table next to nothing."""
    memory = outlook.memory
    return len(outlook.table.hands[seat]) > 0 and memory.turns_of[seat] >= 2 + 3 * memory.claims[seat]
