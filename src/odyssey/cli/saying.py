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
    numbers = [str(number) for number in range(1, len(claims) + 1)]
    out.print("Read as:", style="bold")
    for number, words in zip(numbers, readings, strict=True):
        out.print(plain(f"{number}. {words}"))
    while True:
        answer = re.findall(r"[^\s,]+", ask("Enter says it. Or type the numbers to drop, all, or cancel: ").lower())
        if answer == ["cancel"]:
            return None
        dropped = numbers if answer == ["all"] else answer
        if set(dropped) <= set(numbers):
            return [claim for number, claim in zip(numbers, claims, strict=True) if number not in dropped]
