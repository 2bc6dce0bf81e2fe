"""New tables, who sits where, and starting the game."""

import secrets
import time
from dataclasses import dataclass

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.state import State
from odyssey.core.text import NAME_LIMIT, clean_line
from odyssey.records.recording import VERSION, opening
from odyssey.server.refusals import conflict, forbidden
from odyssey.server.schemas.table import TableSettings
from odyssey.server.tables.absence import known_bot
from odyssey.server.tables.consent import seat_at
from odyssey.server.tables.document import Document, Seat, Viewer
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.setups import Setup
from odyssey.server.tables.table import Table
from odyssey.server.tokens import digest_of, new_table_id, new_token


@dataclass
class Founding:
    """A table that is not stored yet, and the tokens that only its creator will be given."""

    draft: Draft
    host_token: str
    watch_token: str


def found_table(setup: Setup, settings: TableSettings | None) -> Founding:
    game = setup.game
    host_token, watch_token = new_token(), new_token()
    document = Document(
        game=game.id,
        created=time.time(),
        settings=settings or TableSettings(),
        options=game.options.model_dump(mode="json"),
        edition=game.edition.name,
        seats=[Seat(title=title) for title in game.seat_names],
        host=digest_of(host_token),
        watch=digest_of(watch_token),
    )
    return Founding(Draft(Table(new_table_id()), document, setup), host_token, watch_token)


def clean_name(name: str | None) -> str | None:
    return None if name is None else clean_line(name, "The name", NAME_LIMIT)


def fill_seats(draft: Draft, kinds: list[str], people: tuple[str, ...]) -> list[str]:
    """Seat each `bot:NAME`, and return the kinds in their true spelling."""
    spelled = [kind.strip().lower() for kind in kinds]
    for seat, kind in zip(draft.seats, spelled, strict=True):
        word, colon, bot = kind.partition(":")
        if word.strip() == "bot":
            seat.bot = known_bot(bot if colon else None)
        elif kind not in people:
            raise InvalidInput(f"A seat is {', '.join(people)} or bot:NAME, not {quoted(kind)}.")
    return spelled


def issue_token(seat: Seat) -> str:
    """Any earlier token or invitation for the seat ends."""
    token = new_token()
    seat.token, seat.invite = digest_of(token), None
    return token


def issue_invite(seat: Seat) -> str:
    invite = new_token()
    seat.invite = digest_of(invite)
    return invite


def start(draft: Draft) -> None:
    start_from(draft, draft.game.new_state(seed=secrets.randbits(128)))


def start_from(draft: Draft, state: State) -> None:
    document = draft.document
    document.status = "playing"
    document.bot_seed = secrets.token_hex(16)
    document.rules_version = draft.game.rules_version
    document.record_version = VERSION
    draft.entries.append({"start": opening(state)})
    draft.anchored = True
    draft.move_to(state)


def join(draft: Draft, viewer: Viewer, name: str | None, wanted: int | None) -> tuple[int, str]:
    """Take a seat, and return it with its token."""
    document = draft.document
    if viewer.offered_seat is not None:
        number = viewer.offered_seat
    elif document.status != "lobby":
        raise conflict("started", "The game has started, so this link can only watch it.")
    elif viewer.role == "watcher":
        raise forbidden("This link is for watching only.")
    else:
        number = open_seat(draft, wanted)
    seat = draft.seats[number]
    if viewer.seat is not None:
        seat.holder, seat.name = draft.seats[viewer.seat].holder, draft.seats[viewer.seat].name
    elif viewer.role == "host":
        seat.holder = document.host_holder = document.host_holder or document.new_holder()
    else:
        seat.holder = seat.holder or document.new_holder()
    seat.name = clean_name(name) or seat.name
    if document.status == "playing":
        seat.bot = None
        draft.notice("joined", f"{seat.label} sat down.", number)
    return number, issue_token(seat)


def open_seat(draft: Draft, wanted: int | None) -> int:
    if wanted is None:
        wanted = next((number for number, seat in enumerate(draft.seats) if seat.is_open), None)
        if wanted is None:
            raise conflict("table-full", "Every seat is taken.")
    elif not seat_at(draft, wanted).is_open:
        raise conflict("seat-taken", "That seat is taken.")
    return wanted


def rematch(draft: Draft) -> str:
    """The id of the next table, made if there is none yet. Everyone moves on one seat, and keeps their token."""
    old = draft.document
    if old.status != "finished":
        raise conflict("not-finished", "A rematch can start once this game is over.")
    if old.rematch is None:
        draft.follower = found_table(draft.setup, old.settings).draft
        new = draft.follower.document
        for field in ("people", "host", "host_holder", "watch", "invite", "creator_holds_all_seats"):
            setattr(new, field, getattr(old, field))
        for number, seat in enumerate(new.seats):
            was = old.seats[number - 1]
            seat.name, seat.holder, seat.token, seat.invite = was.name, was.holder, was.token, was.invite
            seat.bot = was.bot if was.token is None else None
        start(draft.follower)
        old.rematch = draft.follower.table.id
    return old.rematch
