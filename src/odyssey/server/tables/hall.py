"""All the tables of one server process.

The database is the truth, and the tables in memory are a cache of it. A write names the version that it follows: if
another process got there first, the table is read again and the change is tried anew. So any process can take any
request, and nothing is announced that is not stored.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from odyssey.server.background import Background
from odyssey.server.logs import log
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import REFUSED, Refusal, damaged, unauthorized, unavailable
from odyssey.server.storage import queries
from odyssey.server.storage.queries import Write
from odyssey.server.storage.store import Store
from odyssey.server.tables import audience
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.setups import known_setup, stored_setup
from odyssey.server.tables.table import Table
from odyssey.server.tokens import could_be_table_id

T = TypeVar("T")

_ATTEMPTS = 25
_IDLE_SECONDS = 600
_MOST_IDLE_TABLES = 500


class Hall:
    def __init__(self, store: Store, metrics: Metrics, background: Background) -> None:
        self.store = store
        self.tables: dict[str, Table] = {}
        self.on_stored: Callable[[Draft], None] = lambda draft: None
        self._metrics = metrics
        self._background = background
        self._outdated: set[str] = set()
        metrics.tables.set_function(lambda: len(self.tables))

    @asynccontextmanager
    async def open(self, table_id: str, fresh: bool = False) -> AsyncIterator[Table]:
        """The table, kept in memory meanwhile. Unless `fresh`, it may lag behind another process's writes."""
        if not could_be_table_id(table_id):
            raise unauthorized()
        table = self.tables.get(table_id) or self.tables.setdefault(table_id, Table(table_id))
        table.users += 1
        try:
            if fresh or table.version == 0:
                await self.refresh(table)
            yield table
        finally:
            table.users -= 1
            table.used_at = time.monotonic()
            if table.version == 0 and table.users == 0:
                del self.tables[table_id]

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            await self._catch_up(table)

    async def change(self, table: Table, make: Callable[[Draft], T]) -> T:
        """Make a change on a draft, store it, then announce it. `make` may be run more than once."""

        async def at_once(draft: Draft) -> T:
            return make(draft)

        return await self.change_slowly(table, at_once)

    async def change_slowly(self, table: Table, make: Callable[[Draft], Awaitable[T]]) -> T:
        """For a change that has to wait for something. The table waits with it."""
        async with table.lock:
            if table.version == 0:
                await self._catch_up(table)
            for _ in range(_ATTEMPTS):
                draft = Draft.of(table)
                try:
                    outcome = await make(draft)
                except REFUSED:
                    if await self._catch_up(table):
                        continue
                    raise
                write = draft.as_write()
                if write is not None and await self._store(draft, write):
                    return outcome
                # A refusal, or finding nothing to do, holds only if the table was up to date.
                if not await self._catch_up(table) and write is None:
                    return outcome
        raise unavailable("table-busy", "The table is changing too quickly. Try again.")

    async def create(self, draft: Draft) -> None:
        write = draft.as_write()
        assert write is not None
        await self._store(draft, write)

    async def delete(self, table_id: str) -> None:
        await self.store.delete(table_id)
        log(logging.INFO, "table-deleted", table=table_id)
        await self._follow(table_id)

    def announce(self, table: Table) -> None:
        if table.version:
            audience.announce(table)
        self.store.note_presence(table.id, table.present_here)

    def heard_of_change(self, table_id: str | None) -> None:
        """Another process changed this table, or with None perhaps any. Only open sockets need to know at once."""
        for changed in list(self.tables) if table_id is None else [table_id]:
            table = self.tables.get(changed)
            if table is not None and table.listeners:
                self._background.run(self._follow(changed))

    def tidy(self) -> None:
        """Try again the tables that could not be read, and let go of those that nobody uses."""
        outdated, self._outdated = self._outdated, set()
        for table_id in outdated:
            self.heard_of_change(table_id)
        idle = sorted((table for table in self.tables.values() if not table.users), key=lambda table: -table.used_at)
        stale = time.monotonic() - _IDLE_SECONDS
        for place, table in enumerate(idle):
            if place >= _MOST_IDLE_TABLES or table.used_at < stale:
                del self.tables[table.id]

    async def _follow(self, table_id: str) -> None:
        with suppress(Refusal):
            async with self.open(table_id, fresh=True):
                pass

    async def _store(self, draft: Draft, write: Write) -> bool:
        try:
            won = await self.store.write(write)
        except Refusal:
            # The commit may have landed just before the connection broke.
            self._outdated.add(write.id)
            raise
        if won:
            self._adopt(draft, write)
        else:
            self._metrics.conflicts.inc()
        return won

    def _adopt(self, draft: Draft, write: Write) -> None:
        table = draft.table
        finished = draft.document.status == "finished" and table.document.status != "finished"
        draft.adopt(write)
        if write.version == 1:
            table.used_at = time.monotonic()
            self.tables.setdefault(table.id, table)
            log(logging.INFO, "table-created", table=table.id, game=table.document.game)
        if finished:
            log(logging.INFO, "game-finished", table=table.id, game=table.document.game)
        if draft.follower is not None and write.follower is not None:
            self._adopt(draft.follower, write.follower)
        self.announce(table)
        self.on_stored(draft)

    async def _catch_up(self, table: Table) -> bool:
        """Read what other processes have written, and announce it. Returns whether there was anything."""
        try:
            version, elsewhere = await self.store.glance(table.id)
            behind = version != table.version
            if behind:
                await self._read(table, version)
        except Refusal as refusal:
            if refusal.status == 503:
                self._outdated.add(table.id)
            else:
                self._forget(table, refusal)
            raise
        if behind or elsewhere != table.present_elsewhere:
            table.present_elsewhere = elsewhere
            table.rendered = {}
            self.announce(table)
        return behind

    async def _read(self, table: Table, version: int | None) -> None:
        if version is None:
            raise unauthorized()
        if isinstance(version, int) and version < table.version:
            self._forget(table, unavailable("table-restored", "The table was restored from a backup."))
        stored = await self.store.ask(queries.read, table.id, table.journal.length if table.version else 0)
        if stored is None:
            raise unauthorized()
        setup = known_setup(stored.setup)
        if setup is None:
            body = await self.store.ask(queries.setup_body, stored.setup)
            if body is None:
                raise unavailable("table-busy", "The table is changing too quickly. Try again.")
            setup = stored_setup(stored.setup, body)
        try:
            if table.version:
                table.catch_up(stored, setup)
            else:
                # A whole log takes a while to read. Nothing else looks at a table until it has a version.
                await asyncio.to_thread(table.catch_up, stored, setup)
        except Exception as error:
            log(logging.ERROR, "table-damaged", error, table=table.id)
            raise damaged() from None

    def _forget(self, table: Table, why: Refusal) -> None:
        table.version = 0
        audience.dismiss(table, why)
        self.announce(table)
