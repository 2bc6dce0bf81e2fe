"""Sharing out the worker processes, so that no thinking ever runs where play is served."""

import asyncio
import heapq
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count
from typing import TypeVar

from odyssey.bots.workers.process import Fault, Job, Worker, too_slow
from odyssey.server.logs import log

T = TypeVar("T")


class Urgency(IntEnum):
    """Who is kept waiting by a job. The lowest goes first."""

    PLAYER = 0
    WATCHER = 1
    NOBODY = 2


class Desk:
    """The use of one worker, for one job or for several in a row."""

    def __init__(self, worker: Worker | None, seconds_a_job: float) -> None:
        self.worker = worker
        self._seconds = seconds_a_job

    async def run(self, job: Job[T]) -> T:
        """Raises Fault if the job crashed or ran out of time. The pool carries on."""
        try:
            return await self._exchange(job)
        except Fault as fault:
            log(logging.ERROR, "worker-failed", job=type(job).__name__, cause=fault.cause)
            raise

    async def _exchange(self, job: Job[T]) -> T:
        try:
            if self.worker is None or not self.worker.is_alive():
                self.worker = Worker(in_background=True)
        except OSError as error:
            raise Fault(f"could not be started: {error.strerror}") from None
        answer = self.worker.begin(job)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), self._seconds)
        except TimeoutError:
            raise too_slow(self._seconds) from None
        finally:
            if not answer.done():
                self.worker.stop()


class Pool:
    """Workers start when first needed. The most urgent job goes first, and among equals the one that is due soonest."""

    def __init__(self, size: int, seconds_a_job: float) -> None:
        self.size = size
        self.jobs = 0
        """Running or waiting."""
        self._seconds_a_job = seconds_a_job
        self._idle: list[Worker] = []
        self._busy: list[Urgency] = []
        self._queue: list[tuple[Urgency, float, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    async def run(self, job: Job[T]) -> T:
        async with self.desk() as desk:
            return await desk.run(job)

    @asynccontextmanager
    async def desk(self, urgency: Urgency = Urgency.PLAYER, due: float = 0.0) -> AsyncIterator[Desk]:
        called = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, due, next(self._arrivals), called))
        self.jobs += 1
        desk = Desk(None, self._seconds_a_job)
        try:
            self._call_next()
            await called
            desk.worker = self._idle.pop() if self._idle else None
            yield desk
        finally:
            self.jobs -= 1
            if desk.worker is not None:
                self._idle.append(desk.worker)
            if not called.cancelled():
                self._busy.remove(urgency)
            self._call_next()

    def waiting(self, urgency: Urgency) -> int:
        """How many jobs that are at least this urgent have no worker yet."""
        return sum(theirs <= urgency for theirs, *_ in self._queue)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()

    def _call_next(self) -> None:
        while self._queue and len(self._busy) < self.size:
            urgency, _, _, called = self._queue[0]
            if not called.cancelled():
                # A job cannot be interrupted, so tables that nobody watches leave one worker free for people.
                if urgency == Urgency.NOBODY and self._busy.count(urgency) >= max(1, self.size - 1):
                    return
                self._busy.append(urgency)
                called.set_result(None)
            heapq.heappop(self._queue)
