"""Stress Botics: Odyssey, as set up for one table."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from odyssey.core.editions.reading import EditionSource
from odyssey.core.errors import InvalidInput
from odyssey.core.facts import as_json
from odyssey.core.game import Game, Options
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.streams import Streams
from odyssey.games.stress_botics.positions.building import build_table
from odyssey.games.stress_botics.rules import setup
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.edition import StressBoticsEdition
from odyssey.games.stress_botics.schema.ids import SEAT_NAMES
from odyssey.games.stress_botics.schema.values import Spelt
from odyssey.games.stress_botics.schema.view import View
from odyssey.games.stress_botics.state import StressBoticsState
from odyssey.games.stress_botics.words import rules_page
from odyssey.games.stress_botics.words.components import components
from odyssey.games.stress_botics.words.names import Wording


class StressBoticsOptions(Options):
    variant: Annotated[Literal["odyssey", "base"], Spelt] = Field("odyssey", title="Variant")
    """The base game has three decks, one tunnel and no hull, and Alphabot nearly always reaches the surface."""
    calm_start: bool = Field(True, title="Calm start")
    """Three calm event cards open the game."""


class StressBoticsGame(Game):
    id = "stress-botics"
    title = "Stress Botics: Odyssey"
    summary = "Program an anxious little robot to mine a restless planet, and catch the passing ships with your cargo."
    rules_version = 2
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
        self.rules = Ruleset(self.edition, players, self.options.variant == "base", self.options.calm_start)
        self.referee = Referee(self.rules)
        self.wording = Wording(self.rules)

    @property
    def action_names(self) -> list[str]:
        return self.referee.actions.names

    @property
    def seat_names(self) -> list[str]:
        return SEAT_NAMES[: self.players]

    def bare_state(self, streams: Streams) -> StressBoticsState:
        """A table with nothing shuffled or dealt."""
        return StressBoticsState(self, self.referee, self.wording, streams, None)

    def set_up(self, streams: Streams) -> StressBoticsState:
        state = self.bare_state(streams)
        setup.set_up(state)
        self.referee.run(state)
        return state

    def load_position(self, position: Json, streams: Streams) -> StressBoticsState:
        state = self.bare_state(streams)
        build_table(self.referee, state, position)
        return state

    def as_known(self, observation: Observation) -> StressBoticsState:
        """A table that is made from a seat's view, with stand-ins for the secrets."""
        known = self.bare_state(Streams("view", {}))
        known.look_like(cast(View, observation.view))
        return known

    def components(self) -> Json:
        return as_json(components(self.wording))

    def faces(self) -> dict[str, list[str]]:
        """Four players use every action card."""
        return rules_page.faces(components(Wording(Ruleset(self.edition, 4, False, True))))

    def rules_words(self) -> dict[str, str]:
        return rules_page.rules_words(self.wording, components(self.wording))

    def by_hand_actions(self) -> frozenset[int]:
        options, use = self.rules.repertoire.options, self.referee.actions.use_in_turn
        return frozenset(use.number(number) for number, option in enumerate(options) if option.ability.by_hand)

    def resolved_by_hand(self) -> list[str]:
        cards = [ability.card for ability in self.rules.repertoire.abilities.values() if ability.by_hand]
        return list(dict.fromkeys(self.wording.holder(card) for card in cards))
