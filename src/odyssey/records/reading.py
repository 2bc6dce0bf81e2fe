"""Opening a record: its limits, its shape, and bringing an older format up to date."""

from collections.abc import Callable
from os import PathLike
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.files import parse_json, read_file, size_in_words
from odyssey.core.json_types import Json
from odyssey.core.validation import first_mistake
from odyssey.records.recording import FORMAT, VERSION

SIZE_LIMIT: Final = 8 * 2**20
STEP_LIMIT: Final = 20_000

MIGRATIONS: Final[dict[int, Callable[[Json], Json]]] = {}
"""For each past format version, the function that rewrites a record of it as the next version."""

Count = Annotated[int, Field(ge=0, le=10**9)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _Told(_Shape):
    text: str = ""


class _Event(_Shape):
    type: str
    public: _Told | None = None
    secret: _Told | None = None
    witnesses: list[Count] = []


class _Streams(_Shape):
    seed: str = Field(pattern=r"^-?\d+$")
    used: dict[str, Count]


class _Snapshot(_Shape):
    position: Json
    streams: _Streams
    turns: Count


class _Start(_Snapshot):
    events: list[_Event]


class _Step(_Shape):
    seat: Count | None = None
    action: str | None = None
    talk: str | None = None
    undo: Count | None = None
    kept: list[Count] = []
    stand_in: bool = False
    events: list[_Event]
    changes: list[list[Any]] = []


class _Seat(_Shape):
    name: str
    kind: str


class _Result(_Shape):
    winners: list[Count]
    scores: list[int]
    reason: str
    text: str


class _Record(_Shape):
    game: str
    rules_version: Count
    players: Count
    options: Json
    edition: Json
    seats: list[_Seat]
    result: _Result | None
    start: _Start
    steps: list[_Step] = Field(max_length=STEP_LIMIT)
    end: _Snapshot


def is_record(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def read_record(path: str | PathLike[str]) -> Json:
    return parse_record(read_file(path, SIZE_LIMIT))


def parse_record(data: bytes | str) -> Json:
    if len(data) > SIZE_LIMIT:
        raise InvalidInput(f"The record is too large: the limit is {size_in_words(SIZE_LIMIT)}.")
    return accept_record(parse_json(data, "The record"))


def accept_record(record: Any) -> Json:
    """Parsed JSON as a well-formed record of today's format. `replay.check` says whether its moves hold."""
    if not is_record(record):
        raise InvalidInput(f'This is not a saved game: it lacks "format": "{FORMAT}".')
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise InvalidInput(f"Bad record: version: should be a whole number from 1, not {quoted(version)}.")
    if version > VERSION:
        raise InvalidInput(
            f"This game was saved by a newer Odyssey Table (format {version}; this one reads up to {VERSION}). "
            "Upgrade to open it."
        )
    for past in range(version, VERSION):
        record = MIGRATIONS[past](record)
    try:
        shape = _Record.model_validate(record)
    except ValidationError as error:
        raise first_mistake(error, "record") from None
    _check_seats(shape)
    return dict(record)


def _check_seats(record: _Record) -> None:
    if len(record.seats) != record.players:
        raise InvalidInput(f"Bad record: seats: there are {len(record.seats)} for {record.players} players.")
    result = record.result
    if result and (len(result.scores) != record.players or any(seat >= record.players for seat in result.winners)):
        raise InvalidInput(f"Bad record: result: it does not fit {record.players} players.")
    for place, step in enumerate(record.steps):
        needs_seat = step.action is not None or step.talk is not None
        if needs_seat and (step.seat is None or step.seat >= record.players):
            raise InvalidInput(f"Bad record: steps[{place}].seat: should be from 0 to {record.players - 1}.")
