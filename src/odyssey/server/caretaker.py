"""What happens with nobody watching: clocks run out, and bots left by a stopped process are picked up."""

import asyncio
import logging
import time
from contextlib import suppress

from odyssey.server.background import Background
from odyssey.server.bots.driver import Driver
from odyssey.server.logs import log
from odyssey.server.refusals import Refusal
from odyssey.server.storage import queries
from odyssey.server.tables.absence import run_clocks
from odyssey.server.tables.consent import settle
from odyssey.server.tables.draft import LEASE_SECONDS, Draft
from odyssey.server.tables.hall import Hall

_ROUND_SECONDS = 0.25
_DAMAGED_SECONDS = 600


def expire(draft: Draft) -> None:
    run_clocks(draft)
    settle(draft)


class Caretaker:
    def __init__(self, hall: Hall, driver: Driver, background: Background) -> None:
        self._hall = hall
        self._store = hall.store
        self._driver = driver
        self._background = background

    async def keep_watch(self) -> None:
        # A process that has just started may well be the one that held the leases.
        early = LEASE_SECONDS
        while True:
            try:
                await self._wake_due_tables(early)
                early = 0.0
                await self._store.tend()
                self._hall.tidy()
            except Refusal:
                pass  # The store has logged it, and the next round tries again.
            except Exception as error:
                log(logging.ERROR, "caretaker-failed", error)
            await asyncio.sleep(_ROUND_SECONDS)

    async def _wake_due_tables(self, early: float) -> None:
        now = time.time()
        soon = await self._store.ask(queries.due, now + max(early, 1.0))
        due = {table: at for table, at in soon.items() if at <= now + early or self._renewing(table, at)}
        if due:
            for table_id in await self._store.transact(queries.claim, due, now + LEASE_SECONDS):
                self._background.run(self._attend(table_id))

    def _renewing(self, table_id: str, at: float) -> bool:
        """A lease on bots that are thinking here is renewed before another process would take it."""
        table = self._hall.tables.get(table_id)
        if table is None or not table.version or table_id not in self._driver.driving:
            return False
        return table.document.next_deadline() != at

    async def _attend(self, table_id: str) -> None:
        try:
            async with self._hall.open(table_id, fresh=True) as table:
                await self._hall.change(table, expire)
                if table.document.bots_to_act():
                    self._driver.wake(table_id)
        except Refusal as refusal:
            if refusal.code == "table-damaged":
                with suppress(Refusal):
                    await self._store.transact(queries.postpone, table_id, time.time() + _DAMAGED_SECONDS)
