"""Seating a table's bots by level."""

from odyssey.bots import levels
from odyssey.bots.levels import LEVEL_BOTS
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.text import as_id
from odyssey.server.tables.draft import Draft


def known_level(name: str) -> str:
    if as_id(name) not in LEVEL_BOTS:
        raise InvalidInput(f"There is no level {quoted(name)}. The levels are {', '.join(LEVEL_BOTS)}.")
    return as_id(name)


def bot_at(draft: Draft, number: int, level: str) -> str:
    people = [place for place, seat in enumerate(draft.seats) if seat.is_for_person]
    return levels.bot_at(level, draft.game.sides, people, number)


def level_of(draft: Draft) -> str | None:
    """The one level among the table's own bots, or else the one that it was started at."""
    seated = {seat.bot for seat in draft.seats if not seat.is_for_person and seat.bot in LEVEL_BOTS}
    if not seated:
        return draft.document.level
    return seated.pop() if len(seated) == 1 else None
