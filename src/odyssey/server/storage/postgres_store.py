"""The store that several processes share. They hear of each other's writes by LISTEN and NOTIFY."""

import asyncio
import secrets
import time
from contextlib import suppress
from threading import Event, Thread

import psycopg
import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from odyssey.server.metrics import Metrics
from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.storage.opening import Database
from odyssey.server.storage.queries import Write
from odyssey.server.storage.schema import presence, tables
from odyssey.server.storage.store import Lane, OnChange, Store

_CHANNEL = "odyssey_tables"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("notice")))
_ELSEWHERE = sa.select(sa.func.coalesce(sa.func.bit_or(presence.c.seats), 0)).where(
    presence.c.table_id == tables.c.id, presence.c.process != sa.bindparam("process")
)
_GLANCE = sa.select(tables.c.version, _ELSEWHERE.scalar_subquery()).where(tables.c.id == sa.bindparam("table"))

RENEW_SECONDS = 4.0
"""How often a process vouches for its sockets. After three misses the others take it for dead."""


class PostgresStore(Store):
    def __init__(self, database: Database, metrics: Metrics) -> None:
        lane = Lane(database, 6)
        super().__init__(metrics, lane, lane)
        self._database = database
        self._process = secrets.token_hex(8)
        self._present: dict[str, int] = {}
        self._unpublished: set[str] = set()
        self._renewed = 0.0
        self._closing = Event()
        self._listener: Thread | None = None

    async def write(self, change: Write) -> bool:
        def write_and_notify(connection: sa.Connection) -> bool:
            won = queries.write(connection, change)
            if won:
                self._notify(connection, change.id)
            return won

        return await self.transact(write_and_notify)

    async def delete(self, table: str) -> None:
        def delete_and_notify(connection: sa.Connection) -> None:
            queries.delete(connection, table)
            self._notify(connection, table)

        await self.transact(delete_and_notify)

    async def glance(self, table: str) -> tuple[int | None, int]:
        row = await self.ask(lambda db: db.execute(_GLANCE, {"table": table, "process": self._process}).first())
        return (None, 0) if row is None else (row[0], row[1])

    def listen(self, on_change: OnChange) -> None:
        super().listen(on_change)
        self._listener = Thread(target=self._relay, args=[asyncio.get_running_loop()], name="listener", daemon=True)
        self._listener.start()

    def note_presence(self, table: str, seats: int) -> None:
        if seats != self._present.get(table, 0):
            self._unpublished.add(table)
            if seats:
                self._present[table] = seats
            else:
                del self._present[table]

    async def tend(self) -> None:
        if self._unpublished:
            changed = {table: self._present.get(table, 0) for table in self._unpublished}
            self._unpublished = set()
            try:
                await self.transact(self._publish, changed)
            except Refusal:
                self._unpublished.update(changed)
                raise
        if time.monotonic() - self._renewed > RENEW_SECONDS:
            # After an outage, another process may have cleared this one's rows.
            standing = await self.transact(self._renew)
            self._unpublished.update(self._present.keys() - standing)
            self._renewed = time.monotonic()

    async def close(self) -> None:
        self._closing.set()
        with suppress(Refusal):
            await self.transact(self._publish, dict.fromkeys([*self._present, *self._unpublished], 0))
        if self._listener is not None:
            await asyncio.to_thread(self._listener.join, 5)
        await super().close()

    def _notify(self, connection: sa.Connection, table: str) -> None:
        """PostgreSQL delivers it only when the transaction commits, so nothing is announced before it is stored."""
        connection.execute(_NOTIFY, {"notice": f"{self._process} {table}"})

    def _publish(self, connection: sa.Connection, changed: dict[str, int]) -> None:
        mine = presence.c.process == self._process
        connection.execute(sa.delete(presence).where(mine, presence.c.table_id.in_(changed)))
        for table, seats in changed.items():
            if seats:
                row = {"table_id": table, "process": self._process, "seats": seats, "expires": _expiry()}
                connection.execute(sa.insert(presence), row)
            self._notify(connection, table)

    def _renew(self, connection: sa.Connection) -> set[str]:
        renewal = sa.update(presence).where(presence.c.process == self._process).values(expires=_expiry())
        standing = set(connection.scalars(renewal.returning(presence.c.table_id)))
        expired = sa.delete(presence).where(presence.c.expires < time.time()).returning(presence.c.table_id)
        for table in set(connection.scalars(expired)):
            connection.execute(_NOTIFY, {"notice": f"anyone {table}"})
        return standing

    def _relay(self, loop: asyncio.AbstractEventLoop) -> None:
        engine = self._database.engine()
        while not self._closing.is_set():
            try:
                with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                    # Notices sent while nobody listened are gone.
                    loop.call_soon_threadsafe(self._on_change, None)
                    self._relay_from(connection, loop)
            except (SQLAlchemyError, psycopg.Error):
                self._closing.wait(0.5)
        engine.dispose()

    def _relay_from(self, connection: sa.Connection, loop: asyncio.AbstractEventLoop) -> None:
        driver = connection.connection.driver_connection
        assert isinstance(driver, psycopg.Connection)
        try:
            while not self._closing.is_set():
                for notice in driver.notifies(timeout=0.25):
                    process, _, table = notice.payload.partition(" ")
                    if process != self._process:
                        loop.call_soon_threadsafe(self._on_change, table)
        finally:
            connection.invalidate()


def _expiry() -> float:
    return time.time() + 3 * RENEW_SECONDS
