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
from odyssey.server.tables import keys, levels
from odyssey.server.tables.absence import known_bot
from odyssey.server.tables.document import Document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Seat, Viewer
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


def join(draft: Draft, digest: str, mint: keys.Mint, name: str | None, wanted: int | None) -> None:
    """Take a seat, with keys from `mint`."""
    document = draft.document
    viewer = document.identify(digest)
    if viewer.offered_seat is None:
        number = _sit_in_lobby(draft, viewer, wanted)
        draft.seats[number].token = mint.digest(0)
    elif draft.seats[viewer.offered_seat].invite == digest:
        number = viewer.offered_seat
        keys.redeem(document, number, mint)
    else:
        raise conflict("not-agreed", "This link will work once the other players have agreed to it.")
    seat = draft.seats[number]
    for held in document.seats_of(seat.holder) if viewer.offered_seat is not None else [number]:
        draft.seats[held].name = clean_name(name) or draft.seats[held].name
        if document.status == "playing" and not draft.seats[held].resigned:
            draft.seats[held].bot = None
    if document.status == "playing":
        draft.drop_requests(lambda asked: asked.kind == "replace" and document.person_at(asked.seat) == seat.holder)
        draft.notice("joined", f"{seat.label} sat down.", number)


def _sit_in_lobby(draft: Draft, viewer: Viewer, wanted: int | None) -> int:
    document = draft.document
    if document.status != "lobby":
        raise conflict("started", "The game has started, so this link can only watch it.")
    if viewer.role == "watcher":
        raise forbidden("This link is for watching only.")
    number = free_seat(draft, wanted)
    seat = draft.seats[number]
    if viewer.seat is not None:
        seat.holder, seat.name = viewer.person, draft.seats[viewer.seat].name
    elif viewer.role == "host":
        seat.holder = document.host_holder = document.host_holder or document.new_person()
    else:
        seat.holder = document.new_person()
    return number


def free_seat(draft: Draft, wanted: int | None) -> int:
    if wanted is None:
        wanted = next((number for number, seat in enumerate(draft.seats) if seat.is_free), None)
        if wanted is None:
            raise conflict("table-full", "Every seat is taken.")
    elif not draft.document.seat_at(wanted).is_free:
        raise conflict("seat-taken", "That seat is taken.")
    return wanted


def rematch(draft: Draft, viewer: Viewer, level: str | None = None) -> None:
    """Make the next table. Everyone keeps their keys, and moves on one seat unless a new level is asked for."""
    old = draft.document
    if level is not None and sum(seat.is_for_person for seat in old.seats) != 1:
        raise conflict("not-alone", "Only someone who plays alone against bots can ask for a rematch at a level.")
    shift = 1 if level is None else 0
    draft.drop_requests(lambda asked: True)
    draft.follower = found_table(draft.setup, old.settings).draft
    new = draft.follower.document
    for field in ("host", "host_holder", "watch", "invite", "ended", "creator_holds_all_seats"):
        setattr(new, field, getattr(old, field))
    asker = old.person_at(viewer.seat)
    for number, person in old.persons.items():
        new.persons[number] = person.model_copy(update={"arrived": number == asker}, deep=True)
    for number, seat in enumerate(new.seats):
        was = old.seats[number - shift]
        for field in ("name", "holder", "token", "invite", "stand_in_may_talk"):
            setattr(seat, field, getattr(was, field))
        seat.bot = was.bot if was.holder is None else None
    new.level = levels.level_of(draft) if level is None else levels.known_level(level)
    for number, seat in enumerate(new.seats):
        if new.level is None or seat.is_for_person:
            continue
        # The sides may have changed. A bot that was picked for its seat moves on as it is.
        if level is not None or seat.bot == levels.bot_at(draft, number - shift, new.level):
            seat.bot = levels.bot_at(draft.follower, number, new.level)
    start(draft.follower)
    old.rematch, new.previous = draft.follower.table.id, draft.table.id
