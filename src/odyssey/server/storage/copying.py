"""Backups. A backup is itself a SQLite database, whichever kind it was taken from."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from odyssey.core.errors import InvalidInput
from odyssey.server.storage import housekeeping, queries, schema
from odyssey.server.storage.opening import Database, connected, locate, prepare, set_aside_foreign_log, stored_revision

_ROWS_AT_A_TIME = 500


def back_up(source: Database, file: Path) -> int:
    """Copy the database as it is at one moment, even while it is served. Returns how many tables it holds."""
    if file.exists():
        raise InvalidInput(f"{file} already exists. Name a new file for the backup.")
    try:
        # Made beside its place and then renamed, so that half a backup is never taken for a whole one.
        with TemporaryDirectory(dir=file.parent, prefix=".odyssey-backup-") as folder:
            draft = locate(str(Path(folder) / "backup.db"))
            _snapshot(source, draft)
            if damage := _damage_to(draft):
                raise InvalidInput(f"{source} is damaged ({damage}), and no backup was made. Restore an earlier one.")
            with connected(draft) as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
                count = queries.count(connection)
            Path(str(draft)).replace(file)
    except OSError as error:
        raise InvalidInput(f"{file} cannot be written: {error.strerror}.") from None
    return count


def restore(file: Path, target: Database, replace: bool) -> int:
    """Add a backup's tables to a database, all or none. Returns how many there were."""
    with TemporaryDirectory(prefix="odyssey-restore-") as folder:
        # An old backup is migrated as a copy, and so stays as it was.
        copy = locate(str(Path(folder) / "copy.db"))
        _snapshot(locate(str(file)), copy)
        if damage := _damage_to(copy):
            raise InvalidInput(f"{file} is damaged ({damage}), and nothing was restored.")
        prepare(copy)
        with connected(copy) as reading:
            ids = set(reading.scalars(sa.select(schema.tables.c.id)))
            prepare(target)
            with connected(target) as writing:
                shared = ids.intersection(writing.scalars(sa.select(schema.tables.c.id)))
                if shared and not replace:
                    raise InvalidInput(
                        f"{target} already holds {len(shared)} of these tables, and nothing was restored. "
                        "To put them back as they were at the backup, stop the server and add --replace."
                    )
                for table in shared:
                    queries.delete(writing, table)
                _copy_rows(reading, writing)
                writing.commit()
    return len(ids)


def _damage_to(copy: Database) -> str | None:
    """SQLite's first complaint. Backup and restore ask the same, so no backup is made that could not be restored."""
    with closing(sqlite3.connect(str(copy))) as connection:
        try:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict == "ok" and connection.execute("PRAGMA foreign_key_check").fetchone():
                return "a table's rows are missing"
        except sqlite3.DatabaseError as error:
            return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def _snapshot(source: Database, copy: Database) -> None:
    if source.path is not None:
        if not source.path.is_file():
            raise InvalidInput(f"There is no file {source}.")
        set_aside_foreign_log(source.path)
    with connected(source) as reading:
        if source.path is None:
            reading.execution_options(isolation_level="REPEATABLE READ")
        if (revision := stored_revision(source, reading)) is None:
            raise InvalidInput(f"{source} holds no Odyssey Table data.")
        if source.path is not None:
            _copy_pages(source, reading, Path(str(copy)))
            return
        # The copy is as old as its rows, so that they are migrated when it is opened.
        prepare(copy, revision)
        with connected(copy) as writing:
            _copy_rows(reading, writing)
            writing.commit()


def _copy_pages(source: Database, reading: sa.Connection, path: Path) -> None:
    driver = reading.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    path.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(path)) as copy:
            driver.backup(copy)
    except sqlite3.Error as error:
        raise InvalidInput(f"{source} cannot be copied: {error}.") from None


def _copy_rows(reading: sa.Connection, writing: sa.Connection) -> None:
    for setup in reading.execute(sa.select(schema.setups)):
        queries.add_setup(writing, setup.key, setup.body)
    # A PostgreSQL database of version 0.1.0 has no keys, and is backed up as it is.
    if sa.inspect(reading).has_table(schema.push_keys.name):
        for key in reading.execute(sa.select(schema.push_keys)):
            housekeeping.add_push_key(writing, key.public, key.private, key.created)
    for table in (schema.tables, schema.entries):
        rows = reading.execute(sa.select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions(_ROWS_AT_A_TIME):
            writing.execute(sa.insert(table), [dict(row) for row in some])
