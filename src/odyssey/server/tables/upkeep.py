"""What whoever runs the server can do to its tables: see them, remove old ones, and get anyone back in."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass

from odyssey.core.errors import InvalidInput, quoted
from odyssey.server.logs import log
from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.tables import consent, keys, series
from odyssey.server.tables.document import Document, read_document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.table import Table
from odyssey.server.tokens import digest_of, new_token

DAY = 24 * 3600
_PAGE = 100
_SWEEP_SECONDS = 3600


@dataclass(frozen=True)
class Stale:
    """Which tables are old enough to go."""

    days: float
    in_progress: bool = False
    """Whether games under way go too, besides lobbies and finished games."""

    def __call__(self, document: Document) -> bool:
        is_idle = document.last_active() <= time.time() - self.days * DAY
        return is_idle and (self.in_progress or document.status != "playing")


async def survey(hall: Hall) -> AsyncIterator[tuple[str, Document | None]]:
    """Every stored table, with None for a damaged one. A page at a time, so that play goes on meanwhile."""
    last = ""
    while page := await hall.store.ask(queries.documents_after, last, _PAGE):
        for last, text in page:
            try:
                document = read_document(text)
            except Refusal:
                document = None
            yield last, document


async def prune(hall: Hall, stale: Stale, dry_run: bool = False) -> AsyncIterator[tuple[str, Document]]:
    """Delete the stale tables, giving each as it goes. One that somebody has just come back to stays."""
    async for table_id, document in survey(hall):
        if document is not None and stale(document) and (dry_run or await series.delete(hall, table_id, stale)):
            yield table_id, document


async def keep_expiring(hall: Hall, days: float) -> None:
    while True:
        # The store has logged a failure, and the next sweep tries again.
        with suppress(Refusal):
            if expired := [table_id async for table_id, _ in prune(hall, Stale(days))]:
                log(logging.INFO, "tables-expired", count=len(expired))
        await asyncio.sleep(_SWEEP_SECONDS)


def seat_named(document: Document, who: str) -> int | None:
    """A person's seat, by its number, its title or their name. None is the host."""
    wanted = " ".join(who.casefold().split())
    if wanted == "host":
        return None
    people = {number: seat for number, seat in enumerate(document.seats) if seat.is_for_person}
    for names in (
        {number: str(number) for number in people},
        {number: seat.title for number, seat in people.items()},
        {number: seat.name or "" for number, seat in people.items()},
    ):
        found = [number for number, name in names.items() if wanted and name.casefold() == wanted]
        if len(found) == 1 or (found and len({people[number].holder for number in found}) == 1):
            return found[0]
        if found:
            raise InvalidInput(f"Several people here are called {quoted(who)}. {choices(document)}")
    raise InvalidInput(f"No person at this table is {quoted(who)}. {choices(document)}")


def choices(document: Document) -> str:
    seats = [f"{number} for {seat.label}" for number, seat in enumerate(document.seats) if seat.is_for_person]
    return f"Name one of: {', '.join([*seats, 'host'])}."


async def reissue(hall: Hall, table: Table, choose: Callable[[Document], int | None]) -> tuple[int | None, str]:
    """The chosen seat and a one-use invitation to it, or None and a new key for the host."""
    token = new_token()
    number = await hall.change(table, lambda draft: _reissue(draft, choose(draft.document), token))
    if number is None:
        await series.let_host_back_in(hall, table.document, digest_of(token))
    return number, token


def _reissue(draft: Draft, number: int | None, token: str) -> int | None:
    """It asks nobody, so the table is told."""
    document = draft.document
    if number is None:
        keys.reissue_host(document, digest_of(token))
    else:
        keys.reissue(document, number, digest_of(token))
    if document.status != "lobby":
        who = "the host" if number is None else draft.seats[number].label
        draft.notice("reissued", f"Whoever runs the server gave {who} a new link. The old one has ended.", number)
    consent.settle(draft)
    return number
