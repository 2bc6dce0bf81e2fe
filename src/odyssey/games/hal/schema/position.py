"""The shape of a position. Any key may be left out, and a pile that others cannot see may be just a number of cards."""

from collections.abc import Callable
from typing import Annotated

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StrictInt,
    ValidationError,
    ValidationInfo,
    WrapValidator,
)

from odyssey.core.abilities.schema import UsageData
from odyssey.core.editions.model import Id
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.text import as_id
from odyssey.core.validation import first_mistake
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, PART_IDS, STEP_IDS
from odyssey.games.hal.schema.under_way import UnderWay

MOST_CARDS = 255
SIDES = ["hal", "crew"]
DOOR_STATES = ["closed", "opened"]


def impossible(key: str, cause: str) -> InvalidInput:
    return InvalidInput(f"Bad position: {key}: {cause}.")


def hint(word: str, ids: list[str]) -> str:
    """The nearest id to a wrong one, or else all of them."""
    return did_you_mean(word, ids).strip().lower() or f"use one of {', '.join(ids)}"


def _number_of(known: list[str] | str, what: str) -> Callable[[object, ValidationInfo], int]:
    """`known` is the ids in the order of their numbers, or the key under which the edition's are given."""

    def look_up(value: object, info: ValidationInfo) -> int:
        ids: list[str] = (info.context or {})[known] if isinstance(known, str) else known
        if value and isinstance(value, str) and value in ids:
            return ids.index(value)
        spelling = as_id(str(value)[:80]) if type(value) in (str, int) else ""
        if not spelling or spelling not in ids:
            raise ValueError(f"{quoted(value)} is not {what} ({hint(spelling, list(filter(None, ids)))})")
        return ids.index(spelling)

    return look_up


class Unknown(list[int]):
    """A pile given only by its size, to be dealt at random. As a list of the cards placed, it is empty."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size = size


def _cards_or_count(value: object, read_cards: Callable[[object], list[int]]) -> list[int]:
    if type(value) is not int:
        return read_cards(value)
    if not 0 <= value <= MOST_CARDS:
        raise ValueError(f"a pile cannot hold {quoted(value)} cards")
    return Unknown(value)


HalCard = Annotated[int, PlainValidator(_number_of("hal_cards", "one of HAL's cards"))]
CrewCard = Annotated[int, PlainValidator(_number_of(CREW_CARD_IDS, "a crew card"))]
HalCards = Annotated[list[HalCard], Field(max_length=MOST_CARDS)]
CrewCards = Annotated[list[CrewCard], Field(max_length=MOST_CARDS)]
SecretHalCards = Annotated[HalCards, WrapValidator(_cards_or_count)]
SecretCrewCards = Annotated[CrewCards, WrapValidator(_cards_or_count)]
Count = Annotated[StrictInt, Field(ge=0, le=MOST_CARDS)]
Side = Annotated[int, PlainValidator(_number_of(SIDES, "a side"))]
Space = Annotated[int, PlainValidator(_number_of("spaces", "a space"))]
Door = Annotated[int, PlainValidator(_number_of("doors", "a door"))]
DoorState = Annotated[int, PlainValidator(_number_of(DOOR_STATES, "the state of a door that has been closed"))]
Step = Annotated[int, PlainValidator(_number_of(STEP_IDS[:-1], "a step"))]
Used = Annotated[int, PlainValidator(_number_of(PART_IDS, "a part of a crew turn"))]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class HalPart(_Part):
    size: Count | None = None
    shown: HalCards | None = None
    hidden: SecretHalCards | None = None
    deck: HalCards = Field(default_factory=list)
    discard: SecretHalCards = Field(default_factory=list)
    trash: HalCards | None = None


class CrewMember(_Part):
    character: Id | None = None
    at: Space | None = None
    hand: SecretCrewCards | None = None
    abilities_used: UsageData = Field(default_factory=UsageData)


class CrewPiles(_Part):
    deck: CrewCards = Field(default_factory=list)
    discard: SecretCrewCards = Field(default_factory=list)
    trash: CrewCards | None = None


class Malfunctions(_Part):
    life: Count = 0
    gravity: Count = 0
    memory: Count = 0
    comms: Count = 0


class Pending(_Part):
    step: Step
    opening_turns: Count = 0
    used: list[Used] = Field(default_factory=list, max_length=30)
    subject: Count | None = None
    under_way: UnderWay = Field(default_factory=UnderWay)


class Position(_Part):
    """Ids are read into the rules' numbers."""

    turn: Side | None = None
    monolith: Count | None = None
    hal: HalPart = Field(default_factory=HalPart)
    crew: list[CrewMember] = Field(default_factory=list, max_length=20)
    crew_cards: CrewPiles = Field(default_factory=CrewPiles)
    malfunctions: Malfunctions = Field(default_factory=Malfunctions)
    doors: dict[Door, DoorState] = Field(default_factory=dict, max_length=20)
    pending: Pending | None = None


def parse_position(data: object, players: int, hal_cards: list[str], spaces: list[str], doors: list[str]) -> Position:
    try:
        position = Position.model_validate(data, context={"hal_cards": hal_cards, "spaces": spaces, "doors": doors})
    except ValidationError as error:
        raise first_mistake(error, "position") from None
    if "crew" not in position.model_fields_set:
        position.crew = [CrewMember() for _ in range(1, players)]
    if len(position.crew) != players - 1:
        raise impossible("crew", f"{players} players means {players - 1} crew, not {len(position.crew)}")
    if position.monolith is not None and not 1 <= position.monolith < players:
        raise impossible("monolith", f"it must be a crew seat, 1 to {players - 1}, not {position.monolith}")
    return position
