"""Making a table and getting people to it."""

from typing import Annotated, Any

from pydantic import Field

from odyssey.core.game import MOST_SEATS
from odyssey.server.schemas.base import Answer, Ask, GameData, PersonName, SeatNumber, Word
from odyssey.server.schemas.table import Result, Seat, Status, TableSettings

EditionText = Annotated[str, Field(description="The text of an edition file, in TOML. Never a path.")]
PlayerCount = Annotated[int, Field(ge=1, le=MOST_SEATS, strict=True)]


class Setup(Ask):
    game: Word
    options: GameData | None = None
    edition: EditionText | None = None
    settings: TableSettings | None = None


class NewTable(Setup):
    seats: list[Word] = Field(max_length=MOST_SEATS)
    """For each seat, `human` or `bot:NAME`."""


class QuickStart(Setup):
    seats: list[Word] = Field(max_length=MOST_SEATS)
    """For each seat, `me`, `friend` or `bot:NAME`."""
    name: PersonName | None = None


class NewLobby(Setup):
    players: PlayerCount | None = None


class Created(Answer):
    id: str
    tokens: list[str | None]
    """One for each seat that the creator holds."""
    watch_token: str
    host_token: str


class Started(Created):
    invites: list[str | None]
    """A one-use invitation for each friend's seat."""


class LobbyOpened(Answer):
    id: str
    invite: str
    """Lets anyone take an open seat, and watch once the game has begun."""
    watch_token: str
    host_token: str


class Renewal(Ask):
    secret: Annotated[str, Field(min_length=22, max_length=80)] | None = None
    """Random text. If the reply is lost, the same token and secret get the same reply."""


class Join(Renewal):
    name: PersonName | None = None
    seat: SeatNumber | None = None
    """In a lobby: the first open seat if none is named."""


class Seated(Answer):
    seat: int | None
    token: str
    """The key to that seat, or with no seat the host's."""
    tokens: list[str]
    """The key to each seat that this request gave."""
    host_token: str | None


class LobbyChange(Ask):
    """What is left out stays as it is."""

    players: PlayerCount | None = None
    options: GameData | None = None
    edition: EditionText | None = None
    """An edition file's text, or an empty string for the built-in edition."""
    settings: TableSettings | None = None


class SeatFilling(Ask):
    seat: SeatNumber
    bot: Word | None
    """A bot's name, or null to open the seat. Whoever sat there loses it."""


class AtLevel(Ask):
    level: Word | None = None
    """A level's bot, such as `level-1`."""


class Naming(Ask):
    name: PersonName


class EditionTrial(Ask):
    edition: EditionText
    players: PlayerCount | None = None


class SeatChange(Ask):
    seat: SeatNumber


class Pick(Ask):
    """A seat's own entry in an option that has one for each seat, such as its character."""

    option: Word
    value: Word


class Held(Ask):
    id: Word
    token: Word


class MyTables(Ask):
    tables: list[Held] = Field(max_length=200)


class Summary(Answer):
    game: str
    status: Status
    seat: int | None
    seats: list[Seat]
    waiting: list[int]
    my_turn: bool
    my_answer: bool
    """Whether a request waits for this viewer."""
    paused: bool
    result: Result | None
    rematch: str | None
    created: float


class Found(Answer):
    id: str
    table: Summary | None
    error: str | None
    """`unauthorized` when the table is gone or the token has ended; `table-damaged` when it cannot be read."""
    message: str | None


class Summaries(Answer):
    tables: list[Found]
    """In the order asked."""


class GameEntry(Answer):
    id: str
    title: str
    summary: str
    edition: str
    player_counts: list[int]
    default_players: int
    seat_names: dict[str, list[str]]
    """By player count, with the default options."""
    sides: dict[str, list[str | None]]
    """By player count. Null for a seat that plays for itself."""
    default_options: dict[str, GameData]
    """By player count."""
    options_schema: dict[str, Any]
    """JSON Schema. A list marked `x-first-seat` has an entry for each seat from that one on."""


class LevelEntry(Answer):
    bot: str
    """The bot for each seat that plays against the person."""
    name: str
    about: str


class Catalogue(Answer):
    version: str
    compiled: bool
    games: list[GameEntry]
    bots: list[str]
    """The built-in ones from the weakest, then the levels, then any plug-ins."""
    default_bot: str
    levels: list[LevelEntry]
    """Easiest first."""
    teammate: str
    """The bot for the person's own side, at any level."""
    loopback_only: bool
    share_url: str | None
    """Where friends reach this server; null when they cannot."""
    key_needed: bool
    """Whether making a table needs the server's key, as the bearer token."""
    now: float
    """The server's clock, against which to read deadlines."""


class Link(Ask):
    text: str = Field(min_length=1, max_length=1000)


class QrCode(Answer):
    size: int
    """The side of the square, margin included, for `viewBox="0 0 size size"`."""
    path: str
    """The dark modules, as the `d` of one filled SVG path."""
