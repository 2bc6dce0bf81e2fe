"""Seating bots by level: the level's bot plays against the people, and the teammate plays on a person's side."""

from odyssey.bots.levels import LEVEL_BOTS, TEAMMATE
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.text import as_id
from odyssey.server.tables.draft import Draft


def known_level(name: str) -> str:
    if as_id(name) not in LEVEL_BOTS:
        raise InvalidInput(f"There is no level {quoted(name)}. The levels are {', '.join(LEVEL_BOTS)}.")
    return as_id(name)


def bot_at(draft: Draft, number: int, level: str) -> str:
    sides = draft.game.sides
    theirs = {side for side, seat in zip(sides, draft.seats, strict=True) if seat.is_for_person}
    return TEAMMATE if sides[number] is not None and sides[number] in theirs else level


def level_of(draft: Draft) -> str | None:
    """The one level among the table's own bots, or else the one that it was started at."""
    seated = {seat.bot for seat in draft.seats if not seat.is_for_person and seat.bot in LEVEL_BOTS}
    if not seated:
        return draft.document.level
    return seated.pop() if len(seated) == 1 else None
