"""The lobby. People come in by `join`."""

from fastapi import APIRouter, Response

from odyssey.server.routes.access import Token, done
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.seating import AtLevel, LobbyChange, Naming, Pick, SeatChange, SeatFilling
from odyssey.server.tables import lobby
from odyssey.server.tables.draft import Draft

router = APIRouter(prefix="/api/tables/{id}/lobby", tags=["lobby"])


@router.patch("", response_model=Done)
async def change_lobby(caller: Token, asked: LobbyChange) -> Response:
    """For the host: set the number of players, the options, the edition or the table's settings."""

    async def change(draft: Draft) -> None:
        caller.require_host(draft.table)
        await lobby.change(draft, asked)

    caller.spend(caller.services.rates.talk)
    await caller.change_slowly(change)
    return done()


@router.post("/fill", response_model=Done)
async def fill_seat(caller: Token, asked: SeatFilling) -> Response:
    """For the host: put a bot in a seat, or open it."""

    def fill(draft: Draft) -> None:
        caller.require_host(draft.table)
        lobby.fill(draft, asked.seat, asked.bot)

    await caller.change(fill)
    return done()


@router.post("/start", response_model=Done)
async def start_game(caller: Token, asked: AtLevel | None = None) -> Response:
    """For the host: deal. Bots of the level, or else the default bot, take any seat that is still open."""

    def start(draft: Draft) -> None:
        caller.require_host(draft.table)
        lobby.start(draft, asked.level if asked else None)

    await caller.change(start)
    return done()


@router.post("/move", response_model=Done)
async def change_seat(caller: Token, asked: SeatChange) -> Response:
    """Move to an open seat, keeping your token."""
    await caller.change_as_seat(lambda draft, seat: lobby.move(draft, seat, asked.seat))
    return done()


@router.post("/name", response_model=Done)
async def rename(caller: Token, asked: Naming) -> Response:
    """Change your name, on every seat that you hold."""
    await caller.change_as_seat(lambda draft, seat: lobby.rename(draft, seat, asked.name))
    return done()


@router.post("/pick", response_model=Done)
async def pick(caller: Token, asked: Pick) -> Response:
    """Choose your seat's character."""
    caller.spend(caller.services.rates.talk)
    await caller.change_slowly(lambda draft: lobby.pick(draft, caller.seat(draft.table), asked.option, asked.value))
    return done()


@router.post("/leave", response_model=Done)
async def leave(caller: Token) -> Response:
    """Give up your seat. Its token ends."""
    await caller.change_as_seat(lobby.leave)
    return done()
