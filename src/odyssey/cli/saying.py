"""Showing someone at the terminal how their line is read, so that they can drop a claim before it is said."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.console import Console

from odyssey.cli.output import plain

Claim = TypeVar("Claim")


def kept_claims(
    out: Console, claims: Sequence[Claim], readings: Sequence[str], ask: Callable[[str], str]
) -> list[Claim] | None:
    """None if the line is not to be said after all."""
    numbers = {words: str(number) for number, words in enumerate(dict.fromkeys(readings), 1)}
    out.print("Read as:", style="bold")
    for words, number in numbers.items():
        out.print(plain(f"{number}. {words}"))
    while True:
        answer = re.findall(r"[^\s,]+", ask("Enter says it. Or type the numbers to drop, all, or cancel: ").lower())
        if answer == ["cancel"]:
            return None
        dropped = set(numbers.values() if answer == ["all"] else answer)
        if dropped.issubset(numbers.values()):
            return [claim for claim, words in zip(claims, readings, strict=True) if numbers[words] not in dropped]
