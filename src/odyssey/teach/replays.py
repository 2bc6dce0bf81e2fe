"""A saved game as frames to step through, made from its stored positions and events. No move is played again."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Final

from odyssey.bots.levels import LEVELS
from odyssey.core.errors import InvalidInput
from odyssey.core.events import event_from_json, tell
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class
from odyssey.core.rulebook import rulebook
from odyssey.core.state import State
from odyssey.core.text import NAME_LIMIT, printable
from odyssey.records.changes import changes_between
from odyssey.records.reading import parse_record
from odyssey.records.recording import credited
from odyssey.records.replay import game_of, positions, standing_steps

START: Final = -1
"""The step of the first frame, before any move."""


def replay_or_refusal(data: bytes, viewer: int) -> bytes | str:
    """The replay as JSON, or why there is none. For a worker process, so that its server need only pass it on."""
    try:
        return json.dumps(replay(parse_record(data), viewer), separators=(",", ":")).encode()
    except InvalidInput as error:
        return str(error)


def replay(record: Json, viewer: int) -> Json:
    """What a seat, SPECTATOR or ALL_SEEING saw: the first view, and for each step what changed in it."""
    kind = game_class(record["game"])
    if viewer >= record["players"]:
        raise InvalidInput(f"There is no seat {viewer}: the seats are 0 to {record['players'] - 1}.")
    frames, events = _story(record, viewer)
    try:
        game = game_of(record)
        board, roles = _board(game, record, frames, viewer), game.seat_names
    except InvalidInput:
        if record["rules_version"] == kind.rules_version:
            raise
        # Other rules left positions that today's board cannot draw. What happened can still be read.
        board, roles = None, [""] * record["players"]
    return {
        "game": kind.id,
        "title": kind.title,
        "seats": [_seat(seat, role) for seat, role in zip(record["seats"], roles, strict=True)],
        "result": record["result"] and {key: record["result"][key] for key in ("winners", "scores", "reason", "text")},
        "events": events,
        "frames": frames,
        "board": board,
    }


def _seat(seat: Json, role: str) -> Json:
    name = printable(seat["name"].removesuffix(f" ({role})")[: 2 * NAME_LIMIT])
    bot = printable(seat["kind"][4 : 4 + NAME_LIMIT]) if seat["kind"].startswith("bot:") else None
    bot = next((level.name.lower() for level in LEVELS if level.bot == bot), bot)
    return {"role": role or name, "name": name if role and name not in ("", role) else None, "bot": bot}


def _story(record: Json, viewer: int) -> tuple[list[Json], list[Json]]:
    """A frame for the start and for each step that was not taken back, and the events that the viewer saw."""
    *_, last = positions(record)
    if last != record["end"]["position"]:
        raise InvalidInput("Bad record: end.position: it is not where the steps lead. Steps may be missing.")
    frames: list[Json] = []
    events: list[Json] = []
    for step in [START, *standing_steps(record)]:
        stored = record["start"] if step == START else record["steps"][step]
        told = tell([event_from_json(event) for event in credited(stored)], viewer, len(events))
        if not all(_is_sound(event, number) for number, event in enumerate(told, len(events) + 1)):
            where = "start" if step == START else f"steps[{step}]"
            raise InvalidInput(f"Bad record: {where}.events: an event's number, type or seat is damaged.")
        events += told
        frames.append({"step": step, "event_count": len(events)})
    return frames, events


def _is_sound(event: Json, number: int) -> bool:
    """Whether the fields that every page reads are of the right kind."""
    return event["n"] == number and isinstance(event["type"], str) and isinstance(event.get("seat"), int | None)


def _board(game: Game, record: Json, frames: list[Json], viewer: int) -> Json:
    first: Json | None = None
    view: Json = {}
    states: list[Json] = []
    for state in _states(game, record, [frame["step"] for frame in frames]):
        if state is None:
            states.append(states[-1] | {"changes": []})
            continue
        before, view = view, state.view_for(viewer)
        states.append(
            {
                "changes": changes_between(before, view) if first else [],
                "waiting": state.to_act(),
                "standing": [round(figure, 3) for figure in game.measures.standing(state)],
            }
        )
        first = first or view
    rules = [asdict(rule) for rule in rulebook(game)]
    return {"components": game.components(), "rulebook": rules, "view": first, "states": states}


def _states(game: Game, record: Json, shown: list[int]) -> Iterator[State | None]:
    """The table at each shown step, or None where nothing has moved, as with talk."""
    steps = record["steps"]
    wanted = set(shown)
    for step, position in enumerate(positions(record), START):
        if step == shown[-1]:
            position = record["end"]["position"]  # The game may end on a move that was taken back.
        elif step not in wanted:
            continue
        elif step != START and steps[step].get("action") is None:
            yield None
            continue
        try:
            state = game.from_position(position)
        except InvalidInput as error:
            where = "start.position" if step == START else f"the position after steps[{step}]"
            raise InvalidInput(f"Bad record: {where}: {str(error).removeprefix('Bad position: ')}") from None
        yield state
