"""A worker process, as the process that started it sees it."""

import atexit
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T", covariant=True)

IN_BACKGROUND = "--in-background"


class Job(Protocol[T]):
    """Pickled, and then run in the worker."""

    def run(self) -> T: ...


class Fault(Exception):
    """A job that failed. `cause` is the rest of a sentence that starts with a bot's name."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail
        """The bot's own words, which may quote its hand, and so stay out of a server's log."""

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}" if self.detail else self.cause


class Worker:
    """Does one job at a time. In the background it has a low priority, and what a bot prints is thrown away."""

    def __init__(self, in_background: bool = False) -> None:
        command = [sys.executable, "-P", "-m", __package__, *([IN_BACKGROUND] if in_background else [])]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        atexit.register(self.stop)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def begin(self, job: Job[T]) -> Future[T]:
        """Whoever stops waiting for the answer must `stop` the worker."""
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()
        # In a thread, because writing to a stalled process can block just as reading can.
        threading.Thread(target=self._settle, args=(job, answer), daemon=True).start()
        return answer

    def ask(self, job: Job[T], seconds: float) -> T:
        answer = self.begin(job)
        try:
            return answer.result(seconds)
        except TimeoutError:
            raise too_slow(seconds) from None
        finally:
            if not answer.done():
                self.stop()

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        atexit.unregister(self.stop)

    def _settle(self, job: Job[T], answer: Future[T]) -> None:
        try:
            answer.set_result(self._exchange(job))
        except Exception as error:
            answer.set_exception(error)

    def _exchange(self, job: Job[T]) -> T:
        assert self._child.stdin is not None and self._child.stdout is not None
        request = pickle.dumps(job, pickle.HIGHEST_PROTOCOL)
        try:
            self._child.stdin.write(request)
            self._child.stdin.flush()
            answer: T | Fault = pickle.load(self._child.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            raise Fault("crashed: its process ended") from None
        if isinstance(answer, Fault):
            raise answer
        return answer


def too_slow(seconds: float) -> Fault:
    return Fault(f"gave no answer in {seconds:g} seconds")
