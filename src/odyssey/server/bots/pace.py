"""When a bot's move is shown. It rests on public facts alone, never on how many choices the bot had."""

from odyssey.bots.roster import thinking_seconds
from odyssey.core.state import State
from odyssey.server.tables.document import Seat

_LATER_STEP = 0.5
_FORCED_STEP = 0.3
_THINKING_MARGIN = 1.15
_LATER_THINKING = 0.4


def time_to_think(pace: float, seat: Seat) -> float:
    """Less on the later steps of a turn, since the table waits out that time whether or not the bot needs it."""
    return thinking_seconds(seat.bot or "") * (1 if seat.first_step or pace == 0 else _LATER_THINKING)


def pause_for(pace: float, seat: Seat, state: State, number: int) -> float:
    """Seconds from when the seat was asked until its move. It outlasts the thinking, which would show otherwise."""
    if pace == 0:
        return 0.0
    if len(state.legal_actions(number)) == 1 and (state.decision(number) or {}).get("forced"):
        return pace * _FORCED_STEP
    return max(pace if seat.first_step else pace * _LATER_STEP, time_to_think(pace, seat) * _THINKING_MARGIN)


def is_secret(state: State, number: int, action: int) -> bool:
    """Whether the table would see nothing of this move. Pausing for such moves would let others count them."""
    trial = state.clone()
    trial.apply(number, action)
    return trial.to_act() == state.to_act() and all(event.public is None for event in trial.history())
