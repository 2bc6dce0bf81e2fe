"""Playing a lesson on the real rules. Nothing is kept: the moves so far always give the same moment."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Final, NamedTuple

from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.core.text import TALK_LIMIT, clean_line
from odyssey.teach.lessons import SCRIPTED, Lesson, MoveKind, Step

_NOT_NOW: Final[dict[MoveKind, str]] = {
    "next": "Nothing to play just yet. Read the note at the top, then press Next.",
    "answer": "Answer the question at the top first.",
    "talk": "Say your piece first: the note at the top has the words.",
    "action": "You could in a real game. Here, follow the note at the top.",
}
_OVER: Final = "This lesson is over. Choose what comes next at the top."


class Move(NamedTuple):
    kind: MoveKind
    text: str = ""
    claims: object = None
    """Of a line of talk, those that the learner kept."""


class NotTheLesson(InvalidInput):
    """A move that breaks no rule, but is not the one being taught. The message says why."""


def moment(lesson: Lesson, moves: Sequence[Move]) -> Json:
    """The table and the coach's words after the learner's moves, one for each step.

    A wrong move raises IllegalAction if the rules forbid it, and otherwise NotTheLesson.
    """
    script, game = lesson.script, lesson.game
    state, on_the_way = _play(lesson, moves)
    step, result = script.steps[len(moves)], state.result()
    decision = state.decision(script.seat) if step.kind == "action" else None
    return {
        "step": len(moves),
        "coach": _coach(step),
        "on_the_way": on_the_way,
        "view": state.view(script.seat),
        "waiting": state.to_act(),
        "events": state.events(script.seat),
        # Never forced, so that the table does not make a learner's move for them.
        "decision": decision and decision | {"id": len(moves), "forced": False},
        "aids": game.aids.aids(game, state.observe(script.seat)),
        "result": result and result.to_json(),
    }


def reading(lesson: Lesson, moves: Sequence[Move], text: str) -> Json:
    """How a line of the learner's would be read after these moves."""
    state, _ = _play(lesson, moves)
    return state.understanding(lesson.script.seat, clean_line(text, "Talk", TALK_LIMIT))


def _play(lesson: Lesson, moves: Sequence[Move]) -> tuple[State, list[Json]]:
    """The state after these moves, and the tables that were passed after the last of them."""
    script = lesson.script
    if len(moves) >= len(script.steps):
        raise NotTheLesson(_OVER)
    state = lesson.game.from_position(script.position)
    on_the_way: list[Json] = []
    for place, (step, move) in enumerate(zip(script.steps, moves, strict=False), 1):
        _take(state, script.seat, step, move)
        for line in step.then:
            if place == len(moves):
                _glimpse(state, script.seat, on_the_way)
            _follow(state, line)
    return state, on_the_way


def _coach(step: Step) -> Json:
    return {
        "say": step.say,
        "wants": step.kind,
        "point": step.point,
        "right": step.do or step.talk,
        "choices": step.choices,
        "unaided": step.unaided,
    }


def _glimpse(state: State, seat: int, glimpses: list[Json]) -> None:
    """Keep the table as it is before a scripted move, if the learner has seen anything happen since the last."""
    seen = len(state.observe(seat).events)
    if not glimpses or glimpses[-1]["event_count"] < seen:
        glimpses.append({"view": state.view(seat), "waiting": state.to_act(), "event_count": seen})


def _take(state: State, seat: int, step: Step, move: Move) -> None:
    if move.kind != step.kind:
        raise NotTheLesson(_NOT_NOW[step.kind])
    if move.kind == "action":
        action = state.game.parse_action(move.text)
        name = state.game.action_name(action)
        if state.allows(seat, action) and name not in step.do:
            raise _why_not(step, name)
        state.apply(seat, action)
    elif move.kind == "talk":
        said = clean_line(move.text, "Talk", TALK_LIMIT)
        if _meaning(state, seat, said, move.claims) not in [_meaning(state, seat, line) for line in step.talk]:
            raise _why_not(step, move.text)
        state.say(seat, said, move.claims)
    elif move.kind == "answer" and move.text != step.answer:
        raise _why_not(step, move.text)


def _meaning(state: State, seat: int, line: str, kept: object = None) -> object:
    """What a line claims, in any order and to whomever. Failing that, its words."""
    claims = state.understanding(seat, line, kept).get("claims", [])
    return {frozenset(claim.items() - {("to", claim.get("to"))}) for claim in claims} or line.strip().lower()


def _why_not(step: Step, tried: str) -> NotTheLesson:
    reasons = (reason for pattern, reason in step.wrong.items() if fnmatchcase(tried, pattern))
    return NotTheLesson(next(reasons, _NOT_NOW[step.kind]))


def _follow(state: State, line: str) -> None:
    parts = SCRIPTED.match(line)
    assert parts is not None
    seat, says, text = parts.groups()
    if says:
        state.say(int(seat), text)
    else:
        state.apply(int(seat), state.game.parse_action(text))
