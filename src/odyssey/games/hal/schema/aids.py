"""The memory aid: where each logic card could be, from what one seat has seen."""

from typing import Literal

from typing_extensions import TypedDict


class Whereabouts(TypedDict):
    place: Literal["hand", "deck", "discard", "trash"]
    seat: int | None
    """Whose hand."""
    chance: float


class LogicAid(TypedDict):
    card: str
    places: list[Whereabouts]
    """Every place that the card could be in, likeliest first."""
    claimed_by: list[int]
    """The seats that say they have the card or will give it, true or not."""
    denied_by: list[int]
    needed_by: list[int]


class Aids(TypedDict):
    logic: list[LogicAid]
    """From Logic 1."""
