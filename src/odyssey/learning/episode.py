"""One game as a learner meets it: one seat decides at a time, claims may be actions, and it is cut off at a limit."""

from __future__ import annotations

from typing import Final, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from odyssey.bots.conversation import LINES_AT_A_TIME
from odyssey.core.errors import IllegalAction, NoSuchAction
from odyssey.core.events import Event
from odyssey.core.result import Result
from odyssey.core.state import State, whole_number
from odyssey.core.tensors.encoder import Encoder
from odyssey.core.tensors.sheet import Sheet

DECISION_LIMIT: Final = 10_000
"""An episode is cut off here, or at the game's turn limit, whichever comes first."""
NOBODY: Final = -1


def rewards_for(result: Result | None, players: int) -> list[float]:
    """1 for each winner and -1 for the rest; 0 for all in a game that has not ended."""
    return [0.0] * players if result is None else [1.0 if seat in result.winners else -1.0 for seat in range(players)]


@final
class Episode:
    def __init__(self, encoder: Encoder, state: State, decisions: i64 = 0, lines: i64 = 0) -> None:
        self.encoder: Final = encoder
        self.state: Final = state
        self.decisions = decisions
        self.lines = lines
        """The claims made so far at this decision."""
        self.seat: i64 = NOBODY
        """Who decides, or NOBODY once the episode has ended or been cut off."""
        self._remembered = [encoder.blank_memory() for _ in range(state.players)]
        self._notes_read: i64 = 0
        self._find_who_decides()

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.encoder, self.state, int(self.decisions), int(self.lines))

    def __deepcopy__(self, memo: object) -> Episode:
        twin = Episode(self.encoder, self.state.clone(), self.decisions, self.lines)
        twin._remembered = [bytearray(remembered) for remembered in self._remembered]
        twin._notes_read = self._notes_read
        return twin

    def go_unwatched(self) -> None:
        """Nobody will ask for its events, so it need keep none unless its tensors remember them."""
        self.state.recording = self.encoder.remembers()

    # Acting

    def legal(self, seat: i64) -> list[int]:
        """Empty for any seat but the one that decides."""
        if seat != self.seat or seat == NOBODY:
            return []
        legal = self.state.choices(seat)
        if self._may_claim():
            legal.extend(range(self.encoder.moves, self.encoder.action_count()))
        return legal

    def allows(self, action: int) -> bool:
        if action < int(self.encoder.moves):
            return self.state.allows(self.seat, action)
        return action < int(self.encoder.action_count()) and self._may_claim()

    def refusal(self, action: int) -> IllegalAction:
        count: int = self.encoder.action_count()
        if not 0 <= action < count:
            return NoSuchAction("0.0", f"There is no action {action}: the actions are 0 to {count - 1}.")
        if action < self.encoder.moves:
            return self.state.refusal(self.seat, action)
        if self.lines == LINES_AT_A_TIME:
            return IllegalAction("0.0", f"A seat makes at most {LINES_AT_A_TIME} claims before it acts.")
        return self.state.talk_refusal(self.seat) or IllegalAction("0.0", "This seat has no claims to make.")

    def play(self, action: i64) -> None:
        """Take an action that is known to be legal."""
        if action < self.encoder.moves:
            self.state.play(self.seat, action)
            self.lines = 0
        else:
            self.encoder.say(self.state, self.seat, action - self.encoder.moves)
            self.lines += 1
        self.decisions += 1
        self._find_who_decides()

    def apply(self, action: object) -> None:
        """Take an action, or raise IllegalAction and change nothing."""
        number = whole_number(action, "An action")
        if self.seat == NOBODY:
            raise IllegalAction("0.0", "The episode is over.")
        if not self.allows(number):
            raise self.refusal(number)
        self.play(number)

    def rewards(self) -> list[float]:
        return rewards_for(self.state.result(), self.state.players)

    def _may_claim(self) -> bool:
        return self.encoder.talk and self.lines < LINES_AT_A_TIME and self.encoder.may_claim(self.state, self.seat)

    def _find_who_decides(self) -> None:
        is_cut_off = self.decisions >= DECISION_LIMIT or self.state.turns >= self.encoder.turn_limit
        self.seat = NOBODY if is_cut_off else self.state.actor()

    # Seeing

    def write(self, sheet: Sheet, seat: i64) -> None:
        """Fill the tensor in hand with what the seat knows."""
        self.encoder.fill(sheet, self.state, seat)
        if self.encoder.remembers():
            self._catch_up()
            sheet.end_with(self._remembered[seat])

    def write_mask(self, masks: bytearray, start: i64, seat: i64) -> None:
        if seat != self.seat:
            return
        for action in self.state.choices(seat):
            masks[start + i64(action)] = 1
        if self._may_claim():
            masks[start + self.encoder.moves : start + self.encoder.action_count()] = b"\1" * len(self.encoder.sayings)

    def mask(self, seat: i64) -> NDArray[np.int8]:
        mask = bytearray(self.encoder.action_count())
        self.write_mask(mask, 0, seat)
        return np.frombuffer(mask, np.int8)

    def sheet(self, seat: i64) -> Sheet:
        sheet = Sheet(self.encoder.layout, 1)
        self.write(sheet, seat)
        return sheet

    def observation(self, seat: i64) -> dict[str, object]:
        """As Gymnasium and PettingZoo give it."""
        return {"observation": self.sheet(seat).floats(), "action_mask": self.mask(seat)}

    def _catch_up(self) -> None:
        encoder, state = self.encoder, self.state
        if self._notes_read == state.log_length():
            return
        for note in state.notes_from(self._notes_read):
            by_seat = encoder.marks_by_seat(note) if isinstance(note, Event) else encoder.marks_of_note(state, note)
            for seat in range(len(by_seat)):
                for mark in by_seat[seat]:
                    mark.make(self._remembered[seat], encoder.layout.most)
        self._notes_read = state.log_length()
