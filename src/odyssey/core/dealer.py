"""What a state knows of the game that dealt it. `core.game.game_of` gives the whole game."""

from typing import Protocol, SupportsIndex, TypeVar

from odyssey.core.events import Event
from odyssey.core.json_types import Json
from odyssey.core.parts import TalkPart

StateT = TypeVar("StateT")


class Dealer(Protocol[StateT]):
    @property
    def title(self) -> str: ...

    @property
    def turn_limit(self) -> int: ...

    @property
    def seat_names(self) -> list[str]: ...

    @property
    def setup_text(self) -> str: ...

    @property
    def talk(self) -> TalkPart[StateT] | None: ...

    def action_name(self, action: SupportsIndex) -> str: ...

    def parse_action(self, name: str) -> int: ...

    def from_position(self, position: Json, seed: SupportsIndex = 0) -> StateT: ...

    def restore(self, snapshot: Json, events: list[Event] | None = None) -> StateT: ...
