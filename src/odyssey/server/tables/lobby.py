"""What can change before a game starts."""

import asyncio
from contextlib import suppress

from odyssey.bots.roster import default_bot
from odyssey.core.editions.model import Edition
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.text import as_id
from odyssey.server.refusals import conflict
from odyssey.server.schemas.seating import LobbyChange
from odyssey.server.tables import keys, levels, seating
from odyssey.server.tables.absence import known_bot
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Seat
from odyssey.server.tables.setups import Setup, edition_from, seat_options, setup_of


def require_lobby(draft: Draft) -> None:
    if draft.document.status != "lobby":
        raise conflict("started", "The game has started.")


async def change(draft: Draft, asked: LobbyChange) -> None:
    require_lobby(draft)
    game = draft.game
    players = asked.players or game.players
    moves = _make_room(draft, players)

    def set_up() -> Setup:
        edition = game.edition if asked.edition is None else edition_from(type(game), asked.edition)

        def with_choices(moved: dict[int, int]) -> Setup:
            options = _options_for(game, players, edition, moved) | (asked.options or {})
            return setup_of(type(game)(players, edition, options))

        if moves:
            # The rules may fix the character of the seat that someone has been moved to.
            with suppress(InvalidInput):
                return with_choices(moves)
        if asked.edition is not None:
            # The new edition may lack a character who has been chosen.
            with suppress(InvalidInput):
                return with_choices({})
            kept = {
                name: value for name, value in draft.document.options.items() if name not in seat_options(type(game))
            }
            return setup_of(type(game)(players, edition, kept | (asked.options or {})))
        return with_choices({})

    _use(draft, await asyncio.to_thread(set_up))
    draft.document.settings = asked.settings or draft.document.settings


async def pick(draft: Draft, seat: int, option: str, value: str) -> None:
    """Choose a seat's own entry in an option. If a bot or an empty seat has that value, the two swap."""
    require_lobby(draft)
    game = draft.game
    first = seat_options(type(game)).get(option)
    if first is None or seat < first:
        raise InvalidInput(f"Your seat has no {quoted(option)} to choose.")
    values = list(draft.document.options[option])
    value = as_id(value)
    if value in values and (other := values.index(value) + first) != seat:
        if draft.seats[other].holder not in (None, draft.seats[seat].holder):
            raise conflict("taken", f"{draft.seats[other].label} has chosen that.")
        values[other - first] = values[seat - first]
    values[seat - first] = value
    options = draft.document.options | {option: values}
    _use(draft, await asyncio.to_thread(lambda: setup_of(type(game)(game.players, game.edition, options))))


def fill(draft: Draft, number: int, bot: str | None) -> None:
    require_lobby(draft)
    draft.document.seat_at(number)
    keys.vacate(draft.document, number, "removed")
    draft.seats[number].bot = None if bot is None else known_bot(bot)


def leave(draft: Draft, number: int) -> None:
    require_lobby(draft)
    keys.vacate(draft.document, number, "left")


def move(draft: Draft, number: int, wanted: int) -> None:
    require_lobby(draft)
    if wanted != number:
        seats = draft.seats
        seating.free_seat(draft, wanted)
        seats[number], seats[wanted] = seats[wanted], seats[number]
        _name_seats(draft)


def rename(draft: Draft, number: int, name: str) -> None:
    require_lobby(draft)
    for seat in draft.seats:
        if seat.holder == draft.seats[number].holder:
            seat.name = seating.clean_name(name)


def start(draft: Draft, level: str | None = None) -> None:
    if draft.document.status == "lobby":
        level = draft.document.level = None if level is None else levels.known_level(level)
        for number, seat in enumerate(draft.seats):
            if seat.is_free:
                seat.bot = default_bot() if level is None else levels.bot_at(draft, number, level)
        seating.start(draft)


def _make_room(draft: Draft, players: int) -> dict[int, int]:
    """Move people out of the seats that are to go, and return where each went. The last seats are most like theirs."""
    seats, moves = draft.seats, {}
    spare = [number for number, seat in enumerate(seats[:players]) if not seat.is_for_person]
    for number in reversed(range(players, len(seats))):
        if seats[number].is_for_person:
            if not spare:
                raise conflict("table-full", f"More than {players} people are seated.")
            moves[number] = spare.pop()
            seats[moves[number]] = seats[number]
    return moves


def _options_for(game: Game, players: int, edition: Edition, moves: dict[int, int]) -> Json:
    """The present options, with each list of one value a seat cut or filled to a number of players."""
    options = game.options.model_dump(mode="json")
    lists = seat_options(type(game))
    if lists and players != game.players:
        usual = type(game)(players, edition, {}).options.model_dump(mode="json")
        for name, first in lists.items():
            for was, now in moves.items():
                if now >= first:  # A chosen character goes along with its player.
                    options[name][now - first] = options[name][was - first]
            spare = [value for value in usual[name] if value not in options[name]]
            options[name] = [*options[name], *spare][: players - first]
    return options


def _use(draft: Draft, setup: Setup) -> None:
    game, seats = setup.game, draft.seats
    seats.extend(Seat(title="") for _ in range(game.players - len(seats)))
    del seats[game.players :]
    draft.setup = setup
    draft.document.options = game.options.model_dump(mode="json")
    draft.document.edition = game.edition.name
    _name_seats(draft)


def _name_seats(draft: Draft) -> None:
    for seat, title in zip(draft.seats, draft.game.seat_names, strict=True):
        seat.title = title
