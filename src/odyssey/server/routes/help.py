"""Aids, hints and the review."""

from fastapi import APIRouter, Response

from odyssey.core.rng import derive_seed
from odyssey.server.bots.driver import sight_of
from odyssey.server.bots.jobs import Advice
from odyssey.server.refusals import conflict, forbidden
from odyssey.server.routes.access import Token, reply
from odyssey.server.routes.play import read_record, require_finished
from odyssey.server.schemas.play import Aids, Hints, Review
from odyssey.server.tables.draft import Draft

router = APIRouter(prefix="/api/tables/{id}", tags=["help"])


@router.get("/aids", response_model=Aids)
async def get_aids(caller: Token) -> Response:
    """The game's memory aid or planner, from what this seat has seen."""
    async with caller.table() as table:
        seat = caller.seat(table)
        if not table.document.settings.aids:
            raise forbidden("Aids are turned off at this table.")
        if table.state is None:
            raise conflict("not-started", "There is no game under way.")
        sight = sight_of(table, seat)
    return reply({"aids": await caller.services.advisers.aids(sight)})


@router.post("/hints", response_model=Hints)
async def ask_for_hints(caller: Token) -> Response:
    """The best few moves, from this seat's knowledge alone. The table is told that you asked."""
    async with caller.table() as table:
        seat = caller.seat(table)
        Draft.of(table).playing()
        if not table.document.settings.hints:
            raise forbidden("Hints are turned off at this table.")
        decision = table.document.seats[seat].decision
        if decision is None:
            raise conflict("stale-decision", "Your seat has nothing to decide just now.")
        caller.count_notice(table)
        job = Advice(sight_of(table, seat), derive_seed(table.document.bot_seed, "hints", decision))
    caller.spend(caller.services.rates.advice)
    hints = await caller.services.advisers.hints(job)
    await caller.change_as_seat(
        lambda draft, seat: draft.notice("hint", f"{draft.seats[seat].label} took a hint.", seat)
    )
    return reply({"decision": decision, "hints": hints})


@router.get("/review", response_model=Review)
async def get_review(caller: Token) -> Response:
    """Winning chances through a finished game, and the moves that cost most. The first request can take a minute."""
    setup = await require_finished(caller)
    advisers = caller.services.advisers
    if not advisers.has_review(caller.table_id):
        caller.spend(caller.services.rates.advice)
    return reply(await advisers.review(caller.table_id, lambda: read_record(caller, setup)))
