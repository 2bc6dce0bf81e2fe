"""Turning Pydantic's errors into one plain message that names the key."""

from collections.abc import Iterable

from pydantic import ValidationError

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.text import printable


def key_path(parts: Iterable[str | int]) -> str:
    """("crew", 0, "hand") as "crew[0].hand"."""
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{printable(part[:60])}" for part in parts)
    return path.removeprefix(".")


def first_mistake(error: ValidationError, what: str) -> InvalidInput:
    """For `what` such as "position": "Bad position: crew[0].at: ..."."""
    mistake = error.errors()[0]
    if mistake["type"] == "extra_forbidden":
        cause = "there is no such key"
    elif mistake["type"] == "missing":
        cause = "this key is missing"
    elif mistake["type"] == "value_error":
        cause = mistake["msg"].removeprefix("Value error, ").rstrip(".")
    else:
        message = "should be an object" if mistake["type"] == "model_type" else mistake["msg"].removeprefix("Input ")
        cause = f"{message[0].lower()}{message[1:]}, not {quoted(mistake['input'])}"
    key = key_path(mistake["loc"])
    return InvalidInput(f"Bad {what}: {key}: {cause}." if key else f"Bad {what}: {cause}.")
