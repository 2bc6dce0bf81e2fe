"""A position as `state.position()` writes it. `position` has the looser shape that is read."""

from typing import NotRequired

from typing_extensions import TypedDict

from odyssey.core.abilities.schema import UsageData
from odyssey.games.hal.schema.events import Side
from odyssey.games.hal.schema.under_way import UnderWay
from odyssey.games.hal.schema.view import DoorState


class WrittenPiles(TypedDict):
    deck: list[str]
    discard: list[str]
    trash: list[str]


class WrittenHal(WrittenPiles):
    size: int
    shown: list[str]
    hidden: list[str]


class WrittenMember(TypedDict):
    character: str
    at: str
    hand: list[str]
    abilities_used: NotRequired[UsageData]


class WrittenPending(TypedDict):
    step: str
    opening_turns: NotRequired[int]
    used: NotRequired[list[str]]
    subject: NotRequired[int]
    under_way: NotRequired[UnderWay]


class WrittenPosition(TypedDict):
    turn: Side
    monolith: int
    hal: WrittenHal
    crew: list[WrittenMember]
    crew_cards: WrittenPiles
    malfunctions: dict[str, int]
    doors: dict[str, DoorState]
    pending: NotRequired[WrittenPending]
