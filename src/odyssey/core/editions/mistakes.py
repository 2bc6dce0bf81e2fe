"""Everything that is wrong with an edition, each with its file, line, key and cause."""

from dataclasses import dataclass
from typing import Any, Final

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from odyssey.core.editions.model import Edition, Problem
from odyssey.core.editions.spelling import shape_at
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.json_types import Json, copy_json
from odyssey.core.validation import as_sentence, cause_of

MOST_SHOWN: Final = 50


@dataclass(frozen=True)
class Mistake:
    file: str
    line: int | None
    key: str
    cause: str
    path: KeyPath = ()
    """The key, step by step."""

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class EditionError(InvalidInput):
    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        if len(self.mistakes) == 1:
            return str(self.mistakes[0])
        lines = [f"  {mistake}" for mistake in self.mistakes[:MOST_SHOWN]]
        more = [f"  and {len(self.mistakes) - MOST_SHOWN} more."] if len(self.mistakes) > MOST_SHOWN else []
        return "\n".join([f"The edition has {len(self.mistakes)} mistakes:", *lines, *more])


def validate(schema: type[Edition], data: Json, built_in: Json) -> tuple[Edition | None, list[Problem]]:
    """The edition if it fits its schema, and every problem that can be found."""
    try:
        edition = schema.model_validate(data)
    except ValidationError as error:
        problems = _explain(schema, data, error)
    else:
        return edition, list(edition.problems())
    # With the built-in values standing in for the bad ones, the checks between values can run too.
    patched = copy_json(data)
    for problem in problems:
        _stand_in(patched, built_in, problem.key)
    try:
        return None, problems + list(schema.model_validate(patched).problems())
    except ValidationError:
        return None, problems


def _explain(schema: type[Edition], data: Json, error: ValidationError) -> list[Problem]:
    found: dict[KeyPath, Problem] = {}
    for mistake in error.errors():
        path = _real_path(data, mistake["loc"], missing=mistake["type"] == "missing")
        cause = as_sentence(_in_plain_words(mistake))
        if mistake["type"] == "extra_forbidden" or mistake["loc"][-1:] == ("[key]",):
            known = shape_at(schema, path[:-1]).key_names()
            cause += did_you_mean(str(path[-1]), known)
            if mistake["type"] == "extra_forbidden" and known:
                cause += f" The keys here are {', '.join(known)}."
        elif isinstance(mistake["input"], str):
            cause += did_you_mean(mistake["input"].lower(), map(str, shape_at(schema, path).values()))
        # Each alternative of a union reports the same value, and the first is enough.
        found.setdefault(path, Problem(path, cause))
    return [problem for problem in found.values() if not _is_misspelled_nearby(problem, found)]


def _in_plain_words(mistake: ErrorDetails) -> str:
    if mistake["input"] == "" and mistake["type"] in ("string_too_short", "string_pattern_mismatch"):
        return "should not be empty"
    if mistake["type"] == "string_pattern_mismatch":
        return f"should be an id, made of the letters a to z, digits and hyphens, not {quoted(mistake['input'])}"
    return cause_of(mistake).replace("an object", "a table").removeprefix("string ")


def _is_misspelled_nearby(problem: Problem, found: dict[KeyPath, Problem]) -> bool:
    """A key that is missing because it was misspelled is one mistake, not two."""
    if "is missing" not in problem.cause or len(found) > MOST_SHOWN:
        return False
    hint = f"Did you mean {problem.key[-1]!r}?"
    return any(path[:-1] == problem.key[:-1] and hint in other.cause for path, other in found.items())


def _real_path(data: Any, location: KeyPath, missing: bool) -> KeyPath:
    """Pydantic's location, less the steps that name a union's alternative and not a key."""
    path: list[str | int] = []
    for place, step in enumerate(location):
        key = str(step) if isinstance(data, dict) else step
        if _holds(data, key):
            path.append(key)
            data = data[key]
        elif missing and place == len(location) - 1:
            path.append(step)
    return tuple(path)


def _holds(holder: Any, key: str | int) -> bool:
    if isinstance(holder, list):
        return isinstance(key, int) and key < len(holder)
    return isinstance(holder, dict) and key in holder


def _stand_in(data: Any, built_in: Any, path: KeyPath) -> None:
    for key in path[:-1]:
        if not (_holds(data, key) and _holds(built_in, key)):
            return
        data, built_in = data[key], built_in[key]
    if path and _holds(built_in, path[-1]) and (isinstance(data, dict) or _holds(data, path[-1])):
        data[path[-1]] = copy_json(built_in[path[-1]])
    elif path and isinstance(data, dict):
        data.pop(path[-1], None)
