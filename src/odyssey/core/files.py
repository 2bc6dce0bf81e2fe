"""Reading text files as people save them."""

import json
import unicodedata
from collections import Counter
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, Final

from charset_normalizer import from_bytes

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.text import printable

DEPTH_LIMIT: Final = 32


def size_in_words(size: int) -> str:
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} kB"


def read_file(path: str | PathLike[str], limit: int) -> bytes:
    """A file's bytes. Never reads far past the limit, so a device or a huge file is refused at once."""
    name = printable(str(path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"{name} cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > limit:
        raise InvalidInput(f"{name} is too large: the limit is {size_in_words(limit)}.")
    return data


def decode(data: bytes | str, what: str = "The file") -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or UTF-32 with or without a mark, or Windows-1252."""
    if isinstance(data, bytes):
        # Judging only the first letter keeps the library from preferring a likelier text to valid Unicode.
        encodings = ["utf_8", json.detect_encoding(data), "cp1252"]
        found = from_bytes(data, steps=1, chunk_size=2, threshold=99, cp_isolation=encodings).best()
        if found is None:
            raise InvalidInput(f"{what} is not text.")
        data = str(found)
    return data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def plain_letters(text: str) -> str:
    """For ids and numbers: full-width letters, as East Asian keyboards type them, become ordinary ones."""
    return unicodedata.normalize("NFKC", text)


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEPTH_LIMIT):
        level = [
            item
            for parent in level
            if isinstance(parent, dict | list)
            for item in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return False
    return True


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise InvalidInput(f"holds a number that cannot be read: {quoted(text)}.")
    return number


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InvalidInput(f"gives the key {quoted(twice)} twice in one object.")
    return found


def _syntax_mistake(error: json.JSONDecodeError) -> str:
    place = f"at line {error.lineno}, column {error.colno}"
    rest = error.doc[error.pos :]
    # Python 3.13 points at such a comma, and earlier versions at the bracket after it.
    if "trailing comma" in error.msg or (rest.startswith(("}", "]")) and error.doc[: error.pos].rstrip().endswith(",")):
        return f"there is a comma after the last item, {place}"
    found = quoted(rest[:20].splitlines()[0]) if rest else "the end of the file"
    return f"{error.msg.removesuffix(' at')} {place}, where there is {found}"


def parse_json(data: bytes | str, what: str) -> Any:
    """JSON no deeper than DEPTH_LIMIT. `what` starts the message, such as "The record"."""
    text = decode(data, what)
    if not text.strip():
        raise InvalidInput(f"{what} is empty.")
    too_deep = InvalidInput(f"{what} is nested too deeply: the limit is {DEPTH_LIMIT} levels.")
    try:
        value = json.loads(text, parse_constant=_finite, parse_float=_finite, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise InvalidInput(f"{what} is damaged or is not JSON: {_syntax_mistake(error)}.") from None
    except InvalidInput as error:
        raise InvalidInput(f"{what} {error}") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InvalidInput(f"{what} holds a number that cannot be read.") from None
    if is_too_deep(value):
        raise too_deep
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise InvalidInput(f"{what} holds an escape that is not valid text.") from None
    return value
