"""A saved game as frames to step through, made from its stored positions and events. No move is played again."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Final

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
from odyssey.records.replay import game_of, positions, standing_steps

START: Final = -1
"""The step of the first frame, before any move."""


def replay_or_refusal(data: bytes, viewer: int) -> Json | str:
    """For a worker process, which hands back values and not errors."""
    try:
        return replay(parse_record(data), viewer)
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
    return {"role": role or name, "name": name or None, "bot": bot}


def _story(record: Json, viewer: int) -> tuple[list[Json], list[Json]]:
    """A frame for the start and for each step that was not taken back, and the events that the viewer saw."""
    if _last(positions(record)) != record["end"]["position"]:
        raise InvalidInput("Bad record: end.position: it is not where the steps lead. Steps may be missing.")
    frames: list[Json] = []
    events: list[Json] = []
    for step in [START, *standing_steps(record)]:
        stored = record["start"] if step == START else record["steps"][step]
        events += tell([event_from_json(event) for event in stored["events"]], viewer, len(events))
        frames.append({"step": step, "event_count": len(events)})
    if any(event["n"] != number or not isinstance(event["type"], str) for number, event in enumerate(events, 1)):
        raise InvalidInput('Bad record: an event has an "n" or a "type" among its own fields.')
    return frames, events


def _last(stored: Iterator[Json]) -> Json:
    *_, position = stored
    return position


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
