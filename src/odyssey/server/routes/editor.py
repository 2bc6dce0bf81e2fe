"""The edition editor. None of this needs a table, and nothing is stored."""

import asyncio

from fastapi import APIRouter, Depends, Request, Response

from odyssey.core.registry import game_class
from odyssey.server import drafts
from odyssey.server.encoding import encode
from odyssey.server.routes.access import address_of, count_stranger, reply, require_key, services_of
from odyssey.server.routes.compression import compressed_json
from odyssey.server.schemas.editor import Balance, BalanceTrial, Draft, EditionForm, OpenedFile, Verdict
from odyssey.server.tables.setups import make_setup

router = APIRouter(prefix="/api/games/{game}/editor", tags=["editor"], dependencies=[Depends(count_stranger)])

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _count_check(request: Request) -> None:
    services_of(request).rates.drafts.spend(address_of(request))


_CHECKING = [Depends(require_key), Depends(_count_check)]


@router.get("", response_model=EditionForm)
async def get_form(request: Request, game: str) -> Response:
    """What the editor's forms are built from."""
    return compressed_json(request, await asyncio.to_thread(lambda: encode(drafts.form(game_class(game)))))


@router.post("/check", response_model=Verdict, dependencies=_CHECKING)
async def check_draft(request: Request, game: str, draft: Draft) -> Response:
    """A draft as a small file, with its mistakes and the words on its cards."""
    return compressed_json(request, encode(await asyncio.to_thread(drafts.verdict, game_class(game), draft.values)))


@router.post(
    "/open", response_model=OpenedFile, dependencies=_CHECKING, openapi_extra={"requestBody": {"content": _FILE}}
)
async def open_file(request: Request, game: str) -> Response:
    """The edition file in the body, as it was saved."""
    return reply(await asyncio.to_thread(drafts.open_file, game_class(game), await request.body()))


@router.post("/balance", response_model=Balance, dependencies=[Depends(require_key)])
async def check_balance(request: Request, game: str, asked: BalanceTrial) -> Response:
    """Who wins when bots play an edition for a few seconds."""
    services = services_of(request)
    services.rates.advice.spend(address_of(request))
    setup = await asyncio.to_thread(make_setup, game, asked.players, None, asked.edition)
    return reply(await services.advisers.trial(drafts.Trial(setup.game.setup())))
