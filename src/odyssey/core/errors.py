"""The two errors that callers are meant to catch, and helpers for wording them."""

from collections.abc import Iterable
from difflib import get_close_matches


class InvalidInput(ValueError):
    """A name, option, position, edition or file that cannot be used. The message names the cause."""


class IllegalAction(ValueError):
    """An action or talk that the rules forbid. `rule` is the rule's number and `reason` says why in plain words."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})"


class NoSuchAction(IllegalAction, InvalidInput):
    """A number that is no action at all, so that no one rule forbids it."""

    def __str__(self) -> str:
        return self.reason


def quoted(value: object, limit: int = 60) -> str:
    """Somebody's input, short and free of control characters, for use in a message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no choice is close."""
    close = get_close_matches(word[:80], list(choices), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
