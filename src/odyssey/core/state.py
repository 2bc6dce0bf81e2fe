"""A game in progress: the calls that every game answers, and the hooks that a game's rules fill in."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import Any, SupportsIndex, final

from mypy_extensions import mypyc_attr

from odyssey.core.dealer import Dealer
from odyssey.core.errors import IllegalAction, InvalidInput, quoted
from odyssey.core.events import ALL_SEEING, SPECTATOR, Event, Heard, tell
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.result import Result
from odyssey.core.rng import Rng
from odyssey.core.streams import Streams
from odyssey.core.text import TALK_LIMIT, Banter, clean_line


@final
class _Past:
    """A finished stretch of the log. Clones share these, so a clone costs the same however long the game is."""

    def __init__(self, before: _Past | None, notes: list[object]) -> None:
        self.before = before
        self.notes = notes
        self.end: int = len(notes) + (0 if before is None else before.end)


@final
class _Told:
    """What one seat's observations have held so far, so that each event is worded once."""

    def __init__(self) -> None:
        self.log_length = 0
        self.events: list[Json] = []


def whole_number(value: object, what: str) -> int:
    """Compiled `int` refuses NumPy's integers, so public calls come through here."""
    if isinstance(value, int):
        return value
    try:
        number: Any = value
        return index(number)
    except TypeError:
        raise InvalidInput(f"{what} must be a whole number, not {quoted(value)}.") from None


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    def __init__(self, game: Dealer[State], players: int, streams: Streams) -> None:
        self.game = game
        self.players = players
        self.streams = streams
        self.turns = 0
        """Turns completed. Simulations stop at `game.turn_limit`."""
        self.recording = True
        """False in sampled worlds, which keep no events."""
        self.world_rng: Rng | None = None
        """Set in sampled worlds, whose shuffles need speed and no secrecy."""
        self._past: _Past | None = None
        self._recent: list[object] = []
        self._told: dict[int, _Told] | None = None

    # The public calls

    def to_act(self) -> list[int]:
        """The seats with a decision to make: several during a simultaneous step, none at the end."""
        raise NotImplementedError

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        """What the seat may do now; empty when it is not to act."""
        return self.choices(self._seat(seat))

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Take an action, or raise IllegalAction and change nothing."""
        actor = self._seat(seat)
        number = whole_number(action, "An action")
        if not self.allows(actor, number):
            self.game.action_name(number)  # Raises for a number that is no action at all.
            raise self.refusal(actor, number)
        self.play(actor, number)

    def say(self, seat: SupportsIndex, text: object, claims: object = None, names: Sequence[str | None] = ()) -> None:
        """Table talk, which every seat hears. Raises IllegalAction where the rules forbid it.

        `claims` stand in place of those that the line would be read as. `names` are the players' own, by seat.
        """
        speaker = self._seat(seat)
        said = clean_line(text, "Talk", TALK_LIMIT)
        refusal = self.talk_refusal(speaker)
        if refusal is not None:
            raise refusal
        public: Json = {"seat": speaker, "text": said}
        is_banter = isinstance(text, Banter)
        public.update({"claims": [], "banter": True} if is_banter else self.understanding(speaker, said, claims, names))
        self.note(Event("talk", public))

    def view(self, seat: SupportsIndex | None) -> Json:
        """What the seat sees now. None is a spectator."""
        return self.view_for(self._viewer(seat))

    def events(self, seat: SupportsIndex | None) -> list[Json]:
        """All that the seat has seen happen, numbered from 1 for that viewer alone."""
        return tell(self.history(), self._viewer(seat))

    def observe(self, seat: SupportsIndex) -> Observation:
        """What a bot in this seat is given."""
        viewer = self._seat(seat)
        if self._told is None:
            self._told = {}
        if viewer not in self._told:
            self._told[viewer] = _Told()
        told = self._told[viewer]
        told.events.extend(tell(self.history(told.log_length), viewer, len(told.events)))
        told.log_length = self.log_length()
        return Observation(
            viewer, self.view_for(viewer), told.events.copy(), self.choices(viewer), self.game.setup_text
        )

    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        raise NotImplementedError

    def clone(self) -> State:
        """An independent copy."""
        twin = self.copy_table()
        if self._recent:
            self._past = _Past(self._past, self._recent)
            self._recent = []
        twin._past = self._past
        twin.turns = self.turns
        twin.recording = self.recording
        twin.world_rng = self.world_rng
        return twin

    def position(self) -> Json:
        """Where everything is, secrets and any half-made turn included, without history or random streams."""
        raise NotImplementedError

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return self.game.restore, (self.snapshot(), self.history())

    # Private from here on. What a game's rules fill in:

    def actor(self) -> int:
        """The first seat of `to_act`, or -1 at the end, without making a list."""
        raise NotImplementedError

    def choices(self, seat: int) -> list[int]:
        """A new list of the seat's legal actions."""
        raise NotImplementedError

    def allows(self, seat: int, action: int) -> bool:
        """Whether the action is legal. `action` may be any int."""
        return action in self.choices(seat)

    def play(self, seat: int, action: int) -> None:
        """Take an action that is known to be legal, and run on to the next decision."""
        raise NotImplementedError

    def refusal(self, seat: int, action: int) -> IllegalAction:
        """Why an illegal action is illegal, from what that seat knows and nothing more."""
        raise NotImplementedError

    def decision(self, seat: int) -> Json | None:
        """The seat's decision in words, or None when it is not to act. From what that seat knows alone.

        {"kind", "prompt", "forced", "actions": [{"name", "label", "warning"?, "preview"?, "detail"?}]}. `forced` is
        true only when everyone can see that there is one answer. A `warning` asks a person to confirm, a `preview`
        lists the certain effects as short sentences, and `detail` is an object for the game's own board.
        """
        raise NotImplementedError

    def view_for(self, viewer: int) -> Json:
        """What a seat, SPECTATOR or ALL_SEEING sees, built up from what they may know, in fresh containers."""
        raise NotImplementedError

    def copy_table(self) -> State:
        """A state with the same streams and its own copy of everything on the table. `clone` adds the rest."""
        raise NotImplementedError

    def describe(self, note: object) -> Event:
        """The event for a note that the rules made. It must not depend on anything that changes during play."""
        raise NotImplementedError

    def talk_refusal(self, seat: int) -> IllegalAction | None:
        """Why the seat may not talk now, or None if it may."""
        return None

    # What the core gives a game's rules, the server and the lab:

    def understanding(
        self, seat: int, text: str, claims: object = None, names: Sequence[str | None] = (), heard: Heard | None = None
    ) -> Json:
        """The fields that a line would add to its talk event now. `heard` stands in place of this state's log."""
        talk = self.game.talk
        if talk is not None:
            return dict(talk.understand(self, seat, text, claims, names, heard or self._heard))
        if claims:
            raise InvalidInput(f"Talk in {self.game.title} has no claims.")
        return {}

    def _heard(self, count: int) -> list[Json]:
        latest = self.history(max(0, self.log_length() - count))
        return [{"type": event.type, **event.public} for event in latest if event.public is not None]

    def note(self, note: object) -> None:
        """Log what just happened: an Event, or any cheap immutable value that `describe` turns into one later."""
        if self.recording:
            self._recent.append(note)

    def shuffle(self, stream: str, items: list[int]) -> None:
        """Shuffle in place, from the named random stream."""
        if self.world_rng is None:
            self.streams = self.streams.shuffle(stream, items)
        else:
            self.world_rng.shuffle(items)

    def log_length(self) -> int:
        return len(self._recent) + (0 if self._past is None else self._past.end)

    def notes_from(self, start: int) -> list[object]:
        """The log from a place in it, with whatever has not been described yet left as the rules noted it."""
        past = self._past
        notes = self._recent[max(start - (0 if past is None else past.end), 0) :]
        stretches: list[list[object]] = []
        while past is not None and past.end > start:
            stretches.append(past.notes[max(start - (past.end - len(past.notes)), 0) :])
            past = past.before
        return [note for stretch in reversed(stretches) for note in stretch] + notes if stretches else notes

    def history(self, start: int = 0) -> list[Event]:
        """Every event from a place in the log, secrets included."""
        stretches = [self._recent]
        past = self._past
        while past is not None and past.end > start:
            stretches.append(past.notes)
            past = past.before
        skip = start - (0 if past is None else past.end)
        events: list[Event] = []
        for notes in reversed(stretches):
            for place in range(skip, len(notes)):
                note = notes[place]
                if not isinstance(note, Event):
                    note = notes[place] = self.describe(note)
                events.append(note)
            skip = 0
        return events

    def replace_history(self, events: list[Event]) -> None:
        self._past = None
        self._recent = list(events)
        self._told = None

    def revealed_view(self) -> Json:
        return self.view_for(ALL_SEEING)

    def snapshot(self) -> Json:
        """All that `game.restore` needs to carry on with exactly this game."""
        return {"position": self.position(), "streams": self.streams.to_json(), "turns": self.turns}

    def _seat(self, seat: object) -> int:
        number = whole_number(seat, "A seat")
        if number < 0 or number >= self.players:
            raise InvalidInput(f"There is no seat {number}: the seats are 0 to {self.players - 1}.")
        return number

    def _viewer(self, seat: object) -> int:
        return SPECTATOR if seat is None else self._seat(seat)
