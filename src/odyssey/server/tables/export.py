"""A finished table as a saved game. It needs only what is stored, and runs no rules."""

from odyssey._version import __version__
from odyssey.core.json_types import Json
from odyssey.records.reading import MIGRATIONS
from odyssey.records.recording import FORMAT, VERSION
from odyssey.server.encoding import decode
from odyssey.server.storage.queries import Stored
from odyssey.server.tables.document import Document
from odyssey.server.tables.people import Seat


def record_of(stored: Stored, setup_body: str) -> Json:
    document = Document.model_validate_json(stored.document)
    first, *later = map(decode, stored.entries)
    record = {
        "format": FORMAT,
        "version": document.record_version,
        "written_by": __version__,
        "rules_version": document.rules_version,
        **decode(setup_body),
        "seats": [{"name": seat.label, "kind": _kind(seat)} for seat in document.seats],
        "result": document.result,
        "start": first["start"],
        "steps": [_step(entry, document.seats) for entry in later],
        "end": decode(stored.snapshot or ""),
    }
    for past in range(document.record_version, VERSION):
        record = MIGRATIONS[past](record)
    return record


def _step(entry: Json, seats: list[Seat]) -> Json:
    """Version 0.1.0 did not mark a move that a bot made in a person's seat."""
    step: Json = entry["step"]
    by_stand_in = entry.get("person") is False and _kind(seats[step["seat"]]) == "human"
    return step | {"stand_in": True} if by_stand_in else step


def _kind(seat: Seat) -> str:
    return "human" if seat.holder is not None or seat.bot is None else f"bot:{seat.bot}"
