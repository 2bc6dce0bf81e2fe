"""All that a seat knows, as plain text for a language model."""

import json
import re
from collections.abc import Iterator

from odyssey.core.game import Game, game_of
from odyssey.core.json_types import Json
from odyssey.core.state import State


def briefing(table: State, seat: int, view: Json, events: list[Json]) -> str:
    """`table` is made from the view. The events come first, so that one decision's text starts as the last did."""
    game, names = game_of(table), table.game.seat_names
    seats = ", ".join(f"{number} is {name}" for number, name in enumerate(names))
    now = list(_outline(view, ""))
    sections = {
        "What has happened": [told(event, names) for event in events],
        "Cards and tiles in sight": list(_faces(game, "\n".join(now))),
        "The table now (what you cannot see is null)": now,
        "Your decision": _decision(table.decision(seat)),
    }
    opening = f"You are {names[seat]}, in seat {seat} of {game.title}. The seats: {seats}."
    return "\n\n".join([opening, *["\n".join([f"# {title}", *lines]) for title, lines in sections.items() if lines]])


def told(event: Json, names: list[str]) -> str:
    """Talk is quoted, so that nobody's line can pass for an event."""
    text: str = event["text"]
    return f"{names[event['seat']]} says: {json.dumps(text, ensure_ascii=False)}" if event["type"] == "talk" else text


def _decision(decision: Json | None) -> list[str]:
    if decision is None:
        return ["You have none to make now."]
    lines = [decision["prompt"], "Your legal actions, each with its name before the colon:"]
    for action in decision["actions"]:
        sentences = [action["label"].rstrip(".") + ".", *action.get("preview", []), action.get("warning", "")]
        lines.append(f"- {action['name']}: {' '.join(sentences).strip()}")
    return lines


def _faces(game: Game, table: str) -> Iterator[str]:
    in_sight = set(re.findall(r"[\w-]+", table))
    for key, sentences in game.faces().items():
        if sentences and (card := key.rpartition(".")[2]) in in_sight:
            yield f"{card}: {' '.join(sentences)}"


def _outline(fields: Json, indent: str) -> Iterator[str]:
    """A line for each field that is short enough, and an indented block for any other."""
    for key, value in fields.items():
        line = f"{indent}{key}: {_inline(value)}"
        if len(line) > 120 and isinstance(value, list) and isinstance(value[0], dict):
            for place, item in enumerate(value):
                yield from _outline({f"{key}[{place}]": item}, indent)
        elif len(line) > 120 and isinstance(value, dict):
            yield f"{indent}{key}:"
            yield from _outline(value, indent + "  ")
        else:
            yield line


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_inline(item) for item in value) + "]"
    return value if isinstance(value, str) else json.dumps(value)
