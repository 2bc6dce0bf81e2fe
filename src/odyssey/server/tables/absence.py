"""Keeping a game alive when someone is away: stand-in bots, clocks and resigning."""

from odyssey.bots.roster import bot_names, default_bot, plugins
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.result import Result
from odyssey.core.text import as_id
from odyssey.server.refusals import conflict
from odyssey.server.tables.draft import Draft

STAND_IN = "steady"
"""Not the strongest bot, or running out of time would be a way to have it make your moves."""


def known_bot(name: str | None) -> str:
    if name is None:
        return default_bot()
    if as_id(name) not in bot_names() and as_id(name) not in plugins():
        raise InvalidInput(f"There is no bot {quoted(name)}. The bots are {', '.join([*bot_names(), *plugins()])}.")
    return as_id(name)


def hand_to_bot(draft: Draft, number: int, bot: str) -> None:
    draft.playing()
    seat = draft.seats[number]
    if seat.resigned:
        raise conflict("resigned", "You have resigned from this game.")
    if seat.bot is None:
        draft.notice("stand-in", f"{seat.label} handed the seat to a bot.", number)
    seat.bot = bot


def take_seat_back(draft: Draft, number: int) -> None:
    draft.playing()
    seat = draft.seats[number]
    if seat.resigned:
        raise conflict("resigned", "You have resigned from this game.")
    if seat.bot is not None:
        seat.bot, seat.votes_until = None, 0.0
        draft.notice("back", f"{seat.label} took the seat back.", number)


def run_clocks(draft: Draft) -> None:
    for number, seat in enumerate(draft.seats):
        if seat.deadline is not None and seat.deadline <= draft.now:
            seat.bot = STAND_IN
            draft.notice("clock", f"{seat.label} ran out of time. A bot plays the seat until they are back.", number)


def resign(draft: Draft, number: int) -> None:
    """With two players the other wins. With more, a bot plays on for as long as any person is left."""
    seat = draft.seats[number]
    if seat.resigned:
        return
    draft.playing()
    seat.resigned = True
    players = len(draft.seats)
    text = f"{seat.label} resigned."
    if players == 2:
        draft.finish(Result([1 - number], [number, 1 - number], "resigned", text))
    elif all(other.resigned or (other.token is None and other.invite is None) for other in draft.seats):
        draft.finish(Result([], [0] * players, "resigned", text))
    else:
        seat.bot = seat.bot or STAND_IN
        text += " A bot plays the seat from here."
    draft.notice("resigned", text, number)
