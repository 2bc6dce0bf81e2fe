"""The default store: one file, one writing thread, and one flush to disk for all the writes that are waiting."""

import asyncio
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from odyssey.server.batches import Batches
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.storage.opening import Database
from odyssey.server.storage.queries import Write
from odyssey.server.storage.store import Lane, Store


def _commits_by_others(connection: sa.Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())


def _is_a_damaged_table(error: Exception) -> bool:
    return isinstance(error.__cause__, IntegrityError)


class SqliteStore(Store):
    def __init__(self, database: Database, path: Path, metrics: Metrics) -> None:
        super().__init__(metrics, reading=Lane(database, 2), writing=Lane(database, 1))
        self._path = path
        self._inode = path.stat().st_ino
        self._flushes: Batches[Write, bool] = Batches(self._commit, _is_a_damaged_table)
        self._outside_commits: int | None = None

    async def write(self, change: Write) -> bool:
        return await self._flushes.run(change)

    def note_presence(self, table: str, seats: int) -> None:
        """A file is served by one process, which knows who is present without asking."""

    async def tend(self) -> None:
        # A second server started on the same file by mistake is safe, and its moves show here a little late.
        try:
            commits = await self._run(self._writing, _commits_by_others)
        except Refusal:
            await asyncio.get_running_loop().run_in_executor(self._writing.threads, self._empty_log_if_moved)
            raise
        if self._outside_commits not in (None, commits):
            self._on_change(None)
        self._outside_commits = commits

    async def close(self) -> None:
        await self._flushes.finish()
        await asyncio.get_running_loop().run_in_executor(self._writing.threads, self._empty_log_if_moved)
        await super().close()

    async def _commit(self, changes: list[Write]) -> list[bool]:
        return await self.transact(queries.write_all, changes)

    def _check_reachable(self) -> None:
        # SQLite would go on writing to a deleted file, and those moves would be lost.
        if self._is_moved():
            raise OSError(
                "the database file was moved or replaced; put it back, or stop the server and run odyssey restore"
            )

    def _is_moved(self) -> bool:
        try:
            return self._path.stat().st_ino != self._inode
        except (FileNotFoundError, NotADirectoryError):
            return True

    def _empty_log_if_moved(self) -> None:
        """The write-ahead log's moves go into the file that they belong to, and never into one that took its name."""
        with suppress(SQLAlchemyError, OSError):
            # Only a connection that was open before the move still reaches that file.
            if self._outside_commits is not None and self._is_moved():
                with self._writing.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
