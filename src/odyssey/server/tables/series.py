"""A table and its rematches, which share their people and keys."""

from collections.abc import Callable

from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.tables import consent, keys
from odyssey.server.tables.document import Document, read_document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.table import Table

Way = Callable[[Document], str | None]


async def renew(hall: Hall, table: Table, successors: dict[str, str]) -> None:
    """Replace keys throughout a series. This table is late in the order, so that after a failure its key can retry."""

    def replace(document: Document) -> None:
        keys.renew(document, successors)

    rematch = table.document.rematch
    await _along(hall, table.document, _back, replace)
    await _along(hall, table.document, _forward, replace)
    await _change(hall, table.id, replace)
    if table.document.rematch != rematch:
        await _along(hall, table.document, _forward, replace)


async def let_back_in(hall: Hall, document: Document, person: int, invite: str) -> None:
    """Someone's new keys open the games before this one too."""
    await _along(hall, document, _back, lambda earlier: keys.carry_back(earlier, document, person, invite))


async def let_host_back_in(hall: Hall, document: Document, digest: str) -> None:
    """The host's new key takes the old one's place at the games before this one too."""
    await _along(hall, document, _back, lambda earlier: keys.reissue_host(earlier, digest))


async def delete(hall: Hall, table_id: str, only_if: Callable[[Document], bool] | None = None) -> bool:
    """Delete a table, and join up its neighbours so that neither leads to it."""
    text = (await hall.store.ask(queries.documents, [table_id])).get(table_id, "")
    try:
        gone = read_document(text)
    except Refusal:
        gone = None
    if only_if is not None and (gone is None or not only_if(gone)):
        return False
    await hall.delete(table_id)
    if gone is not None:
        await _close_gap(hall, table_id, gone)
    return True


async def forget_deleted_rematch(hall: Hall, table: Table) -> None:
    """Version 0.1.0 left a table pointing at a rematch that had been deleted."""
    rematch = table.document.rematch
    if rematch is not None and await hall.store.ask(queries.version, rematch) is None:
        await _change(hall, table.id, _skipping(rematch, None))


def _skipping(deleted: str, successor: str | None) -> Callable[[Document], None]:
    def skip(document: Document) -> None:
        if document.rematch == deleted:
            document.rematch = successor

    return skip


async def _close_gap(hall: Hall, table_id: str, gone: Document) -> None:
    def skip_back(document: Document) -> None:
        document.previous = gone.previous

    await _change(hall, gone.previous, _skipping(table_id, gone.rematch))
    await _change(hall, gone.rematch, skip_back)


def _back(document: Document) -> str | None:
    return document.previous


def _forward(document: Document) -> str | None:
    return document.rematch


async def _along(hall: Hall, start: Document, way: Way, make: Callable[[Document], None]) -> None:
    document: Document | None = start
    while document is not None:
        document = await _change(hall, way(document), make)


async def _change(hall: Hall, table_id: str | None, make: Callable[[Document], None]) -> Document | None:
    """The changed document, or None where the series ends: at no table, a deleted one or a damaged one."""

    def change(draft: Draft) -> Document:
        draft.is_housekeeping = True
        make(draft.document)
        consent.settle(draft)
        return draft.document

    if table_id is None:
        return None
    try:
        async with hall.open(table_id) as table:
            return await hall.change(table, change)
    except Refusal as refusal:
        if refusal.status == 503:
            raise
        return None
