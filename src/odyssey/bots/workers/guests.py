"""Other people's bots in the lab and the terminal. Each has a worker to itself, so a faulty one harms nothing else."""

import threading
from dataclasses import dataclass
from functools import cache

import orjson

from odyssey.bots.roster import bot, plugins
from odyssey.bots.workers import sources
from odyssey.bots.workers.process import Fault, Worker
from odyssey.bots.workers.sights import Sight, Story, memories
from odyssey.bots.workers.turns import Turn
from odyssey.core.errors import InvalidInput
from odyssey.core.observation import Observation
from odyssey.core.registry import game_for

START_SECONDS = 60.0
"""Allowed for starting Python and importing the bot, which may load a model."""

_STORY: Story = ("guest", 0, 0)
_running = threading.local()


class Forfeit(Exception):
    def __init__(self, seat: int, bot: str, cause: str) -> None:
        super().__init__(seat, bot, cause)
        self.seat = seat
        self.bot = bot
        self.cause = cause


@cache
def plugin_names() -> frozenset[str]:
    return frozenset(plugins())


def is_guest(name: str) -> bool:
    return sources.is_source(name) or name in plugin_names()


@dataclass
class _Load:
    source: str

    def run(self) -> None:
        sources.factory(self.source)


@cache
def check_source(source: str) -> None:
    """Raises InvalidInput if the factory cannot be loaded: better once, now, than as a forfeit in every game."""
    sources.check_spelling(source)
    worker = Worker()
    try:
        worker.ask(_Load(source), START_SECONDS)
    except Fault as fault:
        raise InvalidInput(f"The bot {source} {str(fault).rstrip('.')}.".replace("?.", "?")) from None
    finally:
        worker.stop()


@dataclass
class _SitDown:
    name: str
    setup: str
    seed: int

    def run(self) -> None:
        memories.clear()
        game, name = game_for(self.setup), self.name
        made = sources.factory(name)(game, self.seed) if sources.is_source(name) else bot(name, game, self.seed)
        if not hasattr(made, "choose"):
            raise Fault(f"made a {type(made).__name__}, which has no method choose")
        memories.of(_STORY).bots[name] = made


class GuestBot:
    """Stands in for a guest in one seat of one game. Raises Forfeit when it crashes, stalls or breaks a rule."""

    def __init__(self, name: str, setup: str, seat: int, seed: int, seconds: float) -> None:
        self._name = name
        self._setup = setup
        self._seat = seat
        self._seed = seed
        self._seconds = seconds
        self._worker: Worker | None = None
        self._events: list[bytes] = []

    def choose(self, observation: Observation) -> int:
        action = self._ask(observation, must_choose=True)
        assert isinstance(action, int)
        return action

    def talk(self, observation: Observation) -> str | None:
        line = self._ask(observation, must_choose=False)
        return line if isinstance(line, str) else None

    def _ask(self, observation: Observation, must_choose: bool) -> str | int | None:
        self._events += map(_packed, observation.events[len(self._events) :])
        view, events = _packed(observation.view), b"".join(self._events)
        sight = Sight(self._setup, self._seat, view, events, observation.legal_actions, _STORY)
        try:
            self._worker = self._worker or self._sit_down()
            return self._worker.ask(Turn(sight, self._name, self._seed, not must_choose, must_choose), self._seconds)
        except Fault as fault:
            raise Forfeit(self._seat, self._name, str(fault)) from None

    def _sit_down(self) -> Worker:
        """A worker lasts from game to game, but serves one seat, so that no guest sees two hands."""
        workers: dict[tuple[str, int], Worker] = vars(_running).setdefault("workers", {})
        worker = workers.get((self._name, self._seat))
        if worker is None or not worker.is_alive():
            worker = workers[self._name, self._seat] = Worker()
        worker.ask(_SitDown(self._name, self._setup, self._seed), max(START_SECONDS, self._seconds))
        return worker


def _packed(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_APPEND_NEWLINE)
