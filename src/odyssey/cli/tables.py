"""`odyssey tables`. Each command works on the database, so the server may be running or stopped."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Annotated, TypeVar

import typer

from odyssey.cli.output import console, print_json, table
from odyssey.cli.serve import DatabaseOption
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.json_types import Json
from odyssey.core.text import printable
from odyssey.server import network
from odyssey.server.background import Background
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import Refusal
from odyssey.server.settings import default_database
from odyssey.server.storage import queries
from odyssey.server.storage.choosing import open_store
from odyssey.server.storage.opening import locate
from odyssey.server.tables import series, upkeep
from odyssey.server.tables.document import Document
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.people import Seat
from odyssey.server.tokens import could_be_table_id

app = typer.Typer(help="List the server's tables, remove old ones, or get someone back in.", no_args_is_help=True)

T = TypeVar("T")
Listed = tuple[str, Document | None]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
_USUAL_URL = "http://127.0.0.1:2001"


@app.command("list")
def list_tables(db: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    """Show every table and who sits at it, the latest last. It shows no secret."""

    async def survey(hall: Hall) -> list[Listed]:
        return [found async for found in upkeep.survey(hall)]

    found = sorted(_with_hall(db, survey), key=lambda row: row[1].last_active() if row[1] else 0.0)
    if as_json:
        print_json([_as_json(*row) for row in found])
    else:
        _show(found)
        print(f"{_count(found).capitalize()}.")


@app.command()
def prune(
    tables: Annotated[list[str] | None, typer.Argument(help="Tables to delete whatever their state.")] = None,
    older_than: Annotated[
        float | None, typer.Option(metavar="DAYS", help="Delete lobbies and finished games idle this long.")
    ] = None,
    in_progress: Annotated[bool, typer.Option("--in-progress", help="Count idle games under way too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would go.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Delete old tables, or the ones named, with their records and for good."""
    if bool(tables) == (older_than is not None):
        raise InvalidInput("Say what to delete: either --older-than DAYS, such as 30, or the tables' ids.")
    if older_than is not None and not 0 <= older_than <= 36500:
        raise InvalidInput("--older-than must be from 0 to 36500 days.")

    async def remove(hall: Hall) -> list[Listed]:
        if older_than is not None:
            return [found async for found in upkeep.prune(hall, upkeep.Stale(older_than, in_progress), dry_run)]
        named = {await _stored_id(hall, name) for name in tables or []}
        found = [row async for row in upkeep.survey(hall) if row[0] in named]
        for table_id, _ in [] if dry_run else found:
            await series.delete(hall, table_id)
        return found

    gone = _with_hall(db, remove)
    _show(gone)
    print(f"{'Would delete' if dry_run else 'Deleted'} {_count(gone)}.")


@app.command()
def reissue(
    table: Annotated[str, typer.Argument(help="A table's id, or any link to it.")],
    who: Annotated[str | None, typer.Argument(help="A seat's number or title, its player's name, or 'host'.")] = None,
    public_url: Annotated[
        str | None, typer.Option(envvar="ODYSSEY_PUBLIC_URL", help="The address at which they reach the server.")
    ] = None,
    db: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    """End someone's keys, and print a link that gets them back in. The table is told."""
    site = _USUAL_URL if public_url is None else network.checked_url(public_url, "--public-url")

    def choose(document: Document) -> int | None:
        if document.rematch is not None:
            raise InvalidInput(
                f"This game has a rematch, {document.rematch}. Reissue there: the new keys will open this game too."
            )
        if who is None:
            raise InvalidInput(f"Say whose link is lost. {upkeep.choices(document)}")
        return upkeep.seat_named(document, who)

    async def let_in(hall: Hall) -> tuple[str, int | None, str, str]:
        async with hall.open(await _stored_id(hall, table)) as opened:
            await series.forget_deleted_rematch(hall, opened)
            seat, token = await upkeep.reissue(hall, opened, choose)
            return opened.id, seat, "the host" if seat is None else opened.document.seats[seat].label, token

    table_id, seat, label, token = _with_hall(db, let_in)
    link = f"{site}/t/{table_id}#{token}"
    if as_json:
        print_json({"id": table_id, "seat": seat, "token": token, "link": link})
        return
    what = "runs the table" if seat is None else "works once, and opens their hand"
    print(printable(f"Send this to {label} alone. It {what}. The old link has ended."), link, sep="\n")
    if public_url is None:
        print(f"If they reach the server at another address, put that in place of {site}.")


def _with_hall(db: str | None, work: Callable[[Hall], Awaitable[T]]) -> T:
    """Changes are made as a second server would make them, so one that is running hears of them."""
    where = default_database() if db is None else db
    database = locate(where)
    if database.path is not None and not database.path.exists():
        raise InvalidInput(f"There is no database at {database}. Give the server's with --db.")

    async def run() -> T:
        metrics = Metrics()
        store = open_store(where, metrics)
        try:
            return await work(Hall(store, metrics, Background()))
        finally:
            await store.close()

    logging.disable()  # A failure reaches the person as one message.
    try:
        return asyncio.run(run())
    except Refusal as refusal:
        raise InvalidInput(refusal.message) from None
    finally:
        logging.disable(logging.NOTSET)


async def _stored_id(hall: Hall, name: str) -> str:
    in_link = re.search(r"/(?:t|replay)/(\w+)", name)
    table_id = (in_link[1] if in_link else name.partition("#")[0]).strip().lower()
    if not could_be_table_id(table_id) or await hall.store.ask(queries.version, table_id) is None:
        raise InvalidInput(f"There is no table {quoted(table_id)}. `odyssey tables list` shows them all.")
    return table_id


def _count(found: list[Listed]) -> str:
    return "1 table" if len(found) == 1 else f"{len(found) or 'no'} tables"


def _show(found: list[Listed]) -> None:
    if found:
        headings = ["Table", "Game", "Status", "Idle", "Seats"]
        console().print(table(headings, [_row(*row) for row in found], words=len(headings)))


def _row(table_id: str, document: Document | None) -> list[str]:
    if document is None:
        return [table_id, "", "damaged", "", ""]
    seats = ", ".join(f"{number} {_occupant(seat)}" for number, seat in enumerate(document.seats))
    return [table_id, document.game, document.status, _span(time.time() - document.last_active()), seats]


def _occupant(seat: Seat) -> str:
    if seat.is_open:
        return f"{seat.label} [{'open' if seat.is_free else 'invited'}]"
    return seat.label if seat.is_for_person else f"{seat.title} [bot]"


def _span(seconds: float) -> str:
    for unit, size in (("d", upkeep.DAY), ("h", 3600)):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit}"
    return f"{max(seconds, 0) // 60:.0f} min"


def _as_json(table_id: str, document: Document | None) -> Json:
    if document is None:
        return {"id": table_id, "game": None, "status": "damaged", "last_active": None, "seats": []}
    return {
        "id": table_id,
        "game": document.game,
        "status": document.status,
        "last_active": datetime.fromtimestamp(document.last_active(), UTC).isoformat(timespec="seconds"),
        "seats": [{"title": seat.title, "name": seat.name, "bot": seat.bot} for seat in document.seats],
    }
