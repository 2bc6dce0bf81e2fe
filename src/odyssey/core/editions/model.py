"""What every game's edition schema is built from."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from odyssey.core.files import plain_letters
from odyssey.core.json_types import Json
from odyssey.core.text import as_id

EDITION_NAME_LIMIT = 60

Id = Annotated[
    str,
    Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40),
    BeforeValidator(lambda value: as_id(plain_letters(str(value))) if type(value) in (str, int) else value),
]
"""A component's permanent id."""


class Problem(NamedTuple):
    key: tuple[str | int, ...]
    """The path to the value, in the file's own spelling."""
    cause: str


class Section(BaseModel):
    """A table of an edition file. A field `hand_limit` is the key `hand-limit`."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        alias_generator=lambda name: name.replace("_", "-"),
        use_attribute_docstrings=True,
    )


class Edition(Section):
    format: Literal[1] = 1
    """The version of the edition file format."""
    game: Id
    """The game that this is an edition of."""
    name: str = Field(min_length=1, max_length=EDITION_NAME_LIMIT)
    """What the table calls this edition."""

    @classmethod
    def upgrade(cls, data: Json) -> Iterator[Problem]:
        """After each file is laid over the last: put today's keys in place of any that an earlier version had."""
        return iter(())

    @classmethod
    def remove_released(cls, data: Json, key: list[str]) -> bool:
        """If a file's `remove` names a key of an earlier version, take out what it meant, and say that it did."""
        return False

    def problems(self) -> Iterator[Problem]:
        """Every reason why these values, each valid alone, do not make a playable game."""
        return iter(())

    def names(self) -> Mapping[str, Mapping[str, str]]:
        """For each kind of thing that an ability can name, such as "space": each id, and what the table calls it."""
        return {}
