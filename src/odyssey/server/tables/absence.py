"""Keeping a game alive when someone is away: stand-in bots, clocks and resigning."""

from odyssey.bots.roster import bot_names, default_bot, plugins
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.result import Result
from odyssey.core.text import as_id
from odyssey.server.refusals import conflict
from odyssey.server.schemas.table import Resigning
from odyssey.server.tables.document import Document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Seat

STAND_IN = "steady"
"""Not the strongest bot, or running out of time would be a way to have it make your moves."""
_LEAST_PATIENCE = 5 * 60
_MOST_PATIENCE = 24 * 3600


def known_bot(name: str | None) -> str:
    if name is None:
        return default_bot()
    if as_id(name) not in bot_names() and as_id(name) not in plugins():
        raise InvalidInput(f"There is no bot {quoted(name)}. The bots are {', '.join([*bot_names(), *plugins()])}.")
    return as_id(name)


def require_unresigned(draft: Draft, number: int) -> None:
    draft.playing()
    if draft.seats[number].resigned:
        raise conflict("resigned", "You have resigned from this game.")


def hand_to_bot(draft: Draft, number: int, bot: str) -> None:
    require_unresigned(draft, number)
    if draft.seats[number].bot is None:
        draft.notice("stand-in", f"{draft.seats[number].label} handed the seat to a bot.", number)
    _stand_in(draft, number, bot, chosen=True)


def replace(draft: Draft, number: int) -> None:
    _stand_in(draft, number, STAND_IN, chosen=False)
    draft.notice("stand-in", f"A bot plays {draft.seats[number].label} until they are back.", number)


def take_seat_back(draft: Draft, number: int) -> None:
    require_unresigned(draft, number)
    seat = draft.seats[number]
    if seat.bot is not None:
        seat.bot = None
        draft.notice("back", f"{seat.label} took the seat back.", number)


def run_clocks(draft: Draft) -> None:
    for number, seat in enumerate(draft.seats):
        if seat.deadline is not None and seat.deadline <= draft.now:
            _stand_in(draft, number, STAND_IN, chosen=False)
            draft.notice("clock", f"{seat.label} ran out of time. A bot plays the seat until they are back.", number)


def patience(draft: Draft, seat: Seat) -> float:
    """How long an unanswered request for a stand-in waits: minutes in an evening's game, and a day in a slow one.

    Where the seat's clock is running, the draft then puts the request off until that runs out.
    """
    document = draft.document
    clock = document.settings.clock
    if document.paused:
        return max(_MOST_PATIENCE, seat.time_left or clock or 0)
    if not document.has_arrived(seat) or (clock is not None and seat.deadline is None):
        return _MOST_PATIENCE
    return min(max((draft.now - document.created) / 10, _LEAST_PATIENCE), _MOST_PATIENCE)


def set_paused(draft: Draft, paused: bool) -> None:
    draft.document.paused = paused
    if paused:
        draft.put_off_stand_ins(lambda seat: draft.now + _MOST_PATIENCE)
    draft.notice("paused" if paused else "resumed", "The clock is paused." if paused else "The clock is running again.")


def resigning(document: Document, number: int) -> Resigning:
    """With two players the other wins. With more, a bot plays on for as long as any person is left."""
    if len(document.seats) == 2:
        return "loses"
    others = (seat for place, seat in enumerate(document.seats) if place != number)
    return "bot-plays-on" if any(seat.is_for_person and not seat.resigned for seat in others) else "ends"


def resign(draft: Draft, number: int) -> None:
    seat = draft.seats[number]
    if seat.resigned:
        return
    draft.playing()
    seat.resigned = True
    text = f"{seat.label} resigned."
    match resigning(draft.document, number):
        case "loses":
            draft.finish(Result([1 - number], [number, 1 - number], "resigned", text))
        case "ends":
            draft.finish(Result([], [0] * len(draft.seats), "resigned", text))
        case "bot-plays-on":
            _stand_in(draft, number, seat.bot or STAND_IN, chosen=True)
            draft.drop_requests(lambda asked: asked.by == number and asked.kind != "reissue")
            text += " A bot plays the seat from here."
    draft.notice("resigned", text, number)


def _stand_in(draft: Draft, number: int, bot: str, chosen: bool) -> None:
    seat = draft.seats[number]
    seat.bot, seat.bot_chosen = bot, chosen
    draft.drop_requests(lambda asked: asked.kind == "replace" and asked.seat == number)
