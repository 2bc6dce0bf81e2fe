"""A game as set up for one table: its edition, player count and options."""

from __future__ import annotations

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, SupportsIndex, cast

from pydantic import BaseModel, ConfigDict, ValidationError

from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import EditionSource, read_edition
from odyssey.core.errors import InvalidInput, NoSuchAction, did_you_mean, quoted
from odyssey.core.events import Event
from odyssey.core.json_types import Json
from odyssey.core.parts import AidsPart, BotsPart, MeasuresPart, TalkPart, TerminalPart
from odyssey.core.state import State, whole_number
from odyssey.core.streams import Streams, streams_from_json
from odyssey.core.validation import first_mistake

MOST_SEATS = 16


class Options(BaseModel):
    """A game's options. Each field has a default, a `title` and a docstring, from which forms are drawn."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Game(ABC):
    """A game's folder holds a subclass in `game.py`, with `edition.toml` and `rules.md` beside it."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    """One sentence for the front page."""
    rules_version: ClassVar[int]
    """Rises whenever the same seed and actions could give another game."""
    player_counts: ClassVar[tuple[int, ...]]
    """The counts that the built-in edition allows."""
    default_players: ClassVar[int]
    edition_schema: ClassVar[type[Edition]]
    options_schema: ClassVar[type[Options]]
    turn_limit: ClassVar[int]
    """Simulations stop at this many `state.turns`, and call the game unfinished."""

    edition: Edition
    options: Options

    def __init__(self, players: int, edition: EditionSource, options: Mapping[str, Any]) -> None:
        """A subclass goes on to check the player count, and the options against it, raising InvalidInput."""
        self.players = players
        self.encoders: dict[tuple[bool, bool], Any] = {}
        """Those that `tensors.encoder.encoder_of` has made."""
        self.edition = read_edition(self.edition_schema, self.folder() / "edition.toml", edition)
        for key in options:
            if key not in (known := self.options_schema.model_fields):
                raise InvalidInput(f"{self.id} has no option {quoted(key)}. Its options are {', '.join(known)}.")
        try:
            self.options = self.options_schema.model_validate(options)
        except ValidationError as error:
            raise first_mistake(error, "option") from None

    # The public calls

    @property
    def num_actions(self) -> int:
        return len(self.action_names)

    def new_state(self, seed: SupportsIndex = 0) -> State:
        """A new game. The same seed and actions always give the same game."""
        return self.set_up(Streams(str(whole_number(seed, "A seed")), {}))

    def from_position(self, position: Json, seed: SupportsIndex = 0) -> State:
        """A game that starts from a position. One that cannot occur raises InvalidInput, naming the key."""
        return self.load_position(position, Streams(str(whole_number(seed, "A seed")), {}))

    def action_name(self, action: SupportsIndex) -> str:
        """An action's permanent text name."""
        number = whole_number(action, "An action")
        if not 0 <= number < self.num_actions:
            raise NoSuchAction("0.0", f"There is no action {number}: the actions are 0 to {self.num_actions - 1}.")
        return self.action_names[number]

    def parse_action(self, name: str) -> int:
        """The action with this name, whatever its letter case and spacing."""
        if not isinstance(name, str):
            raise InvalidInput(f"An action's name must be text, not {quoted(name)}.")
        spelling = " ".join(name.lower().split())
        if spelling not in self._actions_by_name:
            raise InvalidInput(f"There is no action {quoted(name)}.{did_you_mean(spelling, self._actions_by_name)}")
        return self._actions_by_name[spelling]

    def __repr__(self) -> str:
        return f"<{self.title} for {self.players} players>"

    def __reduce__(self) -> tuple[object, ...]:
        setup = self.setup()
        return type(self), (self.players, setup["edition"], setup["options"])

    # Private from here on. What a game fills in:

    @property
    @abstractmethod
    def action_names(self) -> list[str]:
        """Every action's name, by number. Made once."""

    @property
    @abstractmethod
    def seat_names(self) -> list[str]:
        """What the log calls each seat."""

    @property
    def sides(self) -> list[str | None]:
        """The name of each seat's side. Seats of one side win together, and a seat with none plays for itself."""
        return [None for _ in range(self.players)]

    @abstractmethod
    def set_up(self, streams: Streams) -> State: ...

    @abstractmethod
    def load_position(self, position: Json, streams: Streams) -> State:
        """For a position that `state.position()` made, an exact copy that uses no stream."""

    @abstractmethod
    def components(self) -> Json:
        """What the board needs that is public and never changes: the map, and each card's words and rule."""

    def faces(self) -> dict[str, list[str]]:
        """The sentences on each card and tile, by its key in the edition, such as "items.drill"."""
        return {}

    def rules_words(self) -> dict[str, str]:
        """The placeholders of `rules.md` that are made from the edition, and are not just one of its values."""
        return {}

    def by_hand_actions(self) -> frozenset[int]:
        """The actions that apply the effects of cards with printed text."""
        return frozenset()

    def resolved_by_hand(self) -> list[str]:
        """The names of the cards that carry printed text, which bots leave unused."""
        return []

    # What the core gives the server and the lab:

    @classmethod
    def folder(cls) -> Path:
        return Path(sys.modules[cls.__module__].__file__ or "").parent

    @classmethod
    def at_each_count(cls, edition: Edition) -> Iterator[Game]:
        """The game for each number of players that the edition allows."""
        for players in range(1, MOST_SEATS + 1):
            with suppress(InvalidInput):
                yield cls(players, edition, {})

    def setup(self) -> Json:
        """All that `registry.load_setup` needs to make this game again."""
        return {
            "game": self.id,
            "players": self.players,
            "options": self.options.model_dump(mode="json"),
            "edition": self.edition.model_dump(mode="json", by_alias=True),
        }

    @cached_property
    def setup_text(self) -> str:
        """`setup()` as JSON, for `registry.game_for`."""
        return json.dumps(self.setup(), separators=(",", ":"))

    def restore(self, snapshot: Json, events: list[Event] | None = None) -> State:
        """Carry on from `state.snapshot()`, with the events up to then if they are wanted."""
        state = self.load_position(snapshot["position"], streams_from_json(snapshot["streams"]))
        state.turns = snapshot["turns"]
        state.replace_history(events or [])
        return state

    def part(self, name: str) -> Any:
        """The module of that name in the game's folder."""
        return import_module(f"{type(self).__module__.rpartition('.')[0]}.{name}")

    @property
    def bots(self) -> BotsPart[Game]:
        return cast("BotsPart[Game]", self.part("bots"))

    @property
    def terminal(self) -> TerminalPart[Game]:
        return cast("TerminalPart[Game]", self.part("terminal"))

    @property
    def measures(self) -> MeasuresPart[Game, State]:
        return cast("MeasuresPart[Game, State]", self.part("measures"))

    @property
    def aids(self) -> AidsPart[Game]:
        return cast("AidsPart[Game]", self.part("aids"))

    @cached_property
    def talk(self) -> TalkPart[State] | None:
        """What reads this game's table talk, or None where talk is only chat."""
        return cast("TalkPart[State]", self.part("talk.part").Talk(self)) if (self.folder() / "talk").is_dir() else None

    @cached_property
    def _actions_by_name(self) -> dict[str, int]:
        return {name.lower(): number for number, name in enumerate(self.action_names)}


def game_of(state: State) -> Game:
    """The whole of the game that dealt a state."""
    return cast(Game, state.game)
