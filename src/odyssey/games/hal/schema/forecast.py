"""What is certain to follow an action, as far as the seat that takes it can tell."""

from typing_extensions import TypedDict

from odyssey.games.hal.schema.events import Happened


class Wait(TypedDict):
    """A decision that is certain to come."""

    step: str
    seats: list[int]


class Forecast(TypedDict):
    events: list[Happened]
    """What will happen, in order. Cards that chance or another hand could decide are left out."""
    waits: list[Wait]
    """The decisions that then come, in order. Only the last can change what follows."""
    hangs_on: int | None
    """A seat whose hidden hand decides what happens after `events`."""
    is_cut_short: bool
    """Whether cards that the seat cannot see decide what an ability does after `events`."""
    hand_limit: int
    """The seat's, afterwards."""
    draw_there: int | None
    """After a move, the cards that the seat could then draw."""
    could_remove: int | None
    """For a card spent on a repair, the most malfunctions that it removes."""
