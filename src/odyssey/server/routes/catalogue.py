"""What this server offers, before there is any table."""

import asyncio
import logging
import time
from functools import cache
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Request, Response

from odyssey._version import __version__
from odyssey.bots.levels import LEVELS, TEAMMATE
from odyssey.bots.roster import bot_names, default_bot, plugins
from odyssey.core.build import is_compiled
from odyssey.core.game import MOST_SEATS
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class, game_ids
from odyssey.server.logs import log
from odyssey.server.routes.access import address_of, count_stranger, reply, require_key, services_of
from odyssey.server.routes.compression import compressed_json
from odyssey.server.routes.play import about_json
from odyssey.server.schemas.seating import Catalogue, EditionTrial, Link, QrCode
from odyssey.server.schemas.table import About
from odyssey.server.tables.setups import built_in_edition, make_setup

router = APIRouter(prefix="/api", tags=["catalogue"], dependencies=[Depends(count_stranger)])

_QR_MARGIN = 4


def _entry(game_id: str) -> Json:
    kind = game_class(game_id)
    games = {str(players): make_setup(game_id, players, None, None).game for players in kind.player_counts}
    return {
        "id": kind.id,
        "title": kind.title,
        "summary": kind.summary,
        "edition": built_in_edition(kind).name,
        "player_counts": kind.player_counts,
        "default_players": kind.default_players,
        "seat_names": {players: game.seat_names for players, game in games.items()},
        "sides": {players: game.sides for players, game in games.items()},
        "default_options": {players: game.options.model_dump(mode="json") for players, game in games.items()},
        "options_schema": kind.options_schema.model_json_schema(),
    }


@cache
def _installed() -> Json:
    games = []
    for game_id in game_ids():
        try:
            games.append(_entry(game_id))
        except Exception as error:
            # Anyone can install a game, and a broken one must not hide the others.
            log(logging.ERROR, "game-unavailable", error, game=game_id)
    bots = {"bots": [*bot_names(), *plugins()], "default_bot": default_bot()}
    return {"games": games, **bots, "levels": [level._asdict() for level in LEVELS], "teammate": TEAMMATE}


@router.get("/catalogue", response_model=Catalogue)
async def get_catalogue(request: Request) -> Response:
    """The games and bots, and how friends reach this server."""
    settings = services_of(request).settings
    return reply(
        {
            "version": __version__,
            "compiled": is_compiled(),
            **await asyncio.to_thread(_installed),
            "loopback_only": settings.share_url is None and settings.loopback_only,
            "share_url": settings.share_url,
            "key_needed": settings.key is not None,
            "now": time.time(),
        }
    )


@router.get("/games/{game}", response_model=About)
async def get_game(
    request: Request, game: str, players: Annotated[int | None, Query(ge=1, le=MOST_SEATS)] = None
) -> Response:
    """The components and the rules reference of a game's built-in edition."""
    return compressed_json(request, await asyncio.to_thread(lambda: about_json(make_setup(game, players, None, None))))


@router.post("/games/{game}", response_model=About, dependencies=[Depends(require_key)])
async def try_edition(request: Request, game: str, asked: EditionTrial) -> Response:
    """The same for an uploaded edition, or 422 with its mistakes. Nothing is stored."""
    services_of(request).rates.creates.spend(address_of(request))
    setup = await asyncio.to_thread(make_setup, game, asked.players, None, asked.edition)
    return compressed_json(request, await asyncio.to_thread(about_json, setup))


def _qr_code(text: str) -> Json:
    rows = segno.make_qr(text, error="m").matrix
    dark = ((x + _QR_MARGIN, y + _QR_MARGIN) for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"size": len(rows) + 2 * _QR_MARGIN, "path": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}


@router.post("/qr", response_model=QrCode)
async def draw_qr_code(link: Link) -> Response:
    """A link as a QR code. It is posted, since a link holds a token and a URL gets logged."""
    return reply(await asyncio.to_thread(_qr_code, link.text))
