"""Making tables, taking a seat, the rematch, and deleting."""

import asyncio

from fastapi import APIRouter, Depends, Request, Response

from odyssey.core.json_types import Json
from odyssey.server.refusals import Refusal, conflict, forbidden, too_many, unauthorized
from odyssey.server.routes.access import (
    TableId,
    Token,
    TradedToken,
    address_of,
    check_token,
    count_stranger,
    done,
    holds_key,
    reply,
    require_key,
    services_of,
)
from odyssey.server.schemas import seating as schemas
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.play import Rematch
from odyssey.server.services import Services
from odyssey.server.storage import queries
from odyssey.server.tables import keys, rendering, seating, series
from odyssey.server.tables.document import Document, read_document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.seating import Founding
from odyssey.server.tables.setups import make_setup
from odyssey.server.tokens import could_be_table_id, digest_of, new_token

router = APIRouter(prefix="/api", tags=["seating"])
_KEY = [Depends(require_key)]


async def _make_room(services: Services, address: str) -> None:
    services.rates.creates.spend(address)
    if await services.store.ask(queries.count) >= services.limits.tables:
        advice = "Delete one of yours, or ask whoever runs it to make room with `odyssey tables prune`."
        raise too_many(f"This server holds as many tables as it may. {advice}", 3600)


async def _found(request: Request, asked: schemas.Setup, players: int | None) -> Founding:
    await _make_room(services_of(request), address_of(request))
    setup = await asyncio.to_thread(make_setup, asked.game, players, asked.options, asked.edition)
    return seating.found_table(setup, asked.settings)


async def _created(request: Request, founding: Founding, **more: object) -> Response:
    await services_of(request).hall.create(founding.draft)
    tokens = {"watch_token": founding.watch_token, "host_token": founding.host_token}
    return reply({"id": founding.draft.table.id, **more, **tokens}, 201)


@router.post("/tables", status_code=201, response_model=schemas.Created, dependencies=_KEY)
async def create_table(request: Request, asked: schemas.NewTable) -> Response:
    """A game that starts at once, with every seat's token given to its creator. Every viewer is told so."""
    founding = await _found(request, asked, len(asked.seats))
    draft = founding.draft
    draft.document.creator_holds_all_seats = True
    tokens: list[str | None] = [None] * len(asked.seats)
    for number, kind in enumerate(seating.fill_seats(draft, asked.seats, ("human",))):
        if kind == "human":
            draft.seats[number].holder = draft.document.new_person()
            tokens[number] = keys.issue_token(draft.seats[number])
    seating.start(draft)
    return await _created(request, founding, tokens=tokens)


@router.post("/quick-start", status_code=201, response_model=schemas.Started, dependencies=_KEY)
async def quick_start(request: Request, asked: schemas.QuickStart) -> Response:
    """A game that starts at once, with tokens for your own seats and a one-use invitation for each friend's."""
    founding = await _found(request, asked, len(asked.seats))
    draft = founding.draft
    kinds = seating.fill_seats(draft, asked.seats, ("me", "friend"))
    draft.document.creator_holds_all_seats = "friend" not in kinds
    draft.document.host_holder = draft.document.new_person()
    tokens: list[str | None] = []
    invites: list[str | None] = []
    for seat, kind in zip(draft.seats, kinds, strict=True):
        if kind == "me":
            seat.holder, seat.name = draft.document.host_holder, seating.clean_name(asked.name)
        tokens.append(keys.issue_token(seat) if kind == "me" else None)
        invites.append(keys.issue_invite(seat) if kind == "friend" else None)
    seating.start(draft)
    return await _created(request, founding, tokens=tokens, invites=invites)


@router.post("/lobbies", status_code=201, response_model=schemas.LobbyOpened, dependencies=_KEY)
async def open_lobby(request: Request, asked: schemas.NewLobby) -> Response:
    """A table that waits for its players, who all come by one invitation."""
    founding = await _found(request, asked, asked.players)
    invite = new_token()
    founding.draft.document.invite = digest_of(invite)
    return await _created(request, founding, invite=invite)


def _handed(given: keys.Keys | None) -> Response:
    if given is None:
        raise unauthorized()
    seat, token = next(iter(given.seats.items()), (None, given.host))
    return reply({"seat": seat, "token": token, "tokens": list(given.seats.values()), "host_token": given.host})


@router.post("/tables/{id}/join", response_model=schemas.Seated)
async def join(caller: TradedToken, asked: schemas.Join | None = None) -> Response:
    """Trade an invitation for keys. In a lobby, the host's token or a seat's can take a seat too."""
    wish = asked or schemas.Join()
    mint = keys.Mint(caller.digest, wish.secret)

    def sit(draft: Draft) -> Document:
        if mint.keys_at(draft.document) is None:
            seating.join(draft, caller.digest, mint, wish.name, wish.seat)
        return draft.document

    document = await caller.run_table(sit)
    given = mint.keys_at(document)
    if given is not None and (person := document.person_at(next(iter(given.seats), None))) is not None:
        await series.let_back_in(caller.services.hall, document, person, caller.digest)
    return _handed(given)


@router.post("/tables/{id}/token", response_model=schemas.Seated)
async def renew_keys(caller: TradedToken, asked: schemas.Renewal | None = None) -> Response:
    """New keys for all that you hold, here and at this table's rematches. The old ones end, with their sockets."""
    mint = keys.Mint(caller.digest, asked.secret if asked else None)
    async with caller.table() as table:
        if mint.keys_at(table.document) is None:
            viewer = caller.viewer(table)
            if viewer.role not in ("seat", "host"):
                raise forbidden("Only a player or the host has keys to renew.")
            caller.spend(caller.services.rates.talk)
            await series.renew(caller.services.hall, table, keys.plan_renewal(table.document, viewer, mint))
        return _handed(mint.keys_at(table.document))


@router.post("/tables/{id}/rematch", response_model=Rematch)
async def rematch(caller: Token, asked: schemas.AtLevel | None = None) -> Response:
    """The next table, with everyone one seat further on. Every token of this table works there too.

    With a level, which is for someone who plays alone, nobody moves and the bots are of that level.
    """
    store = caller.services.store

    async def follow(draft: Draft) -> str | None:
        document, viewer = draft.document, caller.viewer(draft.table)
        if viewer.role not in ("seat", "host"):
            raise forbidden("Only a player or the host may start a rematch.")
        if document.status != "finished":
            raise conflict("not-finished", "A rematch can start once this game is over.")
        if document.rematch is None or await store.ask(queries.version, document.rematch) is None:
            await _make_room(caller.services, caller.address)
            seating.rematch(draft, viewer, asked.level if asked else None)
        return document.rematch

    return reply({"id": await caller.change_slowly(follow)})


@router.delete("/tables/{id}", response_model=Done, openapi_extra={"security": [{"token": []}, {"key": []}]})
async def delete_table(request: Request, table_id: TableId) -> Response:
    """For the host, unless others are still playing. The server's key deletes any table, even a damaged one."""
    hall = services_of(request).hall
    if not (holds_key(request) and could_be_table_id(table_id)):
        caller = await check_token(request, table_id)
        async with caller.table() as table:
            caller.require_host(table)
            document = table.document
            others = document.holders() - {document.host_holder}
            if others and document.status == "playing" and not document.creator_holds_all_seats:
                raise conflict("still-playing", "Others are playing here. Abandon the game by agreement first.")
    await series.delete(hall, table_id)
    return done()


@router.post("/my-tables", response_model=schemas.Summaries, dependencies=[Depends(count_stranger)])
async def my_tables(request: Request, asked: schemas.MyTables) -> Response:
    """How each of these tables stands, and whose turn it is."""
    services = services_of(request)
    stored = await services.store.ask(
        queries.documents, [held.id for held in asked.tables if could_be_table_id(held.id)]
    )

    def look_up(held: schemas.Held) -> Json:
        try:
            if held.id not in stored:
                raise unauthorized()
            document = read_document(stored[held.id])
            viewer = document.identify(digest_of(held.token))
        except Refusal as refusal:
            return {"id": held.id, "table": None, "error": refusal.code, "message": refusal.message}
        summary = rendering.summary(document, viewer, services.hall.tables.get(held.id))
        return {"id": held.id, "table": summary, "error": None, "message": None}

    return reply({"tables": [look_up(held) for held in asked.tables]})
