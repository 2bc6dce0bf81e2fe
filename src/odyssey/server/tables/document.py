"""All that is stored about a table besides the game itself. A new field needs a default, so that old tables load."""

from typing import Literal

from pydantic import BaseModel

from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.server.refusals import Refusal, damaged, unauthorized
from odyssey.server.schemas.table import ProposalKind, Status, TableSettings
from odyssey.server.tables.people import WHY_ENDED, Ending, Person, Seat, Viewer

_ENDED_KEYS_KEPT = 100


class Proposal(BaseModel):
    id: int = 0
    kind: ProposalKind
    by: int | None
    """The seat that asked, or None for the host."""
    text: str
    waiting: list[int] = []
    """The people who have still to agree."""
    agreed: list[int] = []
    seat: int | None = None
    invite: str | None = None
    expires: float | None = None
    """When a bot takes the seat, if nobody has answered."""


class Document(BaseModel):
    format: Literal[1] = 1
    game: str
    created: float
    changed: float = 0.0
    """No player is told it, since it would give secret moves away."""
    status: Status = "lobby"
    settings: TableSettings
    options: Json
    edition: str
    seats: list[Seat]
    persons: dict[int, Person] = {}
    host: str
    """The digest of the host's key, or nothing while an invitation stands in its place."""
    host_holder: int | None = None
    watch: str
    invite: str | None = None
    """The lobby's link."""
    ended: dict[str, Ending] = {}
    """The latest keys and invitations to end, so that whoever comes with one is told why."""
    creator_holds_all_seats: bool = False
    proposals: list[Proposal] = []
    proposals_made: int = 0
    paused: bool = False
    result: Json | None = None
    previous: str | None = None
    """The table whose rematch this is."""
    rematch: str | None = None
    level: str | None = None
    """Kept for a rematch, since with people on both sides no seat has the level's bot."""
    bot_seed: str = ""
    """Drawn apart from the table's seed, so that no bot can work out a shuffle."""
    record_version: int = 1
    """The record format in which the log's steps are written."""
    rules_version: int = 0
    """At the start of the game."""
    anchor_rules_version: int = 0

    def model_post_init(self, context: object) -> None:
        # Version 0.1.0 numbered people, and stored nothing else about them.
        if not self.persons:
            numbers = [self.host_holder, *(seat.holder for seat in self.seats)]
            self.persons = {number: Person() for number in numbers if number is not None}

    def identify(self, digest: str) -> Viewer:
        """Whose token this is."""
        for number, seat in enumerate(self.seats):
            if seat.token == digest:
                return Viewer("seat", seat=number, person=seat.holder)
            if seat.invite == digest:
                # An unused invitation moves on to the rematch. A key to this table would not open that one.
                return Viewer("invited", offered_seat=number) if self.rematch is None else Viewer("watcher")
        if digest == self.host:
            return Viewer("host")
        if digest == self.watch:
            return Viewer("watcher")
        if digest == self.invite:
            return Viewer("invited" if self.status == "lobby" else "watcher")
        for proposal in self.proposals:
            if proposal.invite == digest:
                return Viewer("invited", offered_seat=proposal.seat)
        if digest in self.ended:
            raise Refusal(401, "unauthorized", WHY_ENDED[self.ended[digest]])
        raise unauthorized()

    def end_key(self, digest: str | None, why: Ending) -> None:
        """Remember why a key or an invitation no longer works."""
        if digest:
            self.ended = dict([*self.ended.items(), (digest, why)][-_ENDED_KEYS_KEPT:])

    def seat_at(self, number: int | None) -> Seat:
        if number is None or number >= len(self.seats):
            raise InvalidInput(f"Name a seat from 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def new_person(self) -> int:
        number = max(self.persons, default=0) + 1
        self.persons[number] = Person()
        return number

    def person_at(self, seat: int | None) -> int | None:
        """Who holds a seat, or with None the host's powers."""
        return self.host_holder if seat is None else self.seats[seat].holder

    def subject_of(self, proposal: Proposal) -> int | None:
        """The person whom a request is about, if it is about one."""
        return self.person_at(proposal.seat) if proposal.kind in ("replace", "reissue") else None

    def seats_of(self, person: int | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if person is not None and seat.holder == person]

    def has_arrived(self, seat: Seat) -> bool:
        return seat.holder is not None and self.persons[seat.holder].arrived

    def holders(self) -> set[int]:
        """The people who hold a seat and have not resigned it."""
        return {seat.holder for seat in self.seats if seat.holder is not None and not seat.resigned}

    def voters(self, besides: int | None) -> set[int]:
        """The other people who are playing a seat themselves. If bots stand in for them all, they are still asked."""
        others = self.holders() - {besides}
        return others & {seat.holder for seat in self.seats if seat.bot is None} or others

    def to_act(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.decision is not None]

    def bots_to_act(self) -> list[int]:
        return [number for number in self.to_act() if self.seats[number].bot is not None]

    def next_deadline(self) -> float | None:
        moments = [*(seat.deadline for seat in self.seats), *(proposal.expires for proposal in self.proposals)]
        return min((moment for moment in moments if moment is not None), default=None)

    def last_active(self) -> float:
        # Version 0.1.0 did not keep `changed`.
        return max(self.changed, self.created, *(seat.asked_at for seat in self.seats))


def read_document(text: str) -> Document:
    try:
        return Document.model_validate_json(text)
    except ValueError:
        raise damaged() from None
