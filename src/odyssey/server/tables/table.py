"""A table as this process last read or wrote it."""

import asyncio
from collections.abc import Iterable

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.server.encoding import decode
from odyssey.server.storage.queries import Stored
from odyssey.server.tables.document import Document
from odyssey.server.tables.journal import Journal
from odyssey.server.tables.listener import Listener
from odyssey.server.tables.people import Viewer
from odyssey.server.tables.setups import Setup


class Table:
    """Only the hall changes it, and only to match what is stored. Version 0 is a table not read yet."""

    setup: Setup
    document: Document
    document_text: str
    journal: Journal

    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        self.state: State | None = None
        """It keeps no events: the journal has them. None in a lobby, or if today's rules cannot load an old ending."""
        self.position: Json = {}
        self.anchor = ""
        self.lock = asyncio.Lock()
        self.users = 0
        """Requests, sockets and bots that are using it, and keep it in memory."""
        self.used_at = 0.0
        self.listeners: set[Listener] = set()
        self.present_here = 0
        """A bit for each seat with a socket open to this process."""
        self.present_elsewhere = 0
        self.rendered: dict[Viewer, bytes] = {}

    @property
    def game(self) -> Game:
        return self.setup.game

    def is_present(self, seat: int) -> bool:
        return bool((self.present_here | self.present_elsewhere) >> seat & 1)

    def catch_up(self, stored: Stored, setup: Setup) -> None:
        """Become the stored version. Raises, and is then not to be used, if that version is damaged."""
        document = Document.model_validate_json(stored.document)
        known = self.journal.length if self.version else 0
        in_lobby = document.status == "lobby"
        if known + len(stored.entries) != stored.entry_count or in_lobby != (stored.snapshot is None):
            raise ValueError("part of the table is missing")
        self.state = None
        if stored.snapshot is not None:
            snapshot = decode(stored.snapshot)
            self.state = _restore(setup, snapshot, document)
            self.position = snapshot["position"]
        self.anchor = stored.anchor or ""
        self.advance(stored.version, setup, document, stored.document, map(decode, stored.entries))

    def advance(self, version: int, setup: Setup, document: Document, text: str, entries: Iterable[Json]) -> None:
        if self.version == 0 or self.journal.length == 0:
            self.journal = Journal(len(document.seats))
        for entry in entries:
            self.journal.add(entry)
        self.setup = setup
        self.document = document
        self.document_text = text
        self.rendered = {}
        self.version = version


def _restore(setup: Setup, snapshot: Json, document: Document) -> State | None:
    try:
        return setup.game.restore(snapshot)
    except ValueError:
        # A finished game still has its events, result and record, whatever the rules have become.
        if document.status == "finished":
            return None
        raise
