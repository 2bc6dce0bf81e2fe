"""What a game gives a learner. Its `tensor` folder has a subclass of Encoder, under the name `encoder`."""

from __future__ import annotations

from typing import Final, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.events import Event
from odyssey.core.game import Game, game_of
from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.core.tensors.layout import Layout
from odyssey.core.tensors.marks import Mark
from odyssey.core.tensors.sheet import Sheet

NO_MARKS: Final[list[list[Mark]]] = []


@final
class Saying:
    """A line of talk that a learner can take as an action."""

    def __init__(self, name: str, text: str, claim: Json) -> None:
        self.name = name
        self.text = text
        self.claim = claim


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder:
    """A subclass declares the fields that `fill` reads off the table, and then those that are remembered.

    With `talk`, claims are actions and are remembered. With `recall`, further remembered fields follow all the others.
    """

    def __init__(self, game: Game, talk: bool, recall: bool) -> None:
        self.game = game
        self.talk = talk
        self.recall = recall
        self.players: i64 = game.players
        self.moves: i64 = game.num_actions
        """The game's own actions, which the sayings follow."""
        self.turn_limit: i64 = game.turn_limit
        self.layout = Layout()
        self.first_remembered: i64 = 0
        self.sayings: list[Saying] = []
        self._lines: dict[int, Event] = {}
        self._known: dict[object, list[list[Mark]]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return encoder_of, (self.game, self.talk, self.recall)

    # What a game fills in:

    def fill(self, sheet: Sheet, state: State, seat: i64) -> None:
        """Write what the seat sees now, and read nothing that its view does not show."""
        raise NotImplementedError

    def table_seen(self, view: Json) -> State:
        """A table that looks like this view to its seat."""
        raise NotImplementedError

    def marks(self, event: Json, seat: int) -> list[Mark]:
        """What the seat remembers of an event, as it was told of it."""
        return []

    def marks_of_note(self, state: State, note: object) -> list[list[Mark]]:
        """`marks` by seat, or NO_MARKS. A game overrides this to pass over most notes, and to use `marks_kept`."""
        return self.marks_by_seat(state.describe(note))

    def may_claim(self, state: State, seat: i64) -> bool:
        return False

    # What the core makes of those:

    def action_count(self) -> i64:
        return self.moves + len(self.sayings)

    def action_names(self) -> list[str]:
        return self.game.action_names + [saying.name for saying in self.sayings]

    def remembers(self) -> bool:
        return self.first_remembered < self.layout.size

    def blank_memory(self) -> bytearray:
        return bytearray(self.layout.size - self.first_remembered)

    def tensor(self, view: Json, events: list[Json], seat: int) -> NDArray[np.float32]:
        """From an observation, by the same `fill` and `marks` that serve the environments."""
        table = self.table_seen(view)
        encoder = encoder_of(game_of(table), self.talk, self.recall)
        sheet, remembered = Sheet(encoder.layout, 1), encoder.blank_memory()
        encoder.fill(sheet, table, seat)
        for event in events:
            for mark in encoder.marks(event, seat):
                mark.make(remembered, encoder.layout.most)
        sheet.end_with(remembered)
        return sheet.floats()

    def marks_by_seat(self, event: Event) -> list[list[Mark]]:
        known = self._known.get(event)
        if known is not None:
            return known
        whole = (event.public or {}) | (event.secret or {}) | {"type": event.type}
        public = None if event.public is None else event.public | {"type": event.type}
        told = [whole if seat in event.witnesses else public for seat in range(self.players)]
        return [[] if seen is None else self.marks(seen, seat) for seat, seen in enumerate(told)]

    def marks_kept(self, state: State, note: object, key: object) -> list[list[Mark]]:
        """Worked out once for each `key`, of which there must be few."""
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self.marks_by_seat(state.describe(note))
        return known

    def say(self, state: State, seat: i64, number: i64) -> None:
        """Put a saying on record. Its event never changes, so it is made once and shared by every game."""
        key: int = number * self.players + seat
        line = self._lines.get(key)
        if line is not None:
            state.note(line)
            return
        saying = self.sayings[number]
        state.say(seat, saying.text, [saying.claim])
        line = self._lines[key] = state.history(state.log_length() - 1)[0]
        self._known[line] = self.marks_by_seat(line)


def encoder_of(game: Game, talk: object, recall: bool = False) -> Encoder:
    """Made once for each game."""
    if not isinstance(talk, int | np.bool_) or talk not in (False, True):
        raise InvalidInput(f"talk must be True or False, not {quoted(talk)}.")
    key = bool(talk), recall
    if key not in game.encoders:
        game.encoders[key] = game.part("tensor").encoder(game, *key)
    made: Encoder = game.encoders[key]
    return made
