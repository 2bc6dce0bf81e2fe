"""A change to a table in the making. Nobody sees it until it is stored, and a refusal just drops it."""

import time
from collections.abc import Callable, Collection

from odyssey.core.events import Event
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.result import Result
from odyssey.core.state import State
from odyssey.records.recording import notice_step
from odyssey.server.encoding import as_text
from odyssey.server.refusals import conflict
from odyssey.server.storage.queries import Write
from odyssey.server.tables.document import Document, Proposal
from odyssey.server.tables.people import Seat
from odyssey.server.tables.setups import Setup
from odyssey.server.tables.table import Table

LEASE_SECONDS = 3.0
"""How long the process that holds a table's bots may be silent before another takes them over."""
_IDS_A_DECISION = 100


class Draft:
    def __init__(self, table: Table, document: Document, setup: Setup) -> None:
        self.table = table
        self.document = document
        self.before = table.document if table.version else None
        """The document that this one follows."""
        self.setup = setup
        self.now = time.time()
        self.entries: list[Json] = []
        self.state: State | None = None
        """The game after this change, if the change moved it."""
        self.snapshot: Json = {}
        self.anchored = False
        """Whether no undo may go back past this change."""
        self.log_is_full = False
        """Notices are then left out, all but the game's last, so that a table can still be run and ended."""
        self.is_housekeeping = False
        """Such a change does not put off the table's expiry."""
        self.follower: Draft | None = None

    @classmethod
    def of(cls, table: Table) -> "Draft":
        return cls(table, Document.model_validate_json(table.document_text), table.setup)

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def seats(self) -> list[Seat]:
        return self.document.seats

    def playing(self) -> State:
        """The stored game, which must be under way. Clone it before changing it."""
        if self.document.status == "lobby":
            raise conflict("not-started", "The game has not started yet.")
        if self.document.status == "finished" or self.table.state is None:
            raise conflict("game-over", "The game is over.")
        return self.table.state

    def notice(self, what: str, text: str, seat: int | None = None) -> None:
        """Tell everyone of something that happened at the table, outside the rules."""
        if not self.log_is_full or what in ("abandoned", "resigned"):
            self.entries.append({"step": notice_step(Event("table", {"what": what, "seat": seat, "text": text}))})

    def drop_requests(self, is_moot: Callable[[Proposal], bool]) -> None:
        for proposal in list(filter(is_moot, self.document.proposals)):
            self.document.proposals.remove(proposal)
            self.document.end_key(proposal.invite, "not-agreed")

    def put_off_stand_ins(self, until: Callable[[Seat], float]) -> None:
        """No unanswered request for a stand-in is carried before this moment for its seat."""
        for proposal in self.document.proposals:
            if proposal.expires is not None and proposal.seat is not None:
                proposal.expires = max(proposal.expires, round(until(self.seats[proposal.seat]), 3))

    def move_to(self, state: State, acted: Collection[int] = (), in_public: bool = True) -> None:
        """Make this the game's state, and ask each seat that now faces a new decision."""
        before = self.table.state
        state.replace_history([])
        self.state, self.snapshot = state, state.snapshot()
        to_act = state.to_act()
        for number, seat in enumerate(self.seats):
            if number not in to_act:
                seat.decision = None
            elif before is None or seat.decision is None or (number in acted and state.turns != before.turns):
                self._ask(number)
                seat.deadline, seat.time_left, seat.asked_at, seat.first_step = None, None, self.now, True
            elif number in acted or before.legal_actions(number) != state.legal_actions(number):
                self._ask(number)
                if in_public:
                    seat.asked_at, seat.first_step = self.now, False
        # A secret move leaves requests open, since their going would give it away.
        self.drop_requests(lambda asked: asked.kind == "undo" and in_public)
        still_awaited = set(to_act).difference(acted if in_public else ())
        self.drop_requests(lambda asked: asked.kind == "replace" and asked.seat not in still_awaited)
        result = state.result()
        if result is not None:
            self.finish(result)

    def finish(self, result: Result) -> None:
        self.document.status = "finished"
        self.document.result = result.to_json()
        self.drop_requests(lambda asked: asked.kind != "reissue")
        for seat in self.seats:
            seat.decision = None

    def abandon(self, text: str) -> None:
        self.notice("abandoned", text)
        self.finish(Result([], [0] * len(self.seats), "abandoned", text))

    def as_write(self) -> Write | None:
        """What to store, or None if nothing has changed."""
        table, document = self.table, self.document
        self._wind_clocks()
        if self.anchored:
            document.anchor_rules_version = self.game.rules_version
        is_new = table.version == 0
        new_setup = is_new or self.setup.key != table.setup.key
        if not new_setup and not self.entries and document.model_dump_json() == table.document_text:
            return None
        if not self.is_housekeeping:
            document.changed = self.now
        snapshot = None if self.state is None else as_text(self.snapshot)
        return Write(
            id=table.id,
            version=table.version + 1,
            setup=self.setup.key,
            document=document.model_dump_json(),
            wake_at=self._wake_at(),
            snapshot=snapshot,
            anchor=snapshot if self.anchored else None,
            first_entry=0 if is_new else table.journal.length,
            entries=[as_text(entry) for entry in self.entries],
            setup_body=self.setup.body if new_setup else None,
            old_setup=table.setup.key if new_setup and not is_new else None,
            follower=None if self.follower is None else self.follower.as_write(),
        )

    def adopt(self, write: Write) -> None:
        """Bring the table up to this draft, now that it is stored."""
        table = self.table
        if self.state is not None:
            table.state, table.position = self.state, self.snapshot["position"]
        table.anchor = write.anchor or table.anchor
        table.advance(write.version, self.setup, self.document, write.document, self.entries)

    def _ask(self, number: int) -> None:
        # An id counts only this seat's own decisions, so it says nothing about anyone else's.
        seat = self.seats[number]
        seat.decisions += 1
        seat.decision = seat.decisions * _IDS_A_DECISION + number

    def _wind_clocks(self) -> None:
        document = self.document
        clock = document.settings.clock
        for seat in self.seats:
            if clock is None or seat.decision is None or not seat.played_by_person or not document.has_arrived(seat):
                seat.deadline = seat.time_left = None
            elif document.paused:
                if seat.deadline is not None:
                    seat.time_left, seat.deadline = max(seat.deadline - self.now, 1.0), None
            elif seat.deadline is None:
                seat.deadline, seat.time_left = round(self.now + (seat.time_left or clock), 3), None
        self.put_off_stand_ins(lambda seat: seat.deadline or 0.0)

    def _wake_at(self) -> float | None:
        lease = self.now + LEASE_SECONDS if self.document.bots_to_act() else None
        return min((moment for moment in (lease, self.document.next_deadline()) if moment is not None), default=None)
