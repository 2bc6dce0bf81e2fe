"""All that a bot is given."""

from typing import final

from odyssey.core.json_types import Json


@final
class Observation:
    """One seat's view, events and legal actions, with no path to the state.

    The events are shared with that seat's other observations: read them, and do not change them.
    """

    def __init__(self, seat: int, view: Json, events: list[Json], legal_actions: list[int]) -> None:
        self.seat = seat
        self.view = view
        self.events = events
        self.legal_actions = legal_actions

    def __reduce__(self) -> tuple[object, ...]:
        return Observation, (self.seat, self.view, self.events, self.legal_actions)
