"""What a seat keeps for itself: its notes, and how far it has read. No other viewer and no record gets either."""

import time

from fastapi import APIRouter, Response

from odyssey.core.errors import InvalidInput
from odyssey.server.routes.access import Token, done, reply
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.play import NOTES_LIMIT, Bookmark, Looked, Notes
from odyssey.server.tables import play
from odyssey.server.tables.draft import Draft

router = APIRouter(prefix="/api/tables/{id}", tags=["private"])


@router.get("/notes", response_model=Notes)
async def get_notes(caller: Token) -> Response:
    """Your seat's notes."""
    async with caller.table() as table:
        return reply({"text": table.document.seats[caller.seat(table)].notes})


@router.put("/notes", response_model=Done)
async def put_notes(caller: Token, notes: Notes) -> Response:
    """Replace your seat's notes, which are plain text."""
    if len(notes.text) > NOTES_LIMIT:
        raise InvalidInput(f"The notes are too long: {len(notes.text)} characters, and the limit is {NOTES_LIMIT}.")

    def write(draft: Draft, seat: int) -> None:
        draft.seats[seat].notes = notes.text.encode(errors="replace").decode()

    await caller.change_as_seat(write)
    return done()


@router.get("/bookmark", response_model=Bookmark)
async def get_bookmark(caller: Token) -> Response:
    """How far your seat had read when it last moved or looked away, on any device."""
    async with caller.table() as table:
        seat = table.document.seats[caller.seat(table)]
    return reply({"events": seat.looked, "seconds_ago": seat.looked_at and max(0.0, time.time() - seat.looked_at)})


@router.put("/bookmark", response_model=Done)
async def put_bookmark(caller: Token, looked: Looked) -> Response:
    """Note that your seat has seen its events up to this one."""

    def mark(draft: Draft, seat: int) -> None:
        play.mark_looked(draft, seat, min(looked.events, draft.table.journal.count(seat)))

    await caller.change_as_seat(mark)
    return done()
