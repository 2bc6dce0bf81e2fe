"""Seeing a table, moving and talking."""

import asyncio
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.json_types import Json
from odyssey.records.recording import record_text
from odyssey.server.encoding import encode
from odyssey.server.refusals import Refusal, conflict, unauthorized
from odyssey.server.routes.access import Caller, Token, done, reply
from odyssey.server.routes.compression import compressed_json
from odyssey.server.schemas.base import Done, GameData
from odyssey.server.schemas.play import Line, Move, Question, Reading, Talk
from odyssey.server.schemas.table import About, Events, Permission, Table
from odyssey.server.storage import queries
from odyssey.server.tables import play, rendering
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.export import record_of
from odyssey.server.tables.setups import Setup

router = APIRouter(prefix="/api/tables/{id}", tags=["play"])

_REQUESTS_A_MOVE = 8


@lru_cache(maxsize=32)
def about_json(setup: Setup) -> bytes:
    return encode(rendering.about(setup))


@router.post("/actions", response_model=Done)
async def act(caller: Token, move: Move) -> Response:
    """Answer a decision. It is stored before the reply. The same pair again does nothing."""
    if await caller.change_as_seat(lambda draft, seat: play.answer(draft, seat, move.decision, move.action)):
        caller.services.metrics.moves.labels("person").inc()
        # A script that is really playing is never held back by the request rate.
        caller.services.rates.requests.refund(caller.account, _REQUESTS_A_MOVE)
    return done()


@router.get("", response_model=Table)
async def get_table(caller: Token, request: Request, after: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """The table as this token's holder sees it."""
    async with caller.table() as table:
        viewer = caller.viewer(table)
        body = rendering.table_json(table, viewer)
        if after is None:
            return reply(body)
        return compressed_json(request, rendering.with_events(body, table, viewer, after))


@router.get("/events", response_model=Events)
async def get_events(caller: Token, request: Request, after: Annotated[int, Query(ge=0)] = 0) -> Response:
    """What this viewer has seen happen, numbered for this viewer alone."""
    async with caller.table() as table:
        events = table.journal.events_after(rendering.eyes_of(caller.viewer(table)), after)
    return compressed_json(request, b'{"events":%b}' % events)


@router.post("/talk", response_model=Done)
async def talk(caller: Token, line: Talk) -> Response:
    """Say something to the table."""

    def say(draft: Draft, seat: int) -> None:
        caller.count_notice(draft.table)
        play.say(draft, seat, line.text, line.id, line.claims)

    caller.spend(caller.services.rates.talk)
    await caller.change_as_seat(say)
    return done()


@router.post("/talk/reading", response_model=Reading)
async def read_talk(caller: Token, line: Line) -> Response:
    """The claims that a line would make if this seat said it now. Nobody hears it, and nothing is stored."""
    async with caller.table() as table:
        read = play.reading(table, caller.seat(table), line.text)
    return reply(Reading.of(read))


@router.post("/why", response_model=Permission)
async def why(caller: Token, question: Question) -> Response:
    """Whether this seat may take an action now, and if not, which rule forbids it. Changes nothing."""
    async with caller.table() as table:
        seat = caller.seat(table)
        refusal: Exception | None
        try:
            state = Draft.of(table).playing()
            action = table.game.parse_action(question.action)
            refusal = None if state.allows(seat, action) else state.refusal(seat, action)
        except (Refusal, IllegalAction, InvalidInput) as error:
            refusal = error
    return reply(rendering.permission(refusal))


@router.get("/about", response_model=About)
async def about(caller: Token, request: Request) -> Response:
    """The components and the rules reference of the edition in play."""
    async with caller.table() as table:
        caller.viewer(table)
        return compressed_json(request, await asyncio.to_thread(about_json, table.setup))


async def require_finished(caller: Caller) -> Setup:
    async with caller.table() as table:
        caller.viewer(table)
        if table.document.status != "finished":
            raise conflict("not-finished", "That would show every secret, so it waits until the game is over.")
        return table.setup


async def read_record(caller: Caller, setup: Setup) -> Json:
    stored = await caller.services.store.ask(queries.read, caller.table_id, 0)
    if stored is None:
        raise unauthorized()
    return await asyncio.to_thread(record_of, stored, setup.body)


@router.get("/record", response_model=GameData)
async def get_record(caller: Token, request: Request) -> Response:
    """The saved game, once it is over."""
    record = await read_record(caller, await require_finished(caller))
    return await asyncio.to_thread(lambda: compressed_json(request, record_text(record).encode()))
