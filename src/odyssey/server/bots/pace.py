"""How long a bot may think, and when its step is shown.

Both rest on public facts and the server's load alone: never on how many choices the bot had, how long it really
thought, or how many secret steps it took on the way.
"""

from dataclasses import dataclass
from math import ceil

from odyssey.bots.roster import thinking_seconds
from odyssey.core.state import State
from odyssey.server.schemas.table import Pace
from odyssey.server.tables.document import Document

PAUSES: dict[Pace, float] = {"fast": 0.3, "normal": 1.0, "slow": 2.5}
"""Times the server's own pace. A fast table's bots also think that much less."""

_LATER_STEP = 0.5
_FORCED_STEP = 0.3
_LATER_THINKING = 0.4
_THINKING_TOGETHER = 1.5
_SLACK = 0.1
"""Seconds allowed for all that is not searching: the trips to the worker, and storing a secret step."""
_SLACK_TOGETHER = 0.3
_LATE_BEAT = 0.25
_LEAST_SECRET_THINKING = 0.01


@dataclass(frozen=True)
class Timing:
    """For one step that the table will see, and any secret steps that lead up to it."""

    pause: float
    """From when the seat was asked. 0 on a server whose bots move at once."""
    thinking: float
    """On a quiet server."""
    together: bool
    """Whether several seats are choosing at once, which is when there are runs of secret steps."""

    def time_for_next(self, allowed: float, spent: float, steps_taken: int) -> float:
        """A run of secret steps shares one allowance, each taking half of what is left, so any number of them fits."""
        if steps_taken == 0 and not self.together:
            return allowed
        return max((allowed - spent) / 2, _LEAST_SECRET_THINKING)

    def shown_after(self, allowed: float, spent: float) -> float:
        """Seconds from the start of the thinking. One that overruns is shown on a coarse beat."""
        if self.pause == 0:
            return 0.0
        usual = allowed + (_SLACK_TOGETHER if self.together else _SLACK)
        return usual + _LATE_BEAT * ceil(max(0.0, spent - usual) / _LATE_BEAT)


def timing_of(server_pace: float, document: Document, state: State, number: int) -> Timing:
    seat, pace = document.seats[number], document.settings.pace
    # The others may have finished already.
    together = len(state.to_act()) > 1 or sum(other.asked_at == seat.asked_at for other in document.seats) > 1
    thinking = thinking_seconds(seat.bot or "") * min(1.0, PAUSES[pace]) * (_THINKING_TOGETHER if together else 1)
    pause = server_pace * PAUSES[pace]
    if pause == 0:
        return Timing(0.0, thinking, together)
    if len(state.legal_actions(number)) == 1 and (state.decision(number) or {}).get("forced"):
        return Timing(pause * _FORCED_STEP, 0.0, False)
    if not seat.first_step:
        pause, thinking = pause * _LATER_STEP, thinking * _LATER_THINKING
    # Under load it thinks less, and the table keeps its rhythm.
    return Timing(max(pause, thinking + _SLACK), thinking, together)


def is_secret(state: State, number: int, action: int) -> bool:
    """Whether the table would see nothing of this move. Pausing for such moves would let others count them."""
    trial = state.clone()
    trial.apply(number, action)
    return trial.to_act() == state.to_act() and all(event.public is None for event in trial.history())
