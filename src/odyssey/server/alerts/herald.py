"""Alerting people after a change is stored. It all happens in the background, so no service can delay a move."""

import asyncio
import logging
import time
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from yarl import URL

from odyssey.server.alerts.hosts import Hosts
from odyssey.server.alerts.occasions import Alert, Occasion, occasions_for
from odyssey.server.background import Background
from odyssey.server.logs import log
from odyssey.server.metrics import Metrics
from odyssey.server.rates import Rate
from odyssey.server.refusals import Refusal
from odyssey.server.schemas.alerts import Subscription
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.table import Table

if TYPE_CHECKING:
    from odyssey.server.alerts.courier import Courier, Failure

REMINDER_SECONDS = 120.0
"""Someone whose page is open is alerted only if they leave, or do nothing for this long."""
GLANCE_SECONDS = 2.0
RETRY_SECONDS = (10.0, 120.0)
_MOST_AT_ONCE = 5000

Errand = tuple[str, int, str]
"""Table, person and kind of occasion."""


class Herald:
    def __init__(self, hosts: Hosts, hall: Hall, rate: Rate, metrics: Metrics, background: Background) -> None:
        self.hosts = hosts
        self._hall = hall
        self._rate = rate
        self._metrics = metrics
        self._background = background
        self._courier: Courier | None = None
        self._errands: dict[Errand, object] = {}
        """A mark for each that is under way. One whose mark has been replaced gives up."""

    async def courier(self) -> "Courier":
        if self._courier is None:
            module = await asyncio.to_thread(import_module, "odyssey.server.alerts.courier")
            self._courier = self._courier or module.Courier(self.hosts, self._hall.store)
        return self._courier

    async def close(self) -> None:
        if self._courier is not None:
            await self._courier.close()

    def after_change(self, draft: Draft) -> None:
        for number, person in draft.document.persons.items():
            if person.alerts and len(self._errands) < _MOST_AT_ONCE:
                earlier = occasions_for(draft.before, number) if draft.before else {}
                for kind in occasions_for(draft.document, number).keys() - earlier.keys():
                    errand = (draft.table.id, number, kind)
                    mark = self._errands[errand] = object()
                    self._background.run(self._run(errand, mark))

    async def send(self, table: Table, to: Subscription, headline: str, text: str) -> "Failure | None":
        """One try. A subscription that has ended is dropped."""
        self._rate.spend(to.id)
        alert = Alert(table.id, f"{headline} in {table.game.title}", text)
        failure = await (await self.courier()).deliver(to, alert)
        self._metrics.alerts.labels(to.kind, "sent" if failure is None else "failed").inc()
        if failure is not None:
            # The rest of the address is a secret.
            log(logging.WARNING, "alert-failed", table=table.id, host=URL(to.url).host, cause=failure.cause)
            if failure.is_gone:
                await self._hall.change(table, lambda draft: _drop(draft, to))
        return failure

    async def _run(self, errand: Errand, mark: object) -> None:
        table_id, person, _ = errand
        try:
            with suppress(Refusal):
                async with self._hall.open(table_id) as table:
                    if await self._needs_telling(table, errand, mark):
                        subscriptions = table.document.persons[person].alerts
                        await asyncio.gather(*(self._keep_trying(table, errand, mark, to) for to in subscriptions))
        finally:
            if self._errands.get(errand) is mark:
                del self._errands[errand]

    def _standing(self, table: Table, errand: Errand, mark: object) -> Occasion | None:
        """The occasion, unless it has passed."""
        _, person, kind = errand
        if self._errands.get(errand) is not mark or not table.version or person not in table.document.persons:
            return None
        return occasions_for(table.document, person).get(kind)

    async def _needs_telling(self, table: Table, errand: Errand, mark: object) -> bool:
        began, since = time.monotonic(), None
        while occasion := self._standing(table, errand, mark):
            seats = table.document.seats_of(errand[1])
            if not any(map(table.is_present, seats)):
                return True
            if not occasion.waits:
                return False
            # Each step of a long turn shows that they are there.
            if since != (decisions := [table.document.seats[seat].decisions for seat in seats]):
                began, since = time.monotonic(), decisions
            if time.monotonic() - began >= REMINDER_SECONDS:
                return True
            await asyncio.sleep(GLANCE_SECONDS)
            await self._hall.refresh(table)
        return False

    async def _keep_trying(self, table: Table, errand: Errand, mark: object, to: Subscription) -> None:
        with suppress(Refusal):
            for pause in (0.0, *RETRY_SECONDS):
                if pause:
                    await asyncio.sleep(pause)
                    await self._hall.refresh(table)
                occasion = self._standing(table, errand, mark)
                if occasion is None or to not in table.document.persons[errand[1]].alerts:
                    return
                failure = await self.send(table, to, occasion.headline, occasion.text)
                if failure is None or not failure.may_pass:
                    return


def _drop(draft: Draft, ended: Subscription) -> None:
    for person in draft.document.persons.values():
        person.alerts = [other for other in person.alerts if other != ended]
