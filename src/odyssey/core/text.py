"""Cleaning what people type, so that it stays plain text wherever it is shown."""

import re
import unicodedata
from typing import Final

from odyssey.core.errors import InvalidInput

TALK_LIMIT: Final = 500
NAME_LIMIT: Final = 40

# Marks that reorder the text around them. Other format characters (joiners in emoji and Persian) are harmless.
_DIRECTION_MARKS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Banter(str):
    """A line that a bot says only for fun. It is never read for claims, and a person may choose not to see it."""


def printable(text: str) -> str:
    """One line with no control characters, lone surrogates or direction overrides."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_MARKS
    )
    return "".join(kept).strip()


def clean_line(text: object, what: str, limit: int) -> str:
    """A name or a line of talk, made printable. Raises InvalidInput if it is empty or too long."""
    if not isinstance(text, str):
        raise InvalidInput(f"{what} must be text.")
    if len(text) > limit:
        raise InvalidInput(f"{what} is too long: {len(text)} characters, and the limit is {limit}.")
    line = printable(text)
    if not line:
        raise InvalidInput(f"{what} is empty.")
    return line


def as_id(text: str) -> str:
    """An id as people type it ("Pod Bay", " repair_life") in its one true spelling."""
    return re.sub(r"[\s_]+", "-", text.strip().lower())
