"""One edition file, within its limits, and laying it over the edition that it extends."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Final

import tomli

from odyssey.core.editions import toml_text
from odyssey.core.editions.mistakes import EditionError, Mistake
from odyssey.core.editions.model import Edition, Problem
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.errors import did_you_mean, quoted
from odyssey.core.files import DEPTH_LIMIT, decode, is_too_deep, plain_letters, read_file, size_in_words
from odyssey.core.json_types import Json
from odyssey.core.text import as_id, printable

SIZE_LIMIT: Final = 256 * 2**10
KEY_LIMIT: Final = 20_000
_TOO_DEEP: Final = f"it is nested too deeply: the limit is {DEPTH_LIMIT} levels."


@dataclass
class Layer:
    file: str
    data: Json
    layout: toml_text.Layout = field(default_factory=toml_text.Layout)
    path: Path | None = None
    """Where it was read from. A layer with no path can extend only a built-in edition."""

    def setting(self, key: str) -> Any:
        """A top-level value, however its key is spelled. A file's name is left as typed."""
        value = next((value for typed, value in self.data.items() if as_id(str(typed)) == key), None)
        return plain_letters(value) if isinstance(value, str) and ".toml" not in value.lower() else value

    def refuse(self, key: str, cause: str) -> EditionError:
        return EditionError([Mistake(self.file, self.layout.line_of((key,)), key, cause)])


def layer_from_file(path: str | PathLike[str]) -> Layer:
    # UTF-16 takes two bytes a character, and the limit is on characters.
    layer = layer_from_text(printable(str(path)), read_file(path, 4 * SIZE_LIMIT))
    layer.path = Path(path)
    return layer


def layer_from_text(file: str, content: str | bytes) -> Layer:
    def refuse(cause: str, line: int | None = None) -> EditionError:
        return EditionError([Mistake(file, line, "", cause)])

    text = decode(content, file) if len(content) <= 4 * SIZE_LIMIT else None
    if text is None or len(text) > SIZE_LIMIT:
        raise refuse(f"it is too large: the limit is {size_in_words(SIZE_LIMIT)}.")
    if text.lstrip().startswith("{"):
        raise refuse("it is JSON, and an edition is TOML.")
    try:
        data, layout = toml_text.parse(text)
    except toml_text.TooDeep as error:
        raise refuse(_TOO_DEEP, error.line) from None
    except tomli.TOMLDecodeError as error:
        raise EditionError([_syntax_mistake(file, text, error)]) from None
    except ValueError:
        raise refuse("it holds a number that is too long to read.") from None
    if not data:
        raise refuse("it is empty.")
    if len(layout.lines) > KEY_LIMIT:
        raise refuse(f"it has too many values: the limit is {KEY_LIMIT:,}.")
    return layer_from_data(file, data, layout)


def layer_from_data(file: str, data: Json, layout: toml_text.Layout | None = None) -> Layer:
    if is_too_deep(data):
        raise EditionError([Mistake(file, None, "", _TOO_DEEP)])
    return Layer(file, data, layout or toml_text.Layout())


def _syntax_mistake(file: str, text: str, error: tomli.TOMLDecodeError) -> Mistake:
    lines = text.rstrip("\n").split("\n")
    cause, line = error.msg, min(error.lineno, len(lines))
    if cause.startswith("Cannot overwrite") or cause.startswith("Cannot declare"):
        cause = "This is given twice"
    advice = " Text needs quotes around it." if cause == "Invalid value" else ""
    return Mistake(file, line, "", f"not valid TOML. {printable(cause)}: {quoted(lines[line - 1].strip())}.{advice}")


def remove(schema: type[Edition], data: Json, names: object) -> list[Problem]:
    """Take out the keys that a file's `remove` list names, such as "items.magnet"."""
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return [Problem(("remove",), 'should be a list of keys, such as ["table.key"].')]
    problems = []
    for place, name in enumerate(names):
        holder: Any = data
        *parents, last = map(as_id, plain_letters(name).split("."))
        if schema.remove_released(data, [*parents, last]):
            continue
        for parent in parents:
            holder = holder.get(_spelling_in(holder, parent)) if isinstance(holder, dict) else None
        if isinstance(holder, dict) and _spelling_in(holder, last) in holder:
            del holder[_spelling_in(holder, last)]
        else:
            hint = did_you_mean(last, holder) if isinstance(holder, dict) else ""
            problems.append(Problem(("remove", place), f"there is no {quoted(name)} to remove.{hint}"))
    return problems


def _spelling_in(table: Json, key: str) -> str:
    return next((spelled for spelled in table if as_id(spelled) == key), key)


def merge(base: Json, changes: Json, whole: set[KeyPath], path: KeyPath = ()) -> Json:
    """Tables are merged key by key, but for those in `whole`. Anything else, a list included, is replaced."""
    merged = dict(base)
    for key, value in changes.items():
        by_key = isinstance(value, dict) and isinstance(base.get(key), dict) and (*path, key) not in whole
        merged[key] = merge(base[key], value, whole, (*path, key)) if by_key else value
    return merged
