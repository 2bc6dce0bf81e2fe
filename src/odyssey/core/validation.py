"""Turning Pydantic's errors into one plain message that names the key."""

from collections.abc import Iterable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.text import printable

_PLAIN_WORDS = {
    **dict.fromkeys(["model_type", "dict_type", "model_attributes_type"], "should be an object"),
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "should be a whole number"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "should be true or false"),
    **dict.fromkeys(["list_type", "tuple_type"], "should be a list"),
    "string_type": "should be text",
}


def key_path(parts: Iterable[str | int]) -> str:
    """("crew", 0, "hand") as "crew[0].hand"."""
    keys = (part for part in parts if part != "[key]")  # Pydantic adds this when the key itself is the mistake.
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{printable(key[:60])}" for key in keys)
    return path.removeprefix(".")


def as_sentence(cause: str) -> str:
    return cause if cause.endswith((".", "?")) else f"{cause}."


def cause_of(mistake: ErrorDetails) -> str:
    if mistake["type"] == "extra_forbidden":
        return "there is no such key"
    if mistake["type"] == "missing":
        return "this key is missing"
    if mistake["type"] == "value_error":
        return mistake["msg"].removeprefix("Value error, ").rstrip(".")
    message = _PLAIN_WORDS.get(mistake["type"]) or printable(mistake["msg"].removeprefix("Input "))
    message = message[0].lower() + message[1:].replace(" after validation", "")
    return message if mistake["type"] in ("too_long", "too_short") else f"{message}, not {quoted(mistake['input'])}"


def first_mistake(error: ValidationError, what: str) -> InvalidInput:
    """For `what` such as "position": "Bad position: crew[0].at: ..."."""
    mistake = error.errors()[0]
    key = key_path(mistake["loc"])
    return InvalidInput(f"Bad {what}: {key + ': ' if key else ''}{as_sentence(cause_of(mistake))}")
