"""The values that a search may turn, and the edition that a setting of them makes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from odyssey.core.editions.reading import read_edition
from odyssey.core.editions.spelling import shape_at
from odyssey.core.editions.survey import marked_values
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.editions.writing import small_file
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.validation import key_path
from odyssey.lab.variants import find_path, split_setting, value_at

DIAL_LIMIT = 30

Setting = tuple[int, ...]
"""A value for each dial."""


@dataclass(frozen=True)
class Dial:
    path: KeyPath
    low: int
    high: int
    start: int
    """Its value in the edition that is being tuned."""

    @property
    def key(self) -> str:
        return key_path(self.path)

    @property
    def values(self) -> range:
        return range(self.low, self.high + 1)


def read_dials(game: Game, texts: Sequence[str]) -> list[Dial]:
    if not 1 <= len(texts) <= DIAL_LIMIT:
        raise InvalidInput(f"Name 1 to {DIAL_LIMIT} values to search, each with --vary KEY=LOW..HIGH.")
    dials = [_read_dial(game.setup(), text) for text in texts]
    for place, dial in enumerate(dials):
        if any(dial.path == earlier.path for earlier in dials[:place]):
            raise InvalidInput(f"--vary names {dial.key} twice.")
    return dials


def _read_dial(setup: Json, text: str) -> Dial:
    key, span = split_setting(text, "--vary", "KEY=LOW..HIGH")
    path = find_path(setup, key, also=())
    start = value_at(setup["edition"], path)
    if type(start) is not int or path == ("format",):
        raise InvalidInput(f"{key_path(path)} is not a whole number of the game, so it cannot be varied.")
    ends = re.fullmatch(r"(-?[0-9]{1,6})\s*\.\.\s*(-?[0-9]{1,6})", span)
    if not ends:
        raise InvalidInput(f"{key_path(path)} needs a range of whole numbers, such as 3..9, not {quoted(span)}.")
    low, high = map(int, ends.groups())
    if low > high:
        raise InvalidInput(f"The range of {key_path(path)} is empty: {low} is more than {high}.")
    return Dial(path, low, high, start)


def stated_rules(game: Game, dials: Sequence[Dial]) -> dict[str, str | None]:
    """The dials whose value is a published rule, each with that rule's number."""
    stated = [marked for marked in marked_values(game.folder() / "edition.toml") if marked.source == "stated"]
    return {dial.key: one.rule for dial in dials for one in stated if dial.path[: len(one.path)] == one.path}


def turned(edition: Json, dials: Sequence[Dial], setting: Setting) -> Json:
    for dial, value in zip(dials, setting, strict=True):
        edition = _with(edition, dial.path, value)
    return edition


def _with(holder: Any, path: KeyPath, value: int) -> Any:
    if not path:
        return value
    changed = holder.copy()
    changed[path[0]] = _with(holder[path[0]], path[1:], value)
    return changed


def edition_file(game: Game) -> str:
    """The small file that gives this game's edition."""
    schema = game.edition_schema
    built_in = read_edition(schema, game.folder() / "edition.toml", None)
    before, after = (one.model_dump(mode="json", by_alias=True, exclude_none=True) for one in (built_in, game.edition))
    return small_file(before, after, shape_at(schema))
