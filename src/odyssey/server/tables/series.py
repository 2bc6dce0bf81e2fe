"""A table and its rematches, which share their people and keys."""

from collections.abc import Callable

from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.tables import keys
from odyssey.server.tables.document import Document, read_document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.table import Table

Way = Callable[[Document], str | None]


async def renew(hall: Hall, table: Table, successors: dict[str, str]) -> None:
    """Replace keys throughout a series. This table is late in the order, so that after a failure its key can retry."""

    def replace(document: Document) -> None:
        keys.renew(document, successors)

    async def along(way: Way) -> None:
        document: Document | None = table.document
        while document is not None:
            document = await _change(hall, way(document), replace)

    rematch = table.document.rematch
    await along(lambda document: document.previous)
    await along(lambda document: document.rematch)
    await _change(hall, table.id, replace)
    if table.document.rematch != rematch:
        await along(lambda document: document.rematch)


async def delete(hall: Hall, table_id: str) -> None:
    """Delete a table, and join up its neighbours so that neither leads to it."""
    text = (await hall.store.ask(queries.documents, [table_id])).get(table_id, "")
    await hall.delete(table_id)
    try:
        gone = read_document(text)
    except Refusal:
        return

    def skip_forward(document: Document) -> None:
        if document.rematch == table_id:
            document.rematch = gone.rematch

    def skip_back(document: Document) -> None:
        document.previous = gone.previous

    await _change(hall, gone.previous, skip_forward)
    await _change(hall, gone.rematch, skip_back)


async def _change(hall: Hall, table_id: str | None, make: Callable[[Document], None]) -> Document | None:
    """The changed document, or None where the series ends: at no table, a deleted one or a damaged one."""

    def change(draft: Draft) -> Document:
        make(draft.document)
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
