"""The memory aid: where each logic card could be, from what one seat has seen and heard."""

from typing import Literal

from typing_extensions import TypedDict


class Whereabouts(TypedDict):
    place: Literal["hand", "deck", "discard", "trash"]
    seat: int | None
    """Whose hand."""
    chance: float
    """From what the seat has seen and what it has been told. Only what it has seen can make this 1."""
    without_talk: float


class LogicAid(TypedDict):
    card: str
    places: list[Whereabouts]
    """Every place that the card could be in, likeliest first."""
    claimed_by: list[int]
    """The seats that say they have the card, or offer or promise to use it, true or not."""
    denied_by: list[int]
    needed_by: list[int]


class Aids(TypedDict):
    logic: list[LogicAid]
    """From Logic 1."""
