"""The statements that concern the server itself, and no table."""

import secrets

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from odyssey.server.storage.schema import probe, push_keys

_PROBE_BYTES = 32 * 1024
"""As much as a large move writes, since a full disk may still have room for less."""


def _insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def write_probe(connection: sa.Connection) -> None:
    row = {"filler": secrets.token_hex(_PROBE_BYTES // 2)}
    connection.execute(
        _insert(connection, probe).values(id=1, **row).on_conflict_do_update(index_elements=["id"], set_=row)
    )


def add_push_key(connection: sa.Connection, public: str, private: str, created: float) -> None:
    row = {"public": public, "private": private, "created": created}
    connection.execute(_insert(connection, push_keys).on_conflict_do_nothing(), row)


def read_push_keys(connection: sa.Connection) -> dict[str, str]:
    """Each private key by its public one, oldest first."""
    return {row.public: row.private for row in connection.execute(sa.select(push_keys).order_by(push_keys.c.created))}
