"""What the other schemas are built from."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from odyssey.core.game import MOST_SEATS
from odyssey.core.text import NAME_LIMIT

SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS, strict=True)]
PersonName = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT)]
Word = Annotated[str, Field(min_length=1, max_length=80)]
GameData = dict[str, Any]
"""An object whose shape is the game's own."""


class Ask(BaseModel):
    """A request's body. An unknown key is refused, so that a misspelt one is never silently ignored."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(Answer):
    error: str
    """A permanent code, such as `illegal-action`."""
    message: str
    """The cause, in words for a player."""
    rule: str | None = None
    """The number of the rule that forbids an action or talk."""


class Done(Answer):
    ok: bool
