"""Stress Botics: Odyssey, as set up for one table."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from odyssey.core.editions.reading import EditionSource
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.game import Game, Options
from odyssey.core.json_types import Json
from odyssey.core.streams import Streams

from .positions import load_position
from .rules import flow, setup
from .rules import terms as T
from .rules.box import Box
from .rules.events import Wording
from .rules.state import StressBoticsState
from .schema.edition import StressBoticsEdition
from .schema.vocabulary import Spelt
from .words.components import components
from .words.decisions import decision
from .words.refusals import refusal


class StressBoticsOptions(Options):
    variant: Annotated[Literal["odyssey", "base"], Spelt] = Field("odyssey", title="Variant")
    """The base game has three decks, one tunnel and no hull, and Alphabot nearly always reaches the surface."""
    calm_start: bool = Field(True, title="Calm start")
    """Three calm event cards open the game."""


class StressBoticsGame(Game):
    id = "stress-botics"
    title = "Stress Botics: Odyssey"
    summary = "Program an anxious little robot to mine a restless planet, and catch the passing ships with your cargo."
    rules_version = 1
    player_counts = (2, 3, 4)
    default_players = 3
    edition_schema = StressBoticsEdition
    options_schema = StressBoticsOptions
    # A turn is one programmed card. The ships end every game long before this.
    turn_limit = 50_000

    edition: StressBoticsEdition
    options: StressBoticsOptions

    def __init__(self, players: int, edition: EditionSource, options: Mapping[str, Any]) -> None:
        super().__init__(players, edition, options)
        if players not in self.player_counts:
            raise InvalidInput(f"{self.title} is for 2 to 4 players, not {players}.")
        self.box = Box(self.edition, players, self.options.variant == "base", self.options.calm_start)

    @property
    def action_names(self) -> list[str]:
        return self.box.action_names

    @property
    def seat_names(self) -> list[str]:
        return T.SEAT_NAMES[: self.players]

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.box)

    def set_up(self, streams: Streams) -> StressBoticsState:
        state = StressBoticsState(self, self.box, streams, None)
        setup.set_up(state)
        flow.run(state)
        return state

    def load_position(self, position: Json, streams: Streams) -> StressBoticsState:
        return load_position(StressBoticsState(self, self.box, streams, None), position)

    def components(self) -> Json:
        return components(self.box, self.wording)

    def decision(self, state: StressBoticsState, seat: int) -> Json | None:
        return decision(state, self.wording.lettered(state.letters), seat)

    def refusal(self, state: StressBoticsState, seat: int, action: int) -> IllegalAction:
        return refusal(state, self.wording.lettered(state.letters), seat, action)
