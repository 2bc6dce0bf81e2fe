"""Finding a database, checking whose it is, and bringing its schema up to date."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from odyssey.core.errors import InvalidInput
from odyssey.server.storage import schema

_MIGRATION_LOCK = 2001
_LIBPQ_KEYWORDS = re.compile(r"(^|\s)(host|hostaddr|port|dbname|user|password|passfile|service|options|sslmode)\s*=")
_JOURNAL_KIND_AT, _ROLLBACK_JOURNAL = 18, b"\x01"
"""In a SQLite file's header."""


@dataclass(frozen=True)
class Database:
    path: Path | None
    """The SQLite file, or None for PostgreSQL."""
    parameters: dict[str, str] = field(default_factory=dict, repr=False)
    """libpq's, for PostgreSQL."""

    def __str__(self) -> str:
        """Its name, without any password."""
        if self.path is not None:
            return str(self.path)
        user, host, port, name = (self.parameters.get(key, "") for key in ("user", "host", "port", "dbname"))
        return f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{name}"

    def engine(self, connections: int = 1, patient: bool = False) -> sa.Engine:
        """A `patient` engine is for work that may take long, such as a migration or a backup."""
        common: dict[str, Any] = {"pool_size": connections, "max_overflow": 0, "hide_parameters": True}
        if self.path is None:
            from odyssey.server.storage.libpq import engine_for

            return engine_for(self.parameters, patient, **common)
        url = sa.URL.create("sqlite", database=str(self.path))
        engine = sa.create_engine(url, connect_args={"timeout": 60 if patient else 3}, **common)
        sa.event.listen(engine, "connect", _make_durable)
        return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # Without it, a flush on macOS stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def locate(where: str) -> Database:
    """The database at a path, a `sqlite:///` URL, a `postgresql://` URL or libpq's `host=... dbname=...`."""
    where = where.strip()
    scheme, is_url, _ = where.partition("://")
    kind = scheme.lower().partition("+")[0]
    if (is_url and kind in ("postgresql", "postgres")) or (
        "/" not in where.partition("=")[0] and _LIBPQ_KEYWORDS.search(where)
    ):
        if find_spec("psycopg") is None:
            raise InvalidInput("PostgreSQL needs an extra: in the project's folder, run pip install '.[postgres]'.")
        from odyssey.server.storage.libpq import parameters_of

        return Database(None, parameters_of(where))
    if is_url and kind != "sqlite":
        raise InvalidInput("The database must be a SQLite file's path or a postgresql:// URL.")
    name = where.partition(":///")[2] if is_url else where
    if name in ("", ":memory:"):
        raise InvalidInput("The database must be a file, so that games outlive the server.")
    path = Path(name).expanduser().absolute()
    return Database(path)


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


def prepare(database: Database, up_to: str = schema.REVISION) -> None:
    """Make the database if there is none, and migrate it if it is old."""
    if database.path is not None:
        _make_private_file(database.path)
        set_aside_foreign_log(database.path)
    with connected(database) as connection:
        revision = stored_revision(database, connection)
        if database.path is not None:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if revision == up_to:
            return
        # Several processes may start at once: the first migrates, and the others then find nothing to do.
        lock = "BEGIN IMMEDIATE" if database.path else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        connection.exec_driver_sql(lock)
        _migrate(connection, up_to)
        connection.commit()


def set_aside_foreign_log(path: Path) -> None:
    """A backup that was moved over a database has no write-ahead log. SQLite would replay the old one into it."""
    log = Path(f"{path.resolve()}-wal")
    try:
        if not (log.is_file() and log.stat().st_size):
            return
        with path.open("rb") as file:
            file.seek(_JOURNAL_KIND_AT)
            is_foreign = file.read(1) == _ROLLBACK_JOURNAL
        if is_foreign:
            log.rename(f"{log}.replaced-{time.time():.0f}")
            Path(f"{path.resolve()}-shm").unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(f"The database {path} cannot be used: {error.strerror}.") from None


def _make_private_file(path: Path) -> None:
    """Only its owner may read a new database, since it holds every hand and seed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise InvalidInput(f"The database {path} cannot be made: {error.strerror}.") from None


def _migrate(connection: sa.Connection, up_to: str) -> None:
    # Alembic takes a while to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    command.upgrade(config, up_to)
