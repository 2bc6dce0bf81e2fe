"""The process in which another person's bot runs. See `guests`."""

import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from operator import index
from pathlib import Path
from traceback import extract_tb
from typing import Any

from odyssey.bots.roster import bot
from odyssey.core.errors import quoted
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.text import TALK_LIMIT
from odyssey.lab.plan import Arm

_OURS = Path(__file__).parents[1]


class _Seat:
    bot: Bot
    events: list[Json]

    def answer(self, request: Json) -> Any:
        if request["call"] == "start":
            self.bot = bot(request["name"], Arm("", request["setup"], ()).game, request["seed"])
            self.events = []
            return None
        self.events += request["events"]
        observation = Observation(request["seat"], request["view"], self.events.copy(), request["legal_actions"])
        if request["call"] == "choose":
            action = self.bot.choose(observation)
            with suppress(TypeError):
                return index(action)
            return quoted(action)
        said = self.bot.talk(observation) if hasattr(self.bot, "talk") else None
        if isinstance(said, str):
            return said[: TALK_LIMIT + 1] if said.strip() else None
        return None if said is None else False


def _place_of(error: Exception) -> str:
    """The last line of the bot's own file that was running: the first file that is not ours."""
    theirs = [frame for frame in extract_tb(error.__traceback__) if not Path(frame.filename).is_relative_to(_OURS)]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    return f" at {Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()
    # Keep the pipes to ourselves: whatever the bot prints goes to standard error, and it has nothing to read.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    seat = _Seat()
    for line in requests:
        try:
            reply = json.dumps({"answer": seat.answer(json.loads(line))})
        except Exception as error:
            reply = json.dumps({"error": f"crashed{_place_of(error)}: {type(error).__name__}: {error}"[:200]})
        print(reply, file=replies, flush=True)
    os._exit(0)  # Threads that the bot left running must not keep the process alive.


if __name__ == "__main__":
    main()
