"""What the edition editor sends and gets."""

from typing import Literal

from odyssey.server.schemas.base import Answer, Ask, GameData
from odyssey.server.schemas.seating import EditionText, PlayerCount

Key = list[str | int]
"""The way from the top of an edition to one value."""


class Source(Answer):
    path: Key
    source: Literal["house", "stated"]
    rule: str | None


class EditionForm(Answer):
    json_schema: GameData
    built_in: GameData
    """The built-in edition's values, as they are typed in its file."""
    sources: list[Source]


class Draft(Ask):
    values: GameData
    """A whole edition's values, right or wrong."""


class EditionMistake(Answer):
    path: Key
    key: str
    line: int | None
    cause: str


class Verdict(Answer):
    text: str
    """The draft as a small edition file, which is what was checked."""
    mistakes: list[EditionMistake]
    faces: dict[str, list[str]]
    """The sentences on each card that has no mistake, by its key, such as `characters.poole`."""
    names: dict[str, dict[str, str]]
    """For each kind of thing that an ability can name: each id, and what the table calls it."""
    player_counts: list[int]


class OpenedFile(Answer):
    text: str
    values: GameData | None
    """The whole edition that the file makes, unless it cannot be read at all."""
    mistakes: list[EditionMistake]


class BalanceTrial(Ask):
    edition: EditionText
    players: PlayerCount


class Share(Answer):
    """How often a side or a starting place won, with a 95% interval."""

    name: str
    rate: float
    low: float
    high: float
    fair: float


class Balance(Answer):
    games: int
    unfinished: int
    turns: float
    """In the median game."""
    shares: list[Share]
    unused: list[str]
    """The cards that the bots leave unused, because they are resolved by hand."""
