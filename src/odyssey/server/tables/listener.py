"""One open socket, and what it has still to be sent."""

import asyncio
from collections import deque

from odyssey.server.refusals import Refusal

TOO_SLOW = "too-slow"


class Listener:
    """Announcing only fills its queue, so a reader that stalls holds up nobody else."""

    def __init__(self, digest: str, after: int | None, most_unsent: int) -> None:
        self.digest = digest
        self.ended: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self.after = after
        """The last event that it was sent, if it asked for events."""
        self.last_table = b""
        self._most_unsent = most_unsent
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._ready = asyncio.Event()

    def send(self, message: bytes) -> None:
        if self._unsent_bytes > self._most_unsent:
            raise Refusal(408, TOO_SLOW, "This connection fell too far behind. Connect again.")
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
