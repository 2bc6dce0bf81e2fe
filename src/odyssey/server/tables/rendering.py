"""What a viewer is sent. It is built up from what that viewer may know, never by deleting from the truth."""

from dataclasses import asdict

from odyssey.core.editions.survey import changes_from
from odyssey.core.editions.writing import in_toml
from odyssey.core.events import SPECTATOR
from odyssey.core.json_types import Json
from odyssey.core.rulebook import rulebook
from odyssey.core.validation import key_path
from odyssey.server.encoding import encode
from odyssey.server.refusals import as_refusal
from odyssey.server.tables.absence import resigning
from odyssey.server.tables.consent import may_agree, may_refuse
from odyssey.server.tables.document import Document
from odyssey.server.tables.people import Seat, Viewer
from odyssey.server.tables.play import talk_refusal
from odyssey.server.tables.setups import Setup, built_in_edition
from odyssey.server.tables.table import Table
from odyssey.server.tables.undo import plan_undo


def eyes_of(viewer: Viewer) -> int:
    return SPECTATOR if viewer.seat is None else viewer.seat


def table_json(table: Table, viewer: Viewer) -> bytes:
    """A `schemas.table.Table`, without `events`."""
    if viewer not in table.rendered:
        table.rendered[viewer] = encode(_table(table, viewer))
    return table.rendered[viewer]


def with_events(body: bytes, table: Table, viewer: Viewer, after: int) -> bytes:
    return b'%b,"events":%b}' % (body[:-1], table.journal.events_after(eyes_of(viewer), after))


def permission(refusal: Exception | None) -> Json:
    if refusal is None:
        return {"allowed": True, "reason": None, "rule": None}
    refused = as_refusal(refusal)
    return {"allowed": False, "reason": refused.message, "rule": refused.rule}


def seat_json(seat: Seat, present: bool) -> Json:
    return {
        "title": seat.title,
        "name": seat.name,
        "holder": seat.holder,
        "bot": seat.bot,
        "open": seat.is_open,
        "present": present,
        "resigned": seat.resigned,
        "deadline": seat.deadline,
    }


def about(setup: Setup) -> Json:
    game = setup.game
    return {
        "game": game.id,
        "title": game.title,
        "setup": setup.key,
        "edition": game.edition.name,
        "changes": [
            {"key": key_path(change.path), "before": in_toml(change.before), "after": in_toml(change.after)}
            for change in changes_from(built_in_edition(type(game)), game.edition)
        ],
        "options": game.options.model_dump(mode="json"),
        "seat_names": game.seat_names,
        "components": game.components(),
        "rulebook": [asdict(rule) for rule in rulebook(game)],
    }


def summary(document: Document, viewer: Viewer, table: Table | None) -> Json:
    """A line of "my games". Presence is known only for a table that is in memory."""
    waiting = document.to_act()
    return {
        "game": document.game,
        "status": document.status,
        "seat": viewer.seat,
        "seats": [seat_json(seat, bool(table and table.is_present(n))) for n, seat in enumerate(document.seats)],
        "waiting": waiting,
        "my_turn": viewer.seat is not None and viewer.seat in waiting and document.seats[viewer.seat].bot is None,
        "my_answer": any(may_agree(document, proposal, viewer) for proposal in document.proposals),
        "paused": document.paused,
        "result": document.result,
        "rematch": document.rematch,
        "created": document.created,
    }


def _table(table: Table, viewer: Viewer) -> Json:
    document, state = table.document, table.state
    return {
        "id": table.id,
        "game": document.game,
        "status": document.status,
        "role": viewer.role,
        "seat": viewer.seat,
        "offered_seat": viewer.offered_seat,
        "view": None if state is None else state.view(viewer.seat),
        "decision": _decision(table, viewer.seat),
        "result": document.result,
        "revealed": state.revealed_view() if state is not None and document.status == "finished" else None,
        "waiting": document.to_act(),
        "seats": [seat_json(seat, table.is_present(number)) for number, seat in enumerate(document.seats)],
        "creator_holds_all_seats": document.creator_holds_all_seats,
        "options": document.options,
        "edition": document.edition,
        "setup": table.setup.key,
        "settings": vars(document.settings),
        "talk": _talk(table, viewer.seat),
        "undo": _undo(table, viewer.seat),
        "paused": document.paused,
        "mine": _mine(document, viewer),
        "proposals": _proposals(document, viewer),
        "rematch": document.rematch,
        "event_count": table.journal.count(eyes_of(viewer)),
    }


def _mine(document: Document, viewer: Viewer) -> Json | None:
    if viewer.seat is None:
        return None
    seat = document.seats[viewer.seat]
    return {
        "is_host": viewer.person == document.host_holder,
        "resigning": resigning(document, viewer.seat),
        "stand_in_may_talk": seat.stand_in_may_talk,
        "bot_talks": seat.bot_may_talk,
    }


def _decision(table: Table, number: int | None) -> Json | None:
    if number is None or table.state is None:
        return None
    seat = table.document.seats[number]
    if seat.decision is None or seat.bot is not None:
        return None
    decision = table.state.decision(number)
    return None if decision is None else {"id": seat.decision, **decision}


def _talk(table: Table, seat: int | None) -> Json:
    if seat is None:
        return {"allowed": False, "reason": "Spectators cannot talk.", "rule": None}
    return permission(talk_refusal(table, seat))


def _undo(table: Table, seat: int | None) -> Json:
    plan = "Spectators make no moves." if seat is None else plan_undo(table, seat, as_seen=True)
    if isinstance(plan, str):
        return {"allowed": False, "reason": plan, "needs_consent": False}
    return {"allowed": True, "reason": None, "needs_consent": bool(plan.consent)}


def _proposals(document: Document, viewer: Viewer) -> list[Json]:
    return [
        {
            "id": proposal.id,
            "kind": proposal.kind,
            "by": proposal.by,
            "seat": proposal.seat,
            "text": proposal.text,
            "waiting": [number for number, seat in enumerate(document.seats) if seat.holder in proposal.waiting],
            "expires": proposal.expires,
            "may_agree": may_agree(document, proposal, viewer),
            "may_refuse": may_refuse(document, proposal, viewer),
        }
        for proposal in document.proposals
    ]
