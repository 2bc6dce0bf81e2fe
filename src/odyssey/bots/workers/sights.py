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


class _Memories:
    """By story, with the longest unused first."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Story, Memory] = OrderedDict()
        self._bytes = 0

    def of(self, story: Story) -> Memory:
        if story not in self._kept:
            self._make_room()
            self._kept[story] = Memory()
        self._kept.move_to_end(story)
        self._kept[story].used_at = time.monotonic()
        return self._kept[story]

    def read(self, story: Story, events: bytes) -> list[Json]:
        """All the story's events, of which only the new ones are parsed."""
        memory = self.of(story)
        if len(events) < memory.read:
            self._bytes -= memory.read
            memory.read, memory.events, memory.bots = 0, [], {}
        for line in events[memory.read :].splitlines():
            memory.events.append({"n": len(memory.events) + 1, **orjson.loads(line)})
        self._bytes += len(events) - memory.read
        memory.read = len(events)
        return memory.events.copy()

    def clear(self) -> None:
        self._kept.clear()
        self._bytes = 0

    def _make_room(self) -> None:
        stale = time.monotonic() - _IDLE_SECONDS
        while self._kept:
            story, oldest = next(iter(self._kept.items()))
            if self._bytes <= _MOST_BYTES and len(self._kept) < _MOST_STORIES and oldest.used_at > stale:
                return
            self._bytes -= self._kept.pop(story).read


memories = _Memories()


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
        events = memories.read(self.story, self.events)
        return Observation(self.seat, orjson.loads(self.view), events, self.legal_actions, self.setup)
