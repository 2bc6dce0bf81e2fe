"""What seats send during a game, and the help that they can ask for."""

from typing import Annotated, Literal

from pydantic import Field

from odyssey.core.text import TALK_LIMIT
from odyssey.server.schemas.base import Answer, Ask, GameData, SeatNumber, Word

NOTES_LIMIT = 4000

ActionName = Annotated[str, Field(max_length=200)]


class Move(Ask):
    decision: int = Field(strict=True)
    action: ActionName


class Line(Ask):
    text: str = Field(json_schema_extra={"minLength": 1, "maxLength": TALK_LIMIT})


class Reading(Answer):
    claims: list[GameData]
    """Empty for a line that is only chat, and in a game whose talk has no claims."""
    readings: list[str]
    """Each claim in a few words."""

    @classmethod
    def of(cls, understanding: GameData) -> GameData:
        return {key: understanding.get(key, []) for key in cls.model_fields}


class Talk(Line):
    claims: list[GameData] | None = None
    """The claims to store with the line, in place of all those that it is read as."""
    id: Word | None = None
    """Any text that is new for this seat. Sent again with the same id, a line is not said twice."""


class Question(Ask):
    action: ActionName


class Aids(Answer):
    aids: GameData


class Hint(Answer):
    name: str
    label: str
    chance: float
    """Of winning after this move, from 0 to 1."""
    reason: str


class Hints(Answer):
    decision: int
    hints: list[Hint]
    """The best few moves, best first."""


class Chances(Answer):
    step: int
    """An index into the record's steps."""
    chances: list[float]
    """One for each seat."""


class Mistake(Answer):
    step: int
    seat: int
    played: str
    better: str
    cost: float
    reason: str


class Review(Answer):
    chances: list[Chances]
    mistakes: list[Mistake]


class StandIn(Ask):
    bot: Word | None = None
    """`steady` if none is named."""


class StandInTalk(Ask):
    allowed: bool


class Notes(Ask):
    text: str = Field(json_schema_extra={"maxLength": NOTES_LIMIT})


class Looked(Ask):
    events: int = Field(ge=0, strict=True)
    """The number of the last event seen."""


class Bookmark(Answer):
    events: int
    """The number of the last event seen."""
    seconds_ago: float | None
    """Null if this seat has never looked."""


class Propose(Ask):
    kind: Literal["abandon", "pause", "resume", "replace"]
    seat: SeatNumber | None = None
    """For `replace`: the absent seat that a bot should play until its holder is back."""


class Vote(Ask):
    agree: bool


class Outcome(Answer):
    done: bool
    """False while others have still to agree."""


class Reissue(Ask):
    seat: SeatNumber


class Reissued(Outcome):
    invite: str
    """A one-use invitation to the seat. It works once the other players have agreed."""


class Rematch(Answer):
    id: str
