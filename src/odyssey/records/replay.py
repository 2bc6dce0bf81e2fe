"""Showing, checking and resuming a record. Only `check` and `resume` run any rules."""

from collections.abc import Iterator

from odyssey.core.editions.mistakes import EditionError
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.events import ALL_SEEING, Event, event_from_json, tell
from odyssey.core.game import Game
from odyssey.core.json_types import Json, copy_json
from odyssey.core.registry import game_class, load_setup
from odyssey.core.state import State
from odyssey.records.changes import apply_changes
from odyssey.records.recording import Recorder, credited


def game_of(record: Json) -> Game:
    try:
        return load_setup(record)
    except EditionError as error:
        first = error.mistakes[0]
        raise InvalidInput(f"Bad record: {'.'.join(filter(None, ['edition', first.key]))}: {first.cause}") from None


def has_todays_rules(record: Json) -> bool:
    return bool(record["rules_version"] == game_class(record["game"]).rules_version)


def seat_names(record: Json) -> list[str]:
    """What the log calls each seat, or else the stored names, if the set-up is one that only other rules allowed."""
    try:
        return game_of(record).seat_names
    except InvalidInput:
        if has_todays_rules(record):
            raise
        return [seat["name"] for seat in record["seats"]]


def events_of(record: Json) -> list[Event]:
    """Every stored event, secrets included."""
    parts = [record["start"], *record["steps"]]
    return [event_from_json(event) for part in parts for event in credited(part)]


def story(record: Json, viewer: int = ALL_SEEING) -> list[Json]:
    """The events that a seat, SPECTATOR or ALL_SEEING saw, whatever the rules have since become."""
    return tell(events_of(record), viewer)


def positions(record: Json) -> Iterator[Json]:
    """The position at the start and after each step. It is one object, changed in place: copy it to keep it."""
    position: Json = copy_json(record["start"]["position"])
    yield position
    for place, step in enumerate(record["steps"]):
        try:
            apply_changes(position, step.get("changes", []))
        except (LookupError, TypeError, ValueError):
            raise _damaged(place, "its changes do not fit the position before it") from None
        yield position


def standing_steps(record: Json) -> list[int]:
    """The places of the steps that were not taken back, undos left out. Talk is never taken back."""
    steps = record["steps"]
    standing: list[int] = []
    for place, step in enumerate(steps):
        if step.get("undo") is None:
            standing.append(place)
        else:
            standing = [
                earlier
                for earlier in standing
                if earlier < step["undo"] or steps[earlier].get("action") is None or earlier in step.get("kept", [])
            ]
    return standing


def check(record: Json) -> bool:
    """Raise InvalidInput, naming the step, if the record contradicts itself or the rules.

    Returns whether the moves were played through again, which needs the rules version that they were played under.
    """
    stored = positions(record)
    position = next(stored)
    state = game_of(record).restore(record["start"]) if has_todays_rules(record) else None
    for place, (step, position) in enumerate(zip(record["steps"], stored, strict=True)):
        if state is not None:
            state = _play_step(state, step, place, position)
    if position != record["end"]["position"]:
        raise InvalidInput("Bad record: end.position: it is not where the steps lead. Steps may be missing.")
    if state is not None:
        _check_ending(state, record)
    return state is not None


def resume(record: Json) -> Recorder:
    """Carry on from a record's last position, random streams and events."""
    parts = [record["start"], *(record["steps"][place] for place in standing_steps(record))]
    events = [event_from_json(event) for part in parts for event in part["events"]]
    return Recorder(game_of(record).restore(record["end"], events), record)


def _damaged(place: int, cause: str) -> InvalidInput:
    return InvalidInput(f"Bad record: steps[{place}]: {cause.rstrip('.')}.")


def _facts(event: Json) -> Json:
    """An event without its sentences, which may be reworded with no change of rules."""
    return {
        part: {key: value for key, value in content.items() if key != "text"} if isinstance(content, dict) else content
        for part, content in event.items()
    }


def _play_step(state: State, step: Json, place: int, position: Json) -> State:
    logged = state.log_length()
    try:
        if step.get("action") is not None:
            state.apply(step["seat"], state.game.parse_action(step["action"]))
        elif step.get("undo") is not None:
            return state.game.restore(state.snapshot() | {"position": position})
        elif step.get("talk") is not None:
            state.say(step["seat"], step["talk"], _stored_claims(step))
    except (IllegalAction, InvalidInput) as error:
        raise _damaged(place, f"it cannot be played: {error}") from None
    if step.get("action") is not None:
        caused = [_facts(event.to_json()) for event in state.history(logged)]
        if caused != [_facts(event) for event in step["events"]]:
            raise _damaged(place, "its events are not those that its action causes")
    if not _is_at(state, position):
        raise _damaged(place, "its changes are not those that it causes")
    return state


def _stored_claims(step: Json) -> object:
    """What the line was taken to mean when it was said. A line stored with no `claims` is not read again."""
    return next((event.get("public", {}).get("claims") for event in step["events"]), None) or []


def _is_at(state: State, position: Json) -> bool:
    """An earlier version may have spelled the same position in another way, with no change of rules."""
    reached = state.position()
    try:
        return reached == position or reached == state.game.from_position(position).position()
    except InvalidInput:
        return False


def _check_ending(state: State, record: Json) -> None:
    if state.streams.to_json() != record["end"]["streams"]:
        raise InvalidInput("Bad record: end.streams: they are not where the steps lead.")
    reached, stored = state.result(), record["result"]
    if reached is not None:
        if stored is None or _facts({"result": stored}) != _facts({"result": reached.to_json()}):
            raise InvalidInput("Bad record: result: it is not the one that the steps lead to.")
    # A table can end a game early, by a resignation for instance, and then a step gives notice of it.
    elif stored is not None and all("seat" in step for step in record["steps"]):
        raise InvalidInput("Bad record: result: the steps do not reach the end of the game.")
