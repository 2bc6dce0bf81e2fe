"""One seat's knowledge, packed for the trip to a worker, and what the worker remembers of it."""

import time
from collections import OrderedDict
from dataclasses import dataclass, field

import orjson

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.registry import game_for

_MOST_STORIES = 1000
_MOST_BYTES = 48 * 2**20
"""Of events as text. As objects they take several times that."""
_IDLE_SECONDS = 600

Story = tuple[str, int, int]


@dataclass
class Memory:
    """What this worker has read of one story, and the bots that it has made for that seat."""

    read: int = 0
    events: list[Json] = field(default_factory=list)
    bots: dict[str, Bot] = field(default_factory=dict)
    used_at: float = 0.0


_memories: OrderedDict[Story, Memory] = OrderedDict()


@dataclass
class Sight:
    setup: str
    """`game.setup()` as JSON."""
    seat: int
    view: bytes
    events: bytes
    """JSON, one a line."""
    legal_actions: list[int]
    story: Story
    """Table, seat and undo count. While it is the same, the events only grow, so a worker reads just the new ones."""

    @property
    def game(self) -> Game:
        return game_for(self.setup)

    def observation(self) -> Observation:
        memory = memory_of(self.story)
        if len(self.events) < memory.read:
            memory.read, memory.events, memory.bots = 0, [], {}
        for line in self.events[memory.read :].splitlines():
            memory.events.append({"n": len(memory.events) + 1, **orjson.loads(line)})
        memory.read = len(self.events)
        return Observation(self.seat, orjson.loads(self.view), memory.events.copy(), self.legal_actions, self.setup)


def memory_of(story: Story) -> Memory:
    if story not in _memories:
        _make_room()
        _memories[story] = Memory()
    _memories.move_to_end(story)
    _memories[story].used_at = time.monotonic()
    return _memories[story]


def forget_everything() -> None:
    _memories.clear()


def _make_room() -> None:
    held, stale = sum(memory.read for memory in _memories.values()), time.monotonic() - _IDLE_SECONDS
    for story, memory in list(_memories.items()):
        if held <= _MOST_BYTES and len(_memories) < _MOST_STORIES and memory.used_at > stale:
            break
        held -= _memories.pop(story).read
