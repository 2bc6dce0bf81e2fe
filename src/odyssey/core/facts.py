"""The declared shapes that every game's facts share. A game declares its own in `schema/facts.py`."""

from collections.abc import Mapping
from typing import Generic, NotRequired, TypeVar, cast

# Pydantic, which makes the client's types from these, refuses the standard library's TypedDict before Python 3.12.
from typing_extensions import TypedDict

from odyssey.core.json_types import Json

DetailT = TypeVar("DetailT")


class Told(TypedDict):
    """What every event has, as a viewer is told of it."""

    n: int
    """Its number in that viewer's own count."""
    text: str


class Outcome(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: str
    text: str


class Choice(TypedDict, Generic[DetailT]):
    """One legal action, as a person is offered it."""

    name: str
    label: str
    warning: NotRequired[str]
    """Asks a person to confirm."""
    preview: NotRequired[list[str]]
    """The certain effects, as short sentences."""
    detail: NotRequired[DetailT]
    """For the game's own board."""


class Decision(TypedDict, Generic[DetailT]):
    """A seat's decision in words, from what that seat knows alone."""

    kind: str
    prompt: str
    forced: bool
    """True only when everyone can see that there is one answer."""
    actions: list[Choice[DetailT]]


def as_json(fact: Mapping[str, object]) -> Json:
    """A declared fact, for the code outside a game, which passes facts on and does not read them."""
    return cast(Json, fact)
