"""Writing to the terminal. Text is never read as markup, and others' text loses its control characters first."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from odyssey.core.json_types import Json
from odyssey.core.text import printable


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


def note(text: str) -> None:
    """A remark that is no part of a command's result."""
    print(printable(text), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def table(headings: Sequence[str], rows: Sequence[Sequence[object]], words: int = 1) -> Table:
    """The first `words` columns are aligned left, and the others, which hold numbers, right."""
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
    for place, heading in enumerate(headings):
        drawn.add_column(plain(heading), justify="left" if place < words else "right", overflow="fold")
    for row in rows:
        drawn.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    return drawn


def event_line(event: Json, seat_names: Sequence[str], with_reading: bool = False) -> Text:
    """Talk is set apart and in quotes, so that it cannot pass for something that happened."""
    text = event.get("text", "")
    if event["type"] != "talk":
        return plain(f"{text} (by a bot standing in)" if text and event.get("stand_in") else text)
    speaker = next((name for seat, name in enumerate(seat_names) if seat == event.get("seat")), "Someone")
    if event.get("stand_in"):
        speaker = f"A bot for {speaker}"
    line = Text.assemble(plain(f"{speaker}:", "bold cyan"), " ", plain(f"“{text}”", "cyan"))
    readings = event.get("readings")
    if with_reading and isinstance(readings, list):
        line += Text.assemble("\n  ", plain(f"read as: {'; '.join(dict.fromkeys(map(str, readings)))}", "dim"))
    return line


@contextmanager
def working(message: str) -> Iterator[None]:
    """A spinner, on a terminal only."""
    if not sys.stderr.isatty():
        yield
        return
    with console(stderr=True).status(plain(message)):
        yield
