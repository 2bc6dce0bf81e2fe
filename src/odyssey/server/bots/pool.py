"""Worker processes, so that no thinking ever runs where play is served."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

from odyssey.server.bots.jobs import HEADER_BYTES, Job, frame
from odyssey.server.logs import log


class WorkerFailed(Exception):
    """The job crashed or ran out of time. The pool carries on."""


class Pool:
    """Workers start when they are first needed. Jobs wait their turn in the order asked."""

    def __init__(self, size: int, seconds_a_job: float) -> None:
        self.jobs = 0
        """Running or waiting."""
        self._free = asyncio.Semaphore(size)
        self._seconds_a_job = seconds_a_job
        self._idle: list[Process] = []

    async def run(self, job: Job) -> Any:
        self.jobs += 1
        try:
            async with self._free:
                worked, answer = await self._exchange(job)
        finally:
            self.jobs -= 1
        if not worked:
            log(logging.ERROR, "worker-failed", job=type(job).__name__, cause=answer)
            raise WorkerFailed
        return answer

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())

    async def _exchange(self, job: Job) -> tuple[bool, Any]:
        worker = None
        try:
            worker = await self._take_worker()
            assert worker.stdin is not None and worker.stdout is not None
            async with asyncio.timeout(self._seconds_a_job):
                worker.stdin.write(frame(job))
                length = int.from_bytes(await worker.stdout.readexactly(HEADER_BYTES), "big")
                reply: tuple[bool, Any] = pickle.loads(await worker.stdout.readexactly(length))
            self._idle.append(worker)
            worker = None
            return reply
        except TimeoutError:
            return False, "it ran out of time"
        except (EOFError, OSError, RuntimeError):
            return False, "its process ended"
        finally:
            if worker is not None:
                await _end(worker)

    async def _take_worker(self) -> Process:
        while self._idle:
            if (worker := self._idle.pop()).returncode is None:
                return worker
        module = "odyssey.server.bots.worker"
        return await asyncio.create_subprocess_exec(sys.executable, "-P", "-m", module, stdin=PIPE, stdout=PIPE)


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
