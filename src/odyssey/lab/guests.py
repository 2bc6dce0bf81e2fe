"""Other people's bots, each in a process of its own, so that a faulty one loses its game and harms nothing else.

This contains accidents. It is not a sandbox: an installed bot runs with the user's own rights.
"""

import atexit
import json
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import Any

from odyssey.bots.roster import plugins
from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.text import TALK_LIMIT, clean_line, printable
from odyssey.lab.plan import Arm

START_SECONDS = 60.0
"""Allowed for starting Python and importing the bot, which may load a model."""
_REPLY_LIMIT = 16_384

_running = threading.local()


class Forfeit(Exception):
    def __init__(self, seat: int, bot: str, cause: str) -> None:
        super().__init__(seat, bot, cause)
        self.seat = seat
        self.bot = bot
        self.cause = cause


class _Fault(Exception):
    """What a guest did wrong, as the rest of a sentence that starts with its name."""


@cache
def guest_names() -> frozenset[str]:
    return frozenset(plugins())


class _Process:
    """A guest's process, which answers each line of JSON with another."""

    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "odyssey.lab.guest_process"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        atexit.register(self.stop)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, request: Json, seconds: float) -> Any:
        replies: list[bytes] = []
        # In a thread, because writing to a stalled process can block just as reading can.
        exchange = threading.Thread(target=self._exchange, args=(request, replies), daemon=True)
        exchange.start()
        exchange.join(seconds)
        if exchange.is_alive():
            self.stop()
            raise _Fault(f"gave no answer in {seconds:g} seconds")
        try:
            reply = json.loads(replies[0])
        except (IndexError, ValueError):
            self.stop()
            raise _Fault("crashed: its process ended") from None
        if "error" in reply:
            raise _Fault(printable(reply["error"]))
        return reply["answer"]

    def _exchange(self, request: Json, replies: list[bytes]) -> None:
        assert self._child.stdin and self._child.stdout
        with suppress(OSError, ValueError):
            self._child.stdin.write(json.dumps(request).encode() + b"\n")
            self._child.stdin.flush()
            replies.append(self._child.stdout.readline(_REPLY_LIMIT))

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        atexit.unregister(self.stop)


class GuestBot:
    """Stands in for a guest in one seat of one game. Raises Forfeit when it crashes, stalls or breaks a rule."""

    def __init__(self, name: str, arm: Arm, seat: int, seed: int, seconds: float) -> None:
        self._name = name
        self._arm = arm
        self._seat = seat
        self._seed = seed
        self._seconds = seconds
        self._process: _Process | None = None
        self._events_sent = 0

    def choose(self, observation: Observation) -> int:
        action = self._ask("choose", observation)
        if type(action) is not int:
            cause = f"chose {printable(str(action))[:60]}, but must give one of the ints in legal_actions"
            raise Forfeit(self._seat, self._name, cause)
        if action not in observation.legal_actions:
            known = 0 <= action < self._arm.game.num_actions
            what = repr(self._arm.game.action_name(action)) if known else str(action)[:60]
            raise Forfeit(self._seat, self._name, f"chose {what}, which is not a legal action")
        return action

    def talk(self, observation: Observation) -> str | None:
        said = self._ask("talk", observation)
        try:
            return None if said is None else clean_line(said, "Its talk", TALK_LIMIT)
        except InvalidInput as error:
            raise Forfeit(self._seat, self._name, f"could not be heard. {str(error).rstrip('.')}") from None

    def _ask(self, call: str, observation: Observation) -> Any:
        request = {
            "call": call,
            "seat": observation.seat,
            "view": observation.view,
            "events": observation.events[self._events_sent :],
            "legal_actions": observation.legal_actions,
        }
        self._events_sent = len(observation.events)
        try:
            self._process = self._process or self._sit_down()
            return self._process.ask(request, self._seconds)
        except _Fault as fault:
            raise Forfeit(self._seat, self._name, str(fault)) from None

    def _sit_down(self) -> _Process:
        """A process lasts from game to game, but serves one seat, so that no guest sees two hands."""
        processes: dict[tuple[str, int], _Process] = vars(_running).setdefault("processes", {})
        process = processes.get((self._name, self._seat))
        if process is None or not process.is_alive():
            process = processes[self._name, self._seat] = _Process()
        request = {"call": "start", "name": self._name, "setup": self._arm.setup, "seed": self._seed}
        process.ask(request, max(START_SECONDS, self._seconds))
        return process
