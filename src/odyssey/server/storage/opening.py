"""Finding a database, checking whose it is, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from odyssey.core.errors import InvalidInput
from odyssey.server.storage import schema

_MIGRATION_LOCK = 2001
_POSTGRES_TIMEOUTS = "-c statement_timeout=15s -c idle_in_transaction_session_timeout=10s"


@dataclass(frozen=True)
class Database:
    url: sa.URL
    path: Path | None
    """The SQLite file, or None for PostgreSQL."""

    def __str__(self) -> str:
        """Its name, without any password."""
        if self.path is not None:
            return str(self.path)
        return self.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    def engine(self, connections: int = 1, patient: bool = False) -> sa.Engine:
        """A `patient` engine is for work that may take long, such as a migration or a backup."""
        common: dict[str, Any] = {"pool_size": connections, "max_overflow": 0, "hide_parameters": True}
        if self.path is None:
            arguments: dict[str, Any] = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
            if not patient:
                arguments["options"] = _POSTGRES_TIMEOUTS
            unset = {name: value for name, value in arguments.items() if name not in self.url.query}
            return sa.create_engine(self.url, pool_pre_ping=True, connect_args=unset, **common)
        engine = sa.create_engine(self.url, connect_args={"timeout": 60 if patient else 3}, **common)
        sa.event.listen(engine, "connect", _make_durable)
        return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def locate(where: str) -> Database:
    """The database at a path, a `sqlite:///` URL or a `postgresql://` URL."""
    where = where.strip()
    scheme, is_url, _ = where.partition("://")
    kind = scheme.lower().partition("+")[0]
    if is_url and kind in ("postgresql", "postgres"):
        if find_spec("psycopg") is None:
            raise InvalidInput("PostgreSQL needs an extra: in the project's folder, run pip install '.[postgres]'.")
        try:
            return Database(sa.make_url(where).set(drivername="postgresql+psycopg"), None)
        except (ArgumentError, ValueError):
            raise InvalidInput("That PostgreSQL URL should read postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
    if is_url and kind != "sqlite":
        raise InvalidInput("The database must be a SQLite file's path or a postgresql:// URL.")
    name = where.partition(":///")[2] if is_url else where
    if name in ("", ":memory:"):
        raise InvalidInput("The database must be a file, so that games outlive the server.")
    path = Path(name).expanduser().absolute()
    return Database(sa.URL.create("sqlite", database=str(path)), path)


def cause_of(error: Exception) -> str:
    """The database's own first line about a failure. Later lines may quote stored data."""
    inner = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(inner).partition("\n")[0].split()).rstrip(".")


@contextmanager
def connected(database: Database) -> Iterator[sa.Connection]:
    """One connection for a command's work. A failure becomes one clear message."""
    engine = database.engine(patient=True)
    try:
        with engine.connect() as connection:
            yield connection
    except (DBAPIError, OSError) as error:
        raise InvalidInput(f"The database {database} cannot be used: {cause_of(error)}.") from None
    finally:
        engine.dispose()


def stored_revision(database: Database, connection: sa.Connection) -> str | None:
    """The schema's revision, or None if it is empty. Refuses another program's database, or a newer version's."""
    names = set(sa.inspect(connection).get_table_names())
    if "alembic_version" not in names:
        if names if database.path else names & set(schema.metadata.tables):
            raise InvalidInput(f"{database} holds another program's data, and was left untouched.")
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision not in {f"{number:04}" for number in range(1, int(schema.REVISION) + 1)}:
        raise InvalidInput(
            f"{database} was written by a newer Odyssey Table, or by another program, and was left untouched. "
            "Upgrade to open it."
        )
    return revision


def prepare(database: Database) -> None:
    """Make the database if there is none, and migrate it if it is old."""
    if database.path is not None:
        _make_private_file(database.path)
    with connected(database) as connection:
        revision = stored_revision(database, connection)
        if database.path is not None:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if revision == schema.REVISION:
            return
        # Several processes may start at once: the first migrates, and the others then find nothing to do.
        lock = "BEGIN IMMEDIATE" if database.path else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        connection.exec_driver_sql(lock)
        _migrate(connection)
        connection.commit()


def _make_private_file(path: Path) -> None:
    """Only its owner may read a new database, since it holds every hand and seed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise InvalidInput(f"The database {path} cannot be made: {error.strerror}.") from None


def _migrate(connection: sa.Connection) -> None:
    # Alembic takes a while to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    command.upgrade(config, schema.REVISION)
