"""All that is stored about a table besides the game itself. A new field needs a default, so that old tables load."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from odyssey.core.json_types import Json
from odyssey.server.refusals import unauthorized
from odyssey.server.schemas.table import ProposalKind, Role, Status, TableSettings


class Seat(BaseModel):
    title: str
    name: str | None = None
    holder: int | None = None
    """Which person. One person may hold several seats."""
    token: str | None = None
    """A digest, as every stored token and invitation is."""
    invite: str | None = None
    bot: str | None = None
    votes_until: float = 0.0
    """Its holder is still asked until then, if one person alone gave the seat to a bot."""
    resigned: bool = False
    decision: int | None = None
    """The id of the decision that it faces."""
    decisions: int = 0
    """How many it has been given."""
    deadline: float | None = None
    asked_at: float = 0.0
    """When the table last saw it act, or saw its turn begin. A bot's pace counts from here."""
    first_step: bool = True
    """Whether nobody has seen it act yet in this turn."""

    @property
    def label(self) -> str:
        return self.title if self.name is None else f"{self.name} ({self.title})"

    @property
    def is_open(self) -> bool:
        return self.token is None and (self.bot is None or self.invite is not None)

    @property
    def played_by_person(self) -> bool:
        return self.token is not None and self.bot is None


class Proposal(BaseModel):
    id: int
    kind: ProposalKind
    by: int | None
    text: str
    waiting: list[int]
    """The holders who have still to agree."""
    agreed: list[int] = []
    seat: int | None = None
    invite: str | None = None


class Viewer(NamedTuple):
    role: Role
    seat: int | None = None
    offered_seat: int | None = None


class Document(BaseModel):
    format: Literal[1] = 1
    game: str
    created: float
    status: Status = "lobby"
    settings: TableSettings
    options: Json
    edition: str
    seats: list[Seat]
    people: int = 0
    """How many holders have been numbered."""
    host: str
    host_holder: int | None = None
    watch: str
    invite: str | None = None
    creator_holds_all_seats: bool = False
    proposals: list[Proposal] = []
    proposals_made: int = 0
    result: Json | None = None
    rematch: str | None = None
    bot_seed: str = ""
    """Drawn apart from the table's seed, so that no bot can work out a shuffle."""
    record_version: int = 1
    """The record format in which the log's steps are written."""
    rules_version: int = 0
    """At the start of the game."""
    anchor_rules_version: int = 0

    def identify(self, digest: str) -> Viewer:
        """Whose token this is."""
        for number, seat in enumerate(self.seats):
            if seat.token == digest:
                return Viewer("seat", seat=number)
            if seat.invite == digest:
                # An unused invitation moves on to the rematch. A token for this table would not open that one.
                return Viewer("invited", offered_seat=number) if self.rematch is None else Viewer("watcher")
        if digest == self.host:
            return Viewer("host")
        if digest == self.watch:
            return Viewer("watcher")
        if digest == self.invite:
            return Viewer("invited" if self.status == "lobby" else "watcher")
        raise unauthorized()

    def new_holder(self) -> int:
        self.people += 1
        return self.people

    def holders(self) -> set[int]:
        """The people who hold a seat and have not resigned it."""
        return {seat.holder for seat in self.seats if seat.token and not seat.resigned and seat.holder is not None}

    def voters(self, now: float) -> set[int]:
        """The people who are playing a seat themselves, or were until one person lately gave it to a bot."""
        return self.holders() & {seat.holder for seat in self.seats if seat.bot is None or now < seat.votes_until}

    def to_act(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.decision is not None]

    def bots_to_act(self) -> list[int]:
        return [number for number in self.to_act() if self.seats[number].bot is not None]

    def next_deadline(self) -> float | None:
        return min((seat.deadline for seat in self.seats if seat.deadline is not None), default=None)
