"""Undo: back to before a seat's last real choice, and never across a draw or a reveal."""

from dataclasses import dataclass

from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.events import SPECTATOR, Event
from odyssey.core.state import State
from odyssey.records.recording import undo_step
from odyssey.server.encoding import decode
from odyssey.server.refusals import Refusal, conflict
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.journal import Move
from odyssey.server.tables.table import Table

_NOTHING = "You have no move to take back since the last draw or reveal."


@dataclass
class Plan:
    undone: list[Move]
    kept: list[Move]
    """Later moves that others made at the same time as this seat, which stand."""
    consent: set[int]
    """The other people whose moves would be undone."""


def plan_undo(table: Table, seat: int, as_seen: bool = False) -> Plan | str:
    """What an undo would take back, or why there can be none. `as_seen` judges by what the seat knows alone."""
    plan = _plan(table, seat, as_seen)
    if table.document.settings.undo or (isinstance(plan, Plan) and _is_unseen(plan, seat)):
        return plan
    return "Undo is turned off at this table."


def _is_unseen(plan: Plan, seat: int) -> bool:
    """A step that nobody else knows of, such as a card laid face down before Ready, can always be taken back."""
    return all(move.seat == seat and set(move.numbers) == {seat} for move in plan.undone)


def _plan(table: Table, seat: int, as_seen: bool) -> Plan | str:
    document = table.document
    if document.status != "playing" or not document.seats[seat].played_by_person:
        return "You are not playing a seat just now."
    recent = table.journal.recent
    # Forced steps are answered for the player, so undoing only one of those would do nothing.
    first = next((move for move in reversed(recent) if move.seat == seat and not move.forced), None)
    if first is None or not first.by_person or document.anchor_rules_version != table.game.rules_version:
        return _NOTHING
    since = [move for move in recent if move.step >= first.step]
    if as_seen:
        since = [move for move in since if move.seat == seat or seat in move.numbers]
    others = [move for move in since if move.seat != seat]
    kept = others if all(_was_simultaneous(move, first) for move in others) else []
    undone = [move for move in since if move not in kept]
    if any(seat in move.revealed_to for move in since):
        return _NOTHING
    if any(move.reveals for move in undone if move.seat == seat or not as_seen):
        return _NOTHING
    people = {document.seats[move.seat].holder for move in undone if move.by_person}
    return Plan(undone, kept, (document.holders() & people) - {document.seats[seat].holder})


def _was_simultaneous(move: Move, first: Move) -> bool:
    """Whether another seat was deciding alongside `first`, and its move did not end that step of the game."""
    return move.seat in first.waiting and (len(move.waiting) > 1 or first.seat not in move.numbers)


def take_back(draft: Draft, seat: int, plan: Plan) -> None:
    table = draft.table
    state = _play_again_without(table, plan.undone)
    saw = {seat}.union(*(move.numbers for move in plan.undone))
    told = {"seat": seat, "text": f"{draft.seats[seat].label} took back a move."}
    # Those who saw nothing of the moves must not learn that there were any.
    event = Event("undo", told) if SPECTATOR in saw else Event("undo", None, told, sorted(saw))
    step = undo_step(event, plan.undone[0].step, table.position, state.position())
    if plan.kept:
        step["kept"] = [move.step for move in plan.kept]
    draft.entries.append({"step": step})
    draft.move_to(state, acted={move.seat for move in plan.undone}, in_public=SPECTATOR in saw)


def cannot_undo(reason: str) -> Refusal:
    return conflict("cannot-undo", reason)


def _play_again_without(table: Table, undone: list[Move]) -> State:
    game = table.game
    try:
        state = game.restore(decode(table.anchor))
        for move in table.journal.recent:
            if move not in undone:
                state.apply(move.seat, game.parse_action(move.action))
    except (IllegalAction, InvalidInput):
        raise cannot_undo("Another player's move now rests on yours.") from None
    return state
