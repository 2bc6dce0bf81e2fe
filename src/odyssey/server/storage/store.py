"""The database as the event loop uses it. All that blocks happens on threads."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from odyssey.server.logs import log
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import unavailable
from odyssey.server.storage import housekeeping, queries
from odyssey.server.storage.opening import Database, cause_of
from odyssey.server.storage.queries import Write

P = ParamSpec("P")
T = TypeVar("T")
OnChange = Callable[[str | None], None]
"""Called with a table that another process changed, or with None when any table may have changed."""

_PROBE_SECONDS = 0.2


class Lane:
    """Some threads, with a connection for each."""

    def __init__(self, database: Database, width: int) -> None:
        self.engine = database.engine(width)
        self.threads = ThreadPoolExecutor(width, thread_name_prefix="database")

    def close(self) -> None:
        self.threads.shutdown()
        self.engine.dispose()


class Store(ABC):
    """Any failure of the database is a 503 refusal, after which the store can be used again."""

    def __init__(self, metrics: Metrics, reading: Lane, writing: Lane) -> None:
        self._metrics = metrics
        self._reading = reading
        self._writing = writing
        self._trouble: str | None = None
        self._on_change: OnChange = lambda table: None
        self._probe: asyncio.Task[None] | None = None
        self._probed_at = 0.0

    async def ask(self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query that only reads."""
        return await self._run(self._reading, lambda connection: query(connection, *args, **kwargs))

    async def transact(self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run statements, and return once they are durable."""
        result = await self._run(self._writing, lambda connection: work(connection, *args, **kwargs))
        if self._trouble is not None:
            self._trouble = None
            log(logging.WARNING, "storage-recovered")
        return result

    @abstractmethod
    async def write(self, change: Write) -> bool:
        """Store a table's next version and tell the other processes. False if another write won."""

    async def delete(self, table: str) -> None:
        await self.transact(queries.delete, table)

    async def glance(self, table: str) -> tuple[int | None, int]:
        """A table's version (None if there is no such table), and the seats present at other processes."""
        return await self.ask(queries.version, table), 0

    async def check_writable(self) -> None:
        """Refuses if a move could not be stored. However many ask, it writes only a few times a second."""

        async def probe() -> None:
            await asyncio.sleep(max(0.0, self._probed_at + _PROBE_SECONDS - time.monotonic()))
            self._probed_at = time.monotonic()
            await self.transact(housekeeping.write_probe)

        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(probe())
        await asyncio.shield(self._probe)

    def listen(self, on_change: OnChange) -> None:
        self._on_change = on_change

    @abstractmethod
    def note_presence(self, table: str, seats: int) -> None:
        """Let the other processes know, soon, which seats have a socket here."""

    @abstractmethod
    async def tend(self) -> None:
        """Keep in touch with the other processes. Called a few times a second."""

    async def close(self) -> None:
        for lane in {self._reading, self._writing}:
            await asyncio.to_thread(lane.close)

    def _check_reachable(self) -> None:  # noqa: B027 - only SQLite needs it
        """Raise OSError if the database is gone in a way that its driver would not notice."""

    async def _run(self, lane: Lane, work: Callable[[sa.Connection], T]) -> T:
        def in_transaction() -> T:
            self._check_reachable()
            with lane.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(lane.threads, in_transaction)
        except (SQLAlchemyError, OSError) as error:
            cause = cause_of(error)
            self._metrics.storage_failures.inc()
            if self._trouble is None:
                self._trouble = cause
                log(logging.ERROR, "storage-failed", cause=cause)
            full = any(sign in cause.lower() for sign in ("full", "no space"))
            why = "its disk is full" if full else "its database or disk is not answering"
            raise unavailable(
                "storage-unavailable", f"The server cannot store anything just now: {why}. Try again in a moment."
            ) from error
