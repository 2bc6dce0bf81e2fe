"""What a worker is asked. A job holds one seat's knowledge, or a finished game, and never a live table's state."""

import pickle
from dataclasses import dataclass

from odyssey.core.json_types import Json

HEADER_BYTES = 4


@dataclass
class Sight:
    """An observation, packed for the trip."""

    setup: str
    seat: int
    view: bytes
    events: bytes
    """JSON, one a line."""
    legal_actions: list[int]
    story: tuple[str, int, int]
    """Table, seat and undo count. While it is the same, the events only grow, so a worker reads just the new ones."""


@dataclass
class Turn:
    """Answered by a line to say, or else the action chosen, or else None."""

    sight: Sight
    bot: str
    seed: int
    seconds: float
    """For a bot that searches."""
    may_talk: bool
    must_choose: bool


@dataclass
class Aid:
    sight: Sight


@dataclass
class Advice:
    sight: Sight
    seed: int


@dataclass
class Review:
    record: Json


@dataclass
class Replay:
    """Answered by the frames, or by the reason why the record cannot be shown."""

    record: bytes
    viewer: int


Job = Turn | Aid | Advice | Review | Replay


def frame(value: object) -> bytes:
    """A job or an answer as it goes down a pipe: its length, then itself."""
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(HEADER_BYTES, "big") + data
