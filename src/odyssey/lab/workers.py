"""Where batches are played: in this process, in a pool of processes, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import Any, Protocol

from odyssey.core.errors import InvalidInput, quoted
from odyssey.lab.batch import Batch, play_batch
from odyssey.lab.plan import Plan

CONNECT_SECONDS = 5


class WorkersLost(Exception):
    """The run cannot go on for now. The message says why."""


class Workers(Protocol):
    def slots(self) -> int:
        """How many batches to keep in hand. 0 while there is no worker."""

    def submit(self, plan: Plan, start: int, stop: int) -> Future[Batch]: ...

    def is_loss(self, error: BaseException) -> bool:
        """Whether a batch failed because its worker went away, and so is worth another try."""

    def close(self) -> None: ...


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def hire(jobs: int, scheduler: str | None) -> Workers:
    if scheduler is not None:
        return Cluster(scheduler)
    return ThisProcess() if jobs == 1 else Pool(jobs)


class ThisProcess:
    def slots(self) -> int:
        return 1

    def submit(self, plan: Plan, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(plan, start, stop))
        return future

    def is_loss(self, error: BaseException) -> bool:
        return False

    def close(self) -> None:
        pass


class Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._others = set(multiprocessing.active_children())
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, multiprocessing.get_context("spawn"), _become_worker)

    def slots(self) -> int:
        return 2 * self._jobs

    def submit(self, plan: Plan, start: int, stop: int) -> Future[Batch]:
        try:
            return self._submit(plan, start, stop)
        except BrokenProcessPool:
            self.close()
            self._pool = self._start()
            return self._submit(plan, start, stop)

    def _submit(self, plan: Plan, start: int, stop: int) -> Future[Batch]:
        # A worker started here inherits the mask, so a Ctrl-C during its imports prints no traceback.
        if not hasattr(signal, "pthread_sigmask"):
            return self._pool.submit(play_batch, plan, start, stop)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return self._pool.submit(play_batch, plan, start, stop)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def is_loss(self, error: BaseException) -> bool:
        return isinstance(error, BrokenProcessPool)

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
        self._pool.shutdown()


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


class Cluster:
    """Dask itself gives a lost worker's batch to another worker."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InvalidInput(
                "--scheduler needs Dask: in the project's folder, run pip install '.[cluster]'."
            ) from None
        # Dask logs a traceback for each lost connection. What matters reaches us as an error.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._dask: Any = distributed
        try:
            if not address.strip():  # Dask would take that to mean a new cluster on this machine.
                raise ValueError
            self._client = self._dask.Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception:
            raise InvalidInput(
                f"No Dask scheduler answers at {quoted(address)}. An address looks like tcp://HOST:8786."
            ) from None
        self._executor = self._client.get_executor(pure=False)

    def slots(self) -> int:
        try:
            if self._client.status == "running":
                return 2 * int(sum(self._client.nthreads().values()))
        except OSError:
            pass
        raise WorkersLost("The Dask scheduler has gone.")

    def submit(self, plan: Plan, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = self._executor.submit(play_batch, plan, start, stop)
        return future

    def is_loss(self, error: BaseException) -> bool:
        return isinstance(error, self._dask.KilledWorker | OSError)

    def close(self) -> None:
        self._client.close()
