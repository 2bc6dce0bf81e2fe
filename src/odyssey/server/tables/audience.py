"""The sockets that are open to a table, and what each has still to be sent."""

import asyncio
import logging
from collections import deque

from odyssey.server.logs import log
from odyssey.server.refusals import Refusal
from odyssey.server.tables.rendering import eyes_of, table_json, with_events
from odyssey.server.tables.table import Table

TOO_SLOW = "too-slow"


class Listener:
    """Announcing only fills its queue, so a reader that stalls holds up nobody else."""

    def __init__(self, digest: str, after: int | None, most_unsent: int) -> None:
        self.digest = digest
        self.ended: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self._after = after
        self._most_unsent = most_unsent
        self._last = b""
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._ready = asyncio.Event()

    def offer(self, table: Table) -> None:
        """Queue the table, if it has changed in any way that this viewer can see."""
        viewer = table.document.identify(self.digest)
        message = body = table_json(table, viewer)
        if body == self._last:
            return
        if self._unsent_bytes > self._most_unsent:
            raise Refusal(408, TOO_SLOW, "This connection fell too far behind. Connect again.")
        self._last = body
        if self._after is not None:
            message = with_events(body, table, viewer, self._after)
            self._after = table.journal.count(eyes_of(viewer))
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        self._ready.set()

    def end(self, why: Refusal) -> None:
        self._unsent.clear()
        if not self.ended.done():
            self.ended.set_result(why)

    async def next_message(self) -> bytes:
        while not self._unsent:
            self._ready.clear()
            await self._ready.wait()
        message = self._unsent.popleft()
        self._unsent_bytes -= len(message)
        return message


def count_present(table: Table) -> None:
    digests = {listener.digest for listener in table.listeners}
    present = sum(1 << number for number, seat in enumerate(table.document.seats) if seat.token in digests)
    if present != table.present_here:
        table.present_here = present
        table.rendered = {}


def announce(table: Table) -> None:
    count_present(table)
    for listener in list(table.listeners):
        try:
            listener.offer(table)
        except Refusal as refusal:
            _drop(table, listener, refusal)
        except Exception as error:
            # The move is stored, so a view that cannot be drawn must not turn its answer into a failure.
            log(logging.ERROR, "view-failed", error, table=table.id)
            _drop(table, listener, Refusal(500, "server-error", "The table could not be shown."))


def dismiss(table: Table, why: Refusal) -> None:
    for listener in list(table.listeners):
        _drop(table, listener, why)
    table.present_here = 0


def _drop(table: Table, listener: Listener, why: Refusal) -> None:
    table.listeners.discard(listener)
    listener.end(why)
