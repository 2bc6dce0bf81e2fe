"""Lessons and replays."""

from typing import Any

from pydantic import Field

from odyssey.core.text import TALK_LIMIT
from odyssey.server.schemas.base import Answer, Ask, GameData
from odyssey.server.schemas.play import Line
from odyssey.server.schemas.table import Decision, Event, Result, Rule
from odyssey.teach.lessons import MOST_STEPS, MoveKind


class LessonEntry(Answer):
    id: str
    title: str
    summary: str
    minutes: int


class Course(Answer):
    game: str
    title: str
    lessons: list[LessonEntry]


class Courses(Answer):
    courses: list[Course]


class Lesson(Answer):
    """What does not change during a lesson."""

    title: str
    seat: int
    seat_names: list[str]
    steps: int
    """How many there are. The last holds the closing words, and takes no move."""
    pause: float
    """Seconds to show each table that is passed on the way to a step."""
    components: GameData
    rulebook: list[Rule]


class LessonMove(Ask):
    kind: MoveKind
    text: str = Field(default="", max_length=TALK_LIMIT)
    """An action's name, a line of talk, or one of the coach's choices."""
    claims: list[GameData] | None = None
    """The claims to store with a line of talk, in place of all those that it is read as."""


class LessonMoves(Ask):
    moves: list[LessonMove] = Field(max_length=MOST_STEPS)
    """One for each step so far."""


class LessonLine(LessonMoves, Line):
    pass


class Coach(Answer):
    say: str
    """Plain text, with `**` around the words that matter most."""
    wants: MoveKind
    point: list[str]
    """The `data-anchor` or `data-control` of each thing to look at."""
    right: list[str]
    """The actions or lines of talk that lead on."""
    choices: list[str]
    unaided: bool
    """Whether to wait to be asked before pointing at the right move."""


class Glimpse(Answer):
    view: GameData
    waiting: list[int]
    event_count: int


class Moment(Answer):
    step: int
    coach: Coach
    on_the_way: list[Glimpse]
    """The table before each scripted move that followed the learner's last."""
    view: GameData
    waiting: list[int]
    events: list[Event]
    decision: Decision | None
    aids: GameData
    result: Result | None


class ReplaySeat(Answer):
    role: str
    name: str | None
    bot: str | None


class Frame(Answer):
    step: int
    """An index into the record's steps, or -1 for the start. Steps that were taken back have no frame."""
    event_count: int


class FrameState(Answer):
    changes: list[list[Any]]
    """From the view before, in the form of a record's `changes`."""
    waiting: list[int]
    standing: list[float]
    """The game's rough figure for how well each seat stands."""


class ReplayBoard(Answer):
    components: GameData
    rulebook: list[Rule]
    view: GameData
    """At the start."""
    states: list[FrameState]
    """One for each frame."""


class Replay(Answer):
    game: str
    title: str
    seats: list[ReplaySeat]
    result: Result | None
    events: list[Event]
    frames: list[Frame]
    board: ReplayBoard | None
    """Null for a game played under other rules, whose positions today's board cannot draw."""
