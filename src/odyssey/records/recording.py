"""Writing a game down as it is played."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from odyssey._version import __version__
from odyssey.core.events import Event
from odyssey.core.game import Game, game_of
from odyssey.core.json_types import Json
from odyssey.core.result import Result
from odyssey.core.state import State
from odyssey.records.changes import changes_between

FORMAT: Final = "odyssey-table-record"
VERSION: Final = 1


def opening(state: State) -> Json:
    """A record's `start`: the state's snapshot and its events so far."""
    return state.snapshot() | {"events": [event.to_json() for event in state.history()]}


def action_step(state: State, seat: int, action: int, before: Json | None = None) -> Json:
    """Apply an action and return its step. `before` is the present position, if it is at hand."""
    before = state.position() if before is None else before
    logged = state.log_length()
    state.apply(seat, action)
    return {
        "seat": seat,
        "action": state.game.action_name(action),
        "events": [event.to_json() for event in state.history(logged)],
        "changes": changes_between(before, state.position()),
    }


def talk_step(state: State, seat: int, text: str, claims: object = None, names: Sequence[str | None] = ()) -> Json:
    """Say something and return its step, whose event keeps the claims whatever a later reader makes of the line."""
    logged = state.log_length()
    state.say(seat, text, claims, names)
    said = state.history(logged)[0].to_json()
    return {"seat": seat, "talk": said["public"]["text"], "events": [said]}


def credited(step: Json) -> list[Json]:
    """A step's events as they are shown. What a bot did or said in a person's seat is marked `stand_in`."""
    events: list[Json] = step["events"]
    if not step.get("stand_in"):
        return events

    def marked(event: Json) -> Json:
        part = "public" if "public" in event else "secret"
        facts = event.get(part) or {}
        is_its_own = facts.get("seat") == step.get("seat") if "seat" in facts else event is events[0]
        return event | {part: facts | {"stand_in": True}} if facts and is_its_own else event

    return [marked(event) for event in events]


def notice_step(event: Event) -> Json:
    """The step for something that happened at the table and outside the rules, such as a bot taking a seat."""
    return {"events": [event.to_json()]}


def undo_step(event: Event, first_undone: int, before: Json, after: Json) -> Json:
    """The step that takes back every action from the step at index `first_undone`, going between two positions."""
    return {"undo": first_undone, "events": [event.to_json()], "changes": changes_between(before, after)}


def make_record(
    game: Game, seats: Sequence[Json], start: Json, steps: Sequence[Json], end: Json, result: Result | None
) -> Json:
    """A whole record. A seat is {"name", "kind": "human" or "bot:NAME"}, and `end` is the last snapshot."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "written_by": __version__,
        "rules_version": game.rules_version,
        **game.setup(),
        "seats": list(seats),
        "result": None if result is None else result.to_json(),
        "start": start,
        "steps": list(steps),
        "end": end,
    }


def record_text(record: Json) -> str:
    """JSON with a line for each key and each step, so that two records can be compared by line."""

    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)

    def spread(key: str) -> str:
        return "[\n" + ",\n".join(map(compact, record[key])) + "\n]" if key == "steps" else compact(record[key])

    return "{\n" + ",\n".join(f'"{key}":{spread(key)}' for key in record) + "\n}\n"


def write_record(record: Json, path: Path) -> None:
    """Write by way of a second file, so that a crash never leaves half a record in place of a whole one."""
    draft = path.with_name(path.name + ".part")
    draft.write_text(record_text(record), encoding="utf-8")
    draft.replace(path)


class Recorder:
    """Takes a state's moves and talk, and keeps the steps."""

    def __init__(self, state: State, earlier: Json | None = None) -> None:
        """`earlier` is a record to carry on. It keeps its rules version, since later rules cannot check its steps."""
        self.state = state
        self.start: Json = opening(state) if earlier is None else earlier["start"]
        self.steps: list[Json] = [] if earlier is None else list(earlier["steps"])
        self._rules_version = game_of(state).rules_version if earlier is None else earlier["rules_version"]

    def apply(self, seat: int, action: int) -> None:
        self.steps.append(action_step(self.state, seat, action))

    def say(self, seat: int, text: str, claims: object = None) -> None:
        self.steps.append(talk_step(self.state, seat, text, claims))

    def record(self, kinds: Sequence[str]) -> Json:
        """The record so far. `kinds` has "human" or "bot:NAME" for each seat."""
        game = game_of(self.state)
        seats = [{"name": name, "kind": kind} for name, kind in zip(game.seat_names, kinds, strict=True)]
        record = make_record(game, seats, self.start, self.steps, self.state.snapshot(), self.state.result())
        return record | {"rules_version": self._rules_version}
