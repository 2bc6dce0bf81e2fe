"""2001, as set up for one table."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from odyssey.core.editions.model import Id
from odyssey.core.editions.reading import EditionSource
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.facts import as_json
from odyssey.core.game import Game, Options
from odyssey.core.json_types import Json
from odyssey.core.streams import Streams
from odyssey.games.hal.positions.building import build_state
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.edition import BOWMAN, HalEdition
from odyssey.games.hal.schema.position import Position, hint, impossible, parse_position
from odyssey.games.hal.state import HalState, new_game
from odyssey.games.hal.words.characters import face
from odyssey.games.hal.words.components import describe_components
from odyssey.games.hal.words.rules_page import rules_words

_CommaSeparated = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)


class HalOptions(Options):
    characters: Annotated[list[Id] | None, _CommaSeparated] = Field(
        default=None, title="Characters", max_length=12, json_schema_extra={"x-first-seat": 1}
    )
    """The crew's characters in seat order, Bowman first."""
    abilities: bool = Field(default=True, title="Character abilities (house rule)")
    """Each character has an ability besides the repair specialty."""


class HalGame(Game):
    id = "2001"
    title = "2001: A Space Odyssey"
    summary = "One player is the ship's computer. The crew must disconnect it, and it hears every word they say."
    rules_version = 2
    player_counts = (3, 4, 5)
    default_players = 4
    edition_schema = HalEdition
    options_schema = HalOptions
    turn_limit = 1000

    edition: HalEdition
    options: HalOptions

    def __init__(self, players: int, edition: EditionSource, options: Mapping[str, Any]) -> None:
        super().__init__(players, edition, options)
        self._check_player_count()
        wanted: list[str | None] = [None] * (players - 1)
        if self.options.characters is not None:
            wanted = list(self.options.characters)
            if len(wanted) != players - 1:
                raise InvalidInput(
                    f"Bad option: characters: {players} players means HAL and {players - 1} crew, not {len(wanted)}."
                )
        if mistake := self._miscasting(wanted):
            raise InvalidInput(f"Bad option: characters: {mistake[1]}.")
        self.characters = self._cast(wanted, [])
        """The crew's, from seat 1."""
        self.options = self.options.model_copy(update={"characters": list(self.characters)})
        self.rules = Ruleset(self.edition, self.characters, self.options.abilities)
        self.referee = Referee(self.rules)

    @cached_property
    def action_names(self) -> list[str]:
        return list(self.referee.actions.names)

    @property
    def seat_names(self) -> list[str]:
        return list(self.rules.names)

    @property
    def sides(self) -> list[str | None]:
        return ["HAL", *("crew" for _ in self.rules.crew_seats)]

    def set_up(self, streams: Streams) -> HalState:
        return new_game(self, self.referee, streams)

    def load_position(self, position: Json, streams: Streams) -> HalState:
        ship = self.rules.ship
        parsed = parse_position(position, self.players, self.rules.hal_card_ids, ship.space_ids, ship.door_ids)
        game = self._with_crew_of(parsed)
        return build_state(game, game.referee, parsed, streams)

    def components(self) -> Json:
        return as_json(describe_components(self.rules))

    def faces(self) -> dict[str, list[str]]:
        spaces = describe_components(self.rules)["spaces"]
        faces = {f"ship.spaces.{space}": [spaces[space]["text"]] for space in self.edition.ship.spaces}
        return faces | {f"characters.{character}": face(self.rules, character) for character in self.edition.characters}

    def rules_words(self) -> dict[str, str]:
        return rules_words(self.rules)

    def by_hand_actions(self) -> frozenset[int]:
        return frozenset(use.number() for use in self.referee.actions.uses if use.ability.by_hand)

    def resolved_by_hand(self) -> list[str]:
        return [card.name for card in self.edition.characters.values() if card.text and self.options.abilities]

    def _check_player_count(self) -> None:
        counts = self.edition.player_counts()
        if self.players in counts:
            return
        allowed = " or ".join(filter(None, [", ".join(map(str, counts[:-1])), str(counts[-1])]))
        message = f"2001 is for {allowed} players, counting HAL, not {self.players}."
        if self.players == 2:
            message += " Two people can play with bots, or with one of them holding several crew seats (rule 1.7)."
        raise InvalidInput(message)

    def _miscasting(self, wanted: list[str | None]) -> tuple[int, str] | None:
        """The place of the first character that rule 1.2 does not allow, and why."""
        known = self.edition.characters
        for place, character in enumerate(wanted):
            if character is None:
                continue
            if character not in known:
                return place, f"there is no character {quoted(character)} ({hint(character, list(known))})"
            if (character == BOWMAN) != (place == 0):
                return place, "Bowman always plays, and comes first (rule 1.2)"
            if character in wanted[:place]:
                return place, f"{character} cannot play twice"
        return None

    def _cast(self, wanted: list[str | None], usual: list[str]) -> list[str]:
        """Fill each open seat with its usual character if they are free, and otherwise with the next who is."""
        cast = [BOWMAN, *wanted[1:]]
        for place, character in enumerate(usual):
            if cast[place] is None and character not in cast:
                cast[place] = character
        free = (character for character in self.edition.characters if character not in cast)
        return [character or next(free) for character in cast]

    def _with_crew_of(self, position: Position) -> "HalGame":
        """A position's characters win over the option. Action numbers are the same for any crew of one size."""
        wanted = [member.character for member in position.crew]
        if mistake := self._miscasting(wanted):
            raise impossible(f"crew[{mistake[0]}].character", mistake[1])
        cast = self._cast(wanted, self.characters)
        if cast == self.characters:
            return self
        return HalGame(self.players, self.edition, {"characters": cast, "abilities": self.options.abilities})
