"""A worker process: reads jobs on standard input, writes answers on standard output, and ends with its server."""

import os
import pickle
import signal
import sys
import threading
import time
from dataclasses import dataclass, field
from functools import lru_cache

from odyssey.bots.advice import hints
from odyssey.bots.expert import Expert
from odyssey.bots.roster import bot
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.registry import load_setup
from odyssey.records.review import review
from odyssey.server.bots.jobs import HEADER_BYTES, Advice, Aid, Job, Replay, Review, Sight, frame
from odyssey.server.encoding import decode
from odyssey.server.logs import describe_error
from odyssey.teach.replays import replay_or_refusal

_NICENESS = 10


@dataclass
class _Memory:
    """What this worker has read of one seat's story, and the bots that it has made for that seat."""

    read: int = 0
    events: list[Json] = field(default_factory=list)
    bots: dict[str, Bot] = field(default_factory=dict)


@lru_cache(maxsize=64)
def _memory(story: tuple[str, int, int]) -> _Memory:
    return _Memory()


@lru_cache(maxsize=16)
def _game(setup: str) -> Game:
    return load_setup(decode(setup))


def _observe(sight: Sight) -> Observation:
    memory = _memory(sight.story)
    if len(sight.events) < memory.read:
        memory.read, memory.events, memory.bots = 0, [], {}
    for line in sight.events[memory.read :].splitlines():
        memory.events.append({"n": len(memory.events) + 1, **decode(line)})
    memory.read = len(sight.events)
    return Observation(sight.seat, decode(sight.view), memory.events.copy(), sight.legal_actions)


def answer(job: Job) -> object:
    if isinstance(job, Review):
        return review(job.record)
    if isinstance(job, Replay):
        return replay_or_refusal(job.record, job.viewer)
    game, observation = _game(job.sight.setup), _observe(job.sight)
    if isinstance(job, Aid):
        return game.aids.aids(game, observation)
    if isinstance(job, Advice):
        return hints(game, observation, job.seed)
    bots = _memory(job.sight.story).bots
    if job.bot not in bots:
        bots[job.bot] = bot(job.bot, game, job.seed)
    player = bots[job.bot]
    if isinstance(player, Expert):
        player.seconds = job.seconds
    line = player.talk(observation) if job.may_talk else None
    if line is not None:
        return str(line)
    return int(player.choose(observation)) if job.must_choose else None


def _end_with(server: int) -> None:
    """An idle worker sees its input close. This ends one that is deep in thought when its server is killed."""
    while os.getppid() == server:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    # A stop is often sent to the whole process group. Dying of it would have a random move made for the bot.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # Whatever a bot prints would corrupt the answers, and might hold its hand.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    while header := sys.stdin.buffer.read(HEADER_BYTES):
        try:
            reply = frame((True, answer(pickle.loads(sys.stdin.buffer.read(int.from_bytes(header, "big"))))))
        except Exception as error:
            reply = frame((False, describe_error(error)))
        try:
            answers.write(reply)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
