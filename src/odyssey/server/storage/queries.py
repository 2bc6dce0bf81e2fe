"""Every statement about tables, each run on a connection that the store provides."""

from dataclasses import dataclass, field

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from odyssey.core.json_types import Json
from odyssey.server.storage.schema import entries, setups, tables


@dataclass
class Write:
    """A table's next version. Version 1 makes the table."""

    id: str
    version: int
    setup: str
    document: str
    wake_at: float | None = None
    snapshot: str | None = None
    """None keeps the stored one, as it does for `anchor`."""
    anchor: str | None = None
    first_entry: int = 0
    entries: list[str] = field(default_factory=list)
    setup_body: str | None = None
    """Given when the set-up may be new to the database."""
    old_setup: str | None = None
    follower: "Write | None" = None
    """Another table, made in the same transaction."""


@dataclass
class Stored:
    """A table's newest version, with the entries that the reader lacked."""

    version: int
    setup: str
    document: str
    snapshot: str | None
    anchor: str | None
    entry_count: int
    entries: list[str]


_THIS_TABLE = tables.c.id == sa.bindparam("table")
_ADVANCE = (
    sa.update(tables)
    .where(_THIS_TABLE, tables.c.version == sa.bindparam("follows"))
    .values(
        snapshot=sa.func.coalesce(sa.bindparam("new_snapshot", type_=sa.Text), tables.c.snapshot),
        anchor=sa.func.coalesce(sa.bindparam("new_anchor", type_=sa.Text), tables.c.anchor),
    )
)
_APPEND = sa.insert(entries)
_VERSION = sa.select(tables.c.version).where(_THIS_TABLE)
_ROW = sa.select(tables).where(_THIS_TABLE)
_ENTRIES = (
    sa.select(entries.c.body)
    .where(entries.c.table_id == sa.bindparam("table"))
    .where(entries.c.number >= sa.bindparam("start"), entries.c.number < sa.bindparam("end"))
    .order_by(entries.c.number)
)


def add_setup(connection: sa.Connection, key: str, body: str) -> None:
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    connection.execute(insert(setups).on_conflict_do_nothing(), {"key": key, "body": body})


def _drop_setup_if_unused(connection: sa.Connection, key: str) -> None:
    connection.execute(sa.delete(setups).where(setups.c.key == key, ~sa.exists().where(tables.c.setup == key)))


def write(connection: sa.Connection, change: Write) -> bool:
    """False, with the table untouched, if another write has taken this version."""
    return write_all(connection, [change])[0]


def write_all(connection: sa.Connection, changes: list[Write]) -> list[bool]:
    new_entries: list[Json] = []
    outcomes = [_advance(connection, change, new_entries) for change in changes]
    if new_entries:
        connection.execute(_APPEND, new_entries)
    return outcomes


def _advance(connection: sa.Connection, change: Write, new_entries: list[Json]) -> bool:
    if change.setup_body is not None:
        add_setup(connection, change.setup, change.setup_body)
    row = {
        "version": change.version,
        "entries": change.first_entry + len(change.entries),
        "wake_at": change.wake_at,
        "setup": change.setup,
        "document": change.document,
    }
    if change.version == 1:
        connection.execute(
            sa.insert(tables), row | {"id": change.id, "snapshot": change.snapshot, "anchor": change.anchor}
        )
    else:
        row |= {"table": change.id, "follows": change.version - 1}
        row |= {"new_snapshot": change.snapshot, "new_anchor": change.anchor}
        if connection.execute(_ADVANCE, row).rowcount == 0:
            return False
    numbered = enumerate(change.entries, change.first_entry)
    new_entries += [{"table_id": change.id, "number": number, "body": body} for number, body in numbered]
    if change.old_setup is not None:
        _drop_setup_if_unused(connection, change.old_setup)
    return change.follower is None or _advance(connection, change.follower, new_entries)


def version(connection: sa.Connection, table: str) -> int | None:
    found: int | None = connection.scalar(_VERSION, {"table": table})
    return found


def read(connection: sa.Connection, table: str, known_entries: int) -> Stored | None:
    row = connection.execute(_ROW, {"table": table}).first()
    if row is None:
        return None
    # Entries never change, so those that this row counts agree with it even if another write lands meanwhile.
    bodies = connection.scalars(_ENTRIES, {"table": table, "start": known_entries, "end": row.entries}).all()
    if len(bodies) != row.entries - known_entries and version(connection, table) is None:
        return None
    return Stored(row.version, row.setup, row.document, row.snapshot, row.anchor, row.entries, list(bodies))


def setup_body(connection: sa.Connection, key: str) -> str | None:
    body: str | None = connection.scalar(sa.select(setups.c.body).where(setups.c.key == key))
    return body


def documents(connection: sa.Connection, ids: list[str]) -> dict[str, str]:
    rows = connection.execute(sa.select(tables.c.id, tables.c.document).where(tables.c.id.in_(ids)))
    return {row.id: row.document for row in rows}


def documents_after(connection: sa.Connection, table: str, most: int) -> list[tuple[str, str]]:
    query = sa.select(tables.c.id, tables.c.document).where(tables.c.id > table).order_by(tables.c.id).limit(most)
    return [(row.id, row.document) for row in connection.execute(query)]


def count(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(tables)) or 0


def delete(connection: sa.Connection, table: str) -> None:
    setup = connection.scalar(sa.select(tables.c.setup).where(tables.c.id == table))
    connection.execute(sa.delete(tables).where(tables.c.id == table))
    if setup is not None:
        _drop_setup_if_unused(connection, setup)


def due(connection: sa.Connection, by: float) -> dict[str, float]:
    """The tables that want attention by then, most overdue first."""
    query = sa.select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at <= by).order_by(tables.c.wake_at)
    return {row.id: row.wake_at for row in connection.execute(query.limit(500))}


def claim(connection: sa.Connection, seen: dict[str, float], until: float) -> list[str]:
    """Put off these tables' waking, and return those that no other process claimed or wrote first."""
    postpone = sa.update(tables).where(_THIS_TABLE, tables.c.wake_at == sa.bindparam("seen")).values(wake_at=until)
    return [
        table for table in sorted(seen) if connection.execute(postpone, {"table": table, "seen": seen[table]}).rowcount
    ]


def postpone(connection: sa.Connection, table: str, until: float) -> None:
    connection.execute(sa.update(tables).where(tables.c.id == table).values(wake_at=until))
