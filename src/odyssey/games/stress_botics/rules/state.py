"""A game of Stress Botics in progress: the table, answering the calls that every game answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from odyssey.core.errors import IllegalAction
from odyssey.core.events import Event
from odyssey.core.game import game_of
from odyssey.core.json_types import Json
from odyssey.core.result import Result

from . import actions as A
from . import flow, programming, saving, scoring, view
from . import steps as S
from . import terms as T
from .notes import Note
from .table import Table

if TYPE_CHECKING:
    from ..game import StressBoticsGame


def _among(number: int, numbers: list[int]) -> bool:
    """Compiled, this is several times quicker than `in`."""
    for one in numbers:  # noqa: SIM110
        if one == number:
            return True
    return False


@final
class StressBoticsState(Table):
    def to_act(self) -> list[int]:
        if not self.pending:
            return []
        step = self.pending[-1]
        if step.kind == S.PROGRAM:
            return [bot.seat for bot in self.bots if not bot.ready]
        return [step.seat]

    def actor(self) -> int:
        if not self.pending:
            return T.NONE
        step = self.pending[-1]
        if step.kind == S.PROGRAM:
            for bot in self.bots:
                if not bot.ready:
                    return bot.seat
        return step.seat

    def choices(self, seat: int) -> list[int]:
        if not self.pending:
            return []
        step = self.pending[-1]
        if step.kind == S.PROGRAM:
            return programming.program_options(self, self.bots[seat])
        if step.seat != seat:
            return []
        if step.kind == S.DISCARD:
            return programming.hand_actions(self.bots[seat], self.box.discard_action)
        return self.legal.copy()

    def allows(self, seat: int, action: int) -> bool:
        if not self.pending:
            return False
        step, bot = self.pending[-1], self.bots[seat]
        if step.kind == S.PROGRAM:
            if bot.ready or action == A.READY:
                return not bot.ready
            return len(bot.program) < bot.program_limit() and _among(action - self.box.program_action, bot.hand)
        if step.kind == S.DISCARD:
            return step.seat == seat and _among(action - self.box.discard_action, bot.hand)
        return step.seat == seat and _among(action, self.legal)

    def play(self, seat: int, action: int) -> None:
        flow.play(self, seat, action)

    def result(self) -> Result | None:
        return scoring.result(self) if self.phase == T.OVER else None

    def copy_table(self) -> StressBoticsState:
        return StressBoticsState(game_of(self), self.box, self.streams, self)

    def position(self) -> Json:
        return saving.position(self)

    def view_for(self, viewer: int) -> Json:
        return view.view(self, viewer)

    def describe(self, note: object) -> Event:
        return self._game().wording.lettered(self.letters).event(cast(Note, note))

    def decision(self, seat: int) -> Json | None:
        return self._game().decision(self, seat)

    def refusal(self, seat: int, action: int) -> IllegalAction:
        return self._game().refusal(self, seat, action)

    def _game(self) -> StressBoticsGame:
        return cast("StressBoticsGame", self.game)

    def new_notes(self) -> list[Note]:
        """What has been logged since this state was copied, not yet in words."""
        return [note for note in self._recent if isinstance(note, Note)]
