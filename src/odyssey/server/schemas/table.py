"""A table as one viewer sees it."""

from typing import Literal

from pydantic import ConfigDict, Field

from odyssey.server.schemas.base import Answer, Ask, GameData, Word

Status = Literal["lobby", "playing", "finished"]
Role = Literal["seat", "host", "watcher", "invited"]
Pace = Literal["fast", "normal", "slow"]
ProposalKind = Literal["undo", "abandon", "pause", "resume", "replace", "reissue"]
Resigning = Literal["loses", "ends", "bot-plays-on"]


class TableSettings(Ask):
    clock: int | None = Field(default=None, ge=1, le=30 * 24 * 3600)
    """Seconds for a turn. When they run out, a bot plays the seat until its holder takes it back."""
    aids: bool = True
    """Whether seats may see the game's memory aid or planner."""
    hints: bool = False
    """Whether seats may ask for hints. The table is told each time."""
    undo: bool = True
    pace: Pace = "normal"
    """How quickly the bots play."""


class ChangePace(Ask):
    pace: Pace


class Event(Answer):
    """Something that this viewer saw happen. Besides the game's own types there are `talk`, `table` and `undo`."""

    model_config = ConfigDict(extra="allow")

    n: int
    """Its number, from 1, for this viewer alone."""
    type: str
    text: str = ""
    seat: int | None = None
    undone: list[int] | None = None
    """In an `undo` event, the numbers of the events that were taken back."""


class Events(Answer):
    events: list[Event]


class Action(Answer):
    model_config = ConfigDict(extra="allow")

    name: str
    label: str
    warning: str | None = None
    preview: list[str] | None = None
    detail: GameData | None = None


class Decision(Answer):
    model_config = ConfigDict(extra="allow")

    id: int
    kind: str
    prompt: str
    forced: bool
    """True when everyone can see that there is one answer."""
    actions: list[Action]


class Result(Answer):
    winners: list[int]
    scores: list[int]
    reason: str
    """One of the game's endings, or `resigned` or `abandoned`."""
    text: str


class Seat(Answer):
    title: str
    """What the game calls the seat."""
    name: str | None
    """What its holder typed."""
    holder: int | None
    """Equal for seats that one person holds; null for a bot's seat or an open one."""
    bot: str | None
    """The bot that plays it now. With a `holder`, the bot is standing in."""
    open: bool
    """Waiting for a person."""
    present: bool
    resigned: bool
    deadline: float | None
    """When its clock runs out, in seconds since 1970 by the server's clock."""


class Permission(Answer):
    allowed: bool
    reason: str | None
    rule: str | None


class UndoOffer(Answer):
    allowed: bool
    reason: str | None
    needs_consent: bool


class Proposal(Answer):
    id: int
    kind: ProposalKind
    by: int | None
    """The seat that asked; null for the host."""
    seat: int | None
    """The seat that would be replaced or reissued."""
    text: str
    waiting: list[int]
    """The seats that have still to agree."""
    expires: float | None
    """When a bot takes the seat if nobody has answered, by the server's clock."""
    may_agree: bool
    may_refuse: bool
    """Whether this viewer may refuse or withdraw it."""


class Mine(Answer):
    """What a seat's holder alone is told about their place at the table."""

    is_host: bool
    resigning: Resigning
    """What would happen if this seat resigned."""
    stand_in_may_talk: bool
    """Whether a stand-in that the holder did not ask for may talk."""
    bot_talks: bool
    """Whether the bot that is standing in now may talk."""


class Table(Answer):
    id: str
    game: str
    status: Status
    role: Role
    """What the token is. `invited` may take a seat."""
    seat: int | None
    offered_seat: int | None
    """The seat that a one-use invitation is for."""
    view: GameData | None
    """Null in the lobby."""
    decision: Decision | None
    result: Result | None
    revealed: GameData | None
    """The view with every secret shown, once the game is over."""
    waiting: list[int]
    """The seats that are to act."""
    seats: list[Seat]
    creator_holds_all_seats: bool
    """True when whoever made the table was given every seat's token."""
    options: GameData
    edition: str
    setup: str
    """Changes when the players, options or edition do, and with them the table's `/about`."""
    settings: TableSettings
    talk: Permission
    undo: UndoOffer
    paused: bool
    """Whether the clock is paused."""
    mine: Mine | None
    proposals: list[Proposal]
    rematch: str | None
    """The id of the next table, where every token of this one works too."""
    event_count: int
    events: list[Event] | None = None
    """Only when `after` was given: the events after it, or on a socket those since the last message."""


class Hello(Ask):
    """The first message on a socket. Every message from the server is then a `Table`."""

    token: Word
    after: int | None = Field(default=None, ge=0)
    """Ask for `events` in each message, starting after this number."""
    heartbeat: bool = False
    """Ask for a `Heartbeat` whenever the table has been quiet for 15 seconds."""


class Heartbeat(Answer):
    heartbeat: float
    """The server's clock."""


class Rule(Answer):
    number: str
    section: str
    house: bool
    text: str


class EditionChange(Answer):
    """A value that is not the built-in edition's. Both are in TOML."""

    key: str
    before: str
    after: str


class About(Answer):
    """What does not change during a game."""

    game: str
    title: str
    setup: str
    edition: str
    changes: list[EditionChange]
    options: GameData
    seat_names: list[str]
    components: GameData
    rulebook: list[Rule]
