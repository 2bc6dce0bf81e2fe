"""Saying what one means to do, advising a teammate, and agreeing on a run."""

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.meanings import card_in, covers, destination_in, restated, run_in, verb_of
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.deeds import would_lose
from odyssey.games.hal.bots.policy.errands import errand_at
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.policy.tasks import Excuse, Task, claim_for, is_dire, task_for
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.discretion import finished_runs, is_threatened
from odyssey.games.hal.bots.speech.orders import about
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.rules.pieces.cards import RUN_LENGTH, run_from
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING, NOBODY
from odyssey.games.hal.schema.claims import Claim


def next_step(crew: Crew) -> Remark:
    """What a seat would do next: its errand for this turn, the one that it would set out for, or else to draw."""
    table = crew.table
    space = crew.survey()
    goal = max(table.rules.ship.spaces.members(), key=lambda other: crew.errands[other])
    timetable, here = crew.journeys.of(table, crew.seat, crew.deeds.can_open()), table.at[crew.seat]
    is_on_the_way = timetable.turns(space, goal) < timetable.turns(here, goal)
    errand = errand_at(crew, space) or (errand_at(crew, goal) if is_on_the_way else None)
    if errand is not None:
        deed = claim_for(table, errand.action, errand.space)
        if isinstance(task_for(crew, deed), Task):
            return Remark([deed])
    draws = table.draw_count(crew.seat, space) > 0
    if space != here:
        return Remark([claim_for(table, table.actions.move.number(space), space)], [asides.FOR_THE_CARDS] * draws)
    return (
        Remark([{"kind": "will", "action": "draw"}], [asides.FOR_THE_CARDS])
        if draws
        else Remark([], [asides.AT_A_LOSS])
    )


def own_plan(outlook: Outlook, names_the_run: bool) -> Remark:
    promises = [restated(promise.claim, "will") for promise in outlook.memory.intentions.promises_of(outlook.seat)]
    remark = Remark(promises) if promises else next_step(outlook.ahead())
    is_wary = is_threatened(outlook) or outlook.memory.dialogue.hushed_by != NOBODY
    if is_wary and any(run_in(claim) != NONE for claim in remark.claims):
        return Remark([], [asides.SAYING_NOTHING])
    plan = outlook.cards.plan
    lowest = plan.nearest_run()
    is_named_already = any(run_in(claim) == lowest for claim in remark.claims)
    if (
        names_the_run
        and not is_named_already
        and lowest != NONE
        and in_run(plan.held, lowest)
        and not (is_wary and finished_runs(outlook))
    ):
        remark.claims.insert(0, {"kind": "plan", "run": lowest + 1})
    return remark


def wants(outlook: Outlook) -> Remark:
    """The cards that would finish the run that the seat is gathering."""
    plan, held = outlook.cards.plan, outlook.cards.held
    own = [lowest for lowest in plan.starts.members() if plan.collector(lowest) == outlook.seat]
    unfinished = [lowest for lowest in own if in_run(held, lowest) < RUN_LENGTH]
    if not unfinished:
        return Remark([], [asides.NOTHING_WANTED])
    return Remark(about("need", (run_from(max(unfinished, key=lambda lowest: in_run(held, lowest))) - held).members()))


def advice(outlook: Outlook, asker: int) -> Remark:
    table, remark = outlook.table, _advice_for_a_whole_turn(outlook, asker)
    has_moved = table.step == ACTING and table.decider == asker and bool(table.done)
    places = {destination_in(claim, table.rules.ship) for claim in remark.claims}
    if has_moved and places - {NOWHERE, table.at[asker]}:
        remark.asides.insert(0, asides.NEXT_TURN)
    return remark


def _advice_for_a_whole_turn(outlook: Outlook, asker: int) -> Remark:
    """From the cards that the asker has claimed. One who has claimed none is asked for them."""
    table = outlook.table
    remark = next_step(outlook.in_place_of(asker))
    remark.claims = [_as_an_order(outlook, claim) for claim in remark.claims]
    dire = [space for space in table.rules.ship.spaces.members() if is_dire(table, space)]
    is_seen_to = dire and outlook.hearsay.undertaken[asker].has(dire[0])
    if dire and not is_seen_to and not any(run_in(claim) != NONE for claim in remark.claims):
        return Remark([restated(claim_for(table, table.actions.repair.number(), dire[0]), "do")], [asides.DIRE])
    is_safe_to_ask = not is_threatened(outlook) and outlook.memory.dialogue.hushed_by == NOBODY
    if table.hands[asker] and outlook.memory.claims[asker] <= 1 and is_safe_to_ask:
        remark.claims.append({"kind": "query"})
    return remark


def _as_an_order(outlook: Outlook, claim: Claim) -> Claim:
    """To tell someone to hand the speaker a card is to need it."""
    is_for_me = claim["action"].startswith(f"give {outlook.seat} ")
    return about("need", [card_in(claim)])[0] if is_for_me else restated(claim, "do")


def verdict(outlook: Outlook, asker: int, proposal: Claim) -> Remark:
    """To "Should I?". The asker is taken to have whatever cards it needs."""
    if objection := objection_to_run(outlook, proposal):
        return objection
    obstacle = task_for(outlook.in_place_of(asker), restated(proposal, "will"))
    if proposal["action"].split()[1:2] == [str(asker)] and verb_of(proposal) in ("give", "ask"):
        return Remark([], [asides.OBSTACLES[Why.YOURSELF]])
    if obstacle in (Why.NO_MALFUNCTIONS, Why.NOT_CLOSED, Why.NOT_SHOWN, Why.POD_TAKEN, Why.ALREADY_THERE):
        assert not isinstance(obstacle, Task)
        return Remark([restated(proposal, "dont")], [asides.OBSTACLES[obstacle]])
    better = advice(outlook, asker)
    deeds = [claim for claim in better.claims if "action" in claim]
    is_idle = verb_of(proposal) in ("draw", "end", "move")
    has_an_errand = bool(deeds) and asides.FOR_THE_CARDS not in better.asides and deeds[0]["action"] != "draw"
    if is_idle and has_an_errand and not covers(proposal, deeds[0]):
        return Remark(deeds, better.asides or [asides.BETTER_IDEA])
    return Remark([_as_an_order(outlook, proposal)])


def objection_to_run(outlook: Outlook, claim: Claim) -> Remark:
    """If the claim names a run with which the crew could not win."""
    table, lowest = outlook.table, run_in(claim)
    if lowest == NONE:
        return Remark()
    against: Claim = {"kind": "dont", "action": f"disconnect {lowest + 1}"}
    if table.trashed_logic.meets(run_from(lowest)):
        return Remark([against], [asides.RUN_IS_BROKEN])
    if would_lose(table, lowest):
        return Remark([against], [asides.OBSTACLES[Excuse.WOULD_LOSE]])
    if claim["kind"] == "plan" and not outlook.cards.plan.starts.has(lowest):
        return Remark([against], [asides.RUN_IS_IN_THE_WAY])
    return Remark()
