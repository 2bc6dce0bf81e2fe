"""Lessons as data: a game's `lessons` folder holds `edition.toml` and a file such as `1-first-steps.toml` for each."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Final, Literal, Self

import tomli
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import read_edition
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class
from odyssey.core.validation import first_mistake

MOST_STEPS: Final = 60
SCRIPTED: Final = re.compile(r"^(\d+)( says)?: (.+)$")
"""A scripted move, "2: draw", or a scripted line of talk, "2 says: meet core"."""

MoveKind = Literal["next", "action", "talk", "answer"]
Words = Annotated[str, Field(min_length=1, max_length=190)]
"""No more than a phone shows in four lines."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Step(_Part):
    """What the coach says, and the one thing that the learner does. With no `do`, `talk` or `answer`, they read on."""

    say: Words
    point: list[str] = []
    """The `data-anchor` or `data-control` of each thing to look at."""
    do: list[str] = []
    """The actions that are right. The coach points at the first."""
    talk: list[str] = []
    choices: list[str] = []
    answer: str | None = None
    wrong: dict[str, Words] = {}
    """Why a legal action or a choice is not right, by pattern such as "move *". The first that matches is used."""
    unaided: bool = False
    """The coach points at the right move only when asked."""
    then: list[Annotated[str, Field(pattern=SCRIPTED.pattern)]] = []

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(map(bool, (self.do, self.talk, self.choices))) > 1:
            raise ValueError("a step has only one of do, talk and choices")
        if (self.choices or self.answer) and self.answer not in self.choices:
            raise ValueError("answer must be one of the choices")
        return self

    @property
    def kind(self) -> MoveKind:
        return "action" if self.do else "talk" if self.talk else "answer" if self.choices else "next"


class Script(_Part):
    title: str
    summary: str
    minutes: int = Field(ge=1)
    players: int
    seat: int = Field(ge=0)
    pause: float = Field(default=1.0, ge=0, le=5)
    """Seconds between scripted moves."""
    options: Json = {}
    position: Json
    steps: list[Step] = Field(min_length=2, max_length=MOST_STEPS)
    """The last holds the closing words."""


@dataclass(frozen=True)
class Lesson:
    id: str
    game_id: str
    script: Script

    @cached_property
    def game(self) -> Game:
        return game_class(self.game_id)(self.script.players, _edition(self.game_id), self.script.options)


def _folder(game_id: str) -> Path:
    return game_class(game_id).folder() / "lessons"


@cache
def _edition(game_id: str) -> Edition:
    kind = game_class(game_id)
    return read_edition(kind.edition_schema, kind.folder() / "edition.toml", _folder(game_id) / "edition.toml")


def read_script(path: Path) -> Script:
    try:
        return Script.model_validate(tomli.loads(path.read_text(encoding="utf-8")))
    except tomli.TOMLDecodeError as error:
        raise InvalidInput(f"Bad lesson {path.name}: {error}.") from None
    except ValidationError as error:
        raise first_mistake(error, f"lesson {path.name}") from None


@cache
def lessons_of(game_id: str) -> dict[str, Lesson]:
    """A game's lessons by id, in the order of their files' numbers."""
    paths = sorted(_folder(game_id).glob("[0-9]*-*.toml"), key=lambda path: int(path.stem.partition("-")[0]))
    lessons = (Lesson(path.stem.partition("-")[2], game_id, read_script(path)) for path in paths)
    return {lesson.id: lesson for lesson in lessons}
