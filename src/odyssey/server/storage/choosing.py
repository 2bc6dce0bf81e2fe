"""The right store for a database."""

from odyssey.server.metrics import Metrics
from odyssey.server.storage.opening import locate, prepare
from odyssey.server.storage.sqlite_store import SqliteStore
from odyssey.server.storage.store import Store


def open_store(where: str, metrics: Metrics) -> Store:
    """Raises InvalidInput if the database cannot be used."""
    database = locate(where)
    prepare(database)
    if database.path is not None:
        return SqliteStore(database, database.path, metrics)
    from odyssey.server.storage.postgres_store import PostgresStore  # Its driver is an optional extra.

    return PostgresStore(database, metrics)
