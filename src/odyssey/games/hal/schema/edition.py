"""The schema of a 2001 edition."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from odyssey.core.abilities.schema import AbilityData
from odyssey.core.abilities.vocabulary import Names
from odyssey.core.editions.model import Edition, Id, Problem, Section
from odyssey.core.json_types import Json
from odyssey.core.text import as_id, printable
from odyssey.games.hal.schema.ids import LOGIC_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.language import LANGUAGE, misuses
from odyssey.games.hal.schema.released import RELEASED_KEYS, replace_key
from odyssey.games.hal.schema.ship import AsId, Draw, ShipPlan
from odyssey.games.hal.schema.vocabulary.names import FIXED_NAMES

BOWMAN = "bowman"

CrewCount = Annotated[Literal["1", "2", "3", "4"], AsId]
# A system's counter stops at 31, so no kind of card may pass that.
Copies = Annotated[int, Field(ge=0, le=20)]
Threshold = Annotated[int, Field(ge=1, le=20)]


class HalCards(Section):
    """How many of each card HAL's deck has, besides one for each door."""

    life: Copies
    """Life support malfunctions."""
    gravity: Copies
    """Gravity malfunctions."""
    memory: Copies
    """Memory malfunctions."""
    comms: Copies
    """Comms malfunctions."""
    scan: Copies
    """Scan cards."""
    target: Copies
    """Target cards."""
    lip_read: Copies
    """Lip Read cards."""


class Hal(Section):
    hand_size: int = Field(ge=2, le=12)
    """HAL's hand size at the start, shown and hidden cards together."""
    shown: int = Field(ge=1, le=6)
    """How many of HAL's cards are face up."""
    opening_turns: dict[CrewCount, Annotated[int, Field(ge=1, le=12)]] = Field(min_length=1, max_length=4)
    """HAL's turns before the crew's first, by the number of crew. Only these numbers of crew can play."""
    cards: HalCards
    """HAL's deck."""


class CrewCards(Section):
    """How many of each card the crew's deck has, besides the twelve logic cards."""

    open: Copies
    """Open cards."""
    repair_life: Copies
    """Life support repair cards."""
    repair_gravity: Copies
    """Gravity repair cards."""
    repair_memory: Copies
    """Memory repair cards."""
    repair_comms: Copies
    """Comms repair cards."""
    repair_wild: Copies
    """Wild repair cards."""
    recover: Copies
    """Recover cards."""
    cancel: Copies
    """Cancel cards."""


class Draws(Section):
    system: Draw
    """Cards drawn at Gravity, Memory or Comms."""
    phone: Draw
    """Cards drawn at a picturephone."""
    phone_without_comms: Draw
    """Cards drawn at a picturephone while comms is terminated."""
    pod_bay: Draw
    """Cards drawn in the pod bay."""
    core: Draw
    """Cards drawn in the core."""


class Crew(Section):
    starting_hand: int = Field(ge=0, le=12)
    """Cards dealt to each crew member."""
    hand_limit: int = Field(ge=3, le=12)
    """The most cards that a crew member may keep. A run needs three."""
    hand_limit_without_memory: int = Field(ge=1, le=12)
    """The hand limit while memory is terminated."""
    move: int = Field(ge=1, le=6)
    """Spaces moved in a turn."""
    move_without_gravity: int = Field(ge=1, le=6)
    """Spaces moved while gravity is terminated."""
    specialty_repair: int = Field(ge=1, le=6)
    """Malfunctions removed by a matching card in a character's specialty."""
    disconnects_to_win: int = Field(ge=1, le=4)
    """Runs of logic cards that the crew must trash."""
    cards: CrewCards
    """The crew's deck."""
    draw: Draws
    """Cards drawn at the end of a turn, by space."""


class Thresholds(Section):
    life: Threshold
    """Malfunctions that terminate life support."""
    gravity: Threshold
    """Malfunctions that terminate gravity."""
    memory: Threshold
    """Malfunctions that terminate memory."""
    comms: Threshold
    """Malfunctions that terminate comms."""


class CharacterCard(Section):
    name: Annotated[str, Field(min_length=1, max_length=30), AfterValidator(printable)]
    """What the log calls the character."""
    first_name: Annotated[str, Field(max_length=30), AfterValidator(printable)] = ""
    """Another name by which talk may address the character."""
    specialty: Annotated[Literal["life", "gravity", "memory", "comms", "none"], AsId]
    """The system whose own repair cards do more in this character's hands."""
    all_repairs_wild: bool = False
    """Uses every repair card as a wild. This holds with abilities off too."""
    abilities: Annotated[list[AbilityData], LANGUAGE] = []  # noqa: RUF012
    """What else the card lets the character do."""
    text: Annotated[str, Field(max_length=400), AfterValidator(printable)] = ""
    """The card's printed words, only if its abilities cannot say them. The player then resolves it by hand."""


class HalEdition(Edition):
    hal: Annotated[Hal, Field(json_schema_extra={"x-label": "HAL"})]
    """HAL's hand, deck and opening."""
    crew: Crew
    """The crew's hands, deck, moves and draws."""
    thresholds: Thresholds
    """The malfunctions that terminate each system."""
    ship: ShipPlan
    """The layout of the board."""
    characters: dict[Id, CharacterCard] = Field(min_length=1, max_length=12)
    """The crew to choose from, by id. One of them is `bowman`."""

    @classmethod
    def upgrade(cls, data: Json) -> Iterator[Problem]:
        for character_id, character in _typed_characters(data).items():
            for key in RELEASED_KEYS:
                if key in character and (cause := replace_key(character, key)):
                    yield Problem(("characters", character_id, key), cause)

    @classmethod
    def remove_released(cls, data: Json, key: list[str]) -> bool:
        if len(key) != 3 or key[0] != "characters" or key[2] not in RELEASED_KEYS:
            return False
        character = next((one for typed, one in _typed_characters(data).items() if as_id(typed) == key[1]), None)
        if character is not None:
            character[key[2]] = 0
            replace_key(character, key[2])
        return character is not None

    def names(self) -> Names:
        characters = {character_id: card.name for character_id, card in self.characters.items()}
        return {**FIXED_NAMES, "space": self.ship.space_names(), "character": characters}

    def draw_at(self, space: str, has_comms: bool) -> int:
        """The cards drawn on a space (6.10, 6.11, 2.5): its own number, or else that of its kind."""
        own, usual, is_phone = self.ship.space(space), self.crew.draw, space in self.ship.phones()
        if not has_comms and own.draw_without_comms is not None:
            return own.draw_without_comms
        if not has_comms and is_phone:
            return usual.phone_without_comms if own.draw is None else min(own.draw, usual.phone_without_comms)
        if own.draw is not None:
            return own.draw
        by_kind = {"pod-bay": usual.pod_bay, "core": usual.core, **dict.fromkeys(SYSTEM_IDS, usual.system)}
        return usual.phone if is_phone else by_kind.get(space, 0)

    def player_counts(self) -> list[int]:
        return sorted(int(crew) + 1 for crew in self.hal.opening_turns)

    def problems(self) -> Iterator[Problem]:
        yield from self.ship.problems()
        yield from self._problems_for_hal()
        yield from self._problems_for_the_crew()
        yield from self._problems_with_abilities()

    def _problems_with_abilities(self) -> Iterator[Problem]:
        names = self.names()
        for character_id, card in self.characters.items():
            path = ("characters", character_id, "abilities")
            yield from LANGUAGE.problems(card.abilities, path, names)
            for place, ability in enumerate(card.abilities):
                yield from (Problem((*path, place, *key), cause) for key, cause in misuses(ability))

    def _problems_for_hal(self) -> Iterator[Problem]:
        smallest_hand = self.hal.hand_size - self.crew.disconnects_to_win + 1
        if smallest_hand < self.hal.shown:
            cause = f"Disconnects would shrink the hand to {smallest_hand}, too few to show {self.hal.shown} cards"
            yield Problem(("hal", "hand-size"), cause)
        if (
            sum(self.hal.cards.model_dump().values()) + len({*self.ship.door_ids()} - {*self.ship.closed})
            < self.hal.hand_size
        ):
            yield Problem(("hal", "cards"), f"too few cards to deal HAL a hand of {self.hal.hand_size}")
        enough = [getattr(self.hal.cards, system) >= getattr(self.thresholds, system) for system in SYSTEM_IDS]
        if not enough[0] and not all(enough[1:]):
            cause = "too few malfunction cards to terminate life support or the other three systems: HAL cannot win"
            yield Problem(("hal", "cards"), cause)

    def _problems_for_the_crew(self) -> Iterator[Problem]:
        crew = self.crew
        most_crew = max(self.player_counts()) - 1
        if crew.starting_hand > crew.hand_limit:
            yield Problem(("crew", "starting-hand"), f"it is over the hand limit of {crew.hand_limit}")
        if crew.starting_hand * most_crew > sum(crew.cards.model_dump().values()) + len(LOGIC_IDS):
            yield Problem(("crew", "cards"), f"too few cards to deal {crew.starting_hand} each to {most_crew} crew")
        if crew.hand_limit_without_memory > crew.hand_limit:
            yield Problem(("crew", "hand-limit-without-memory"), f"it is over the hand limit of {crew.hand_limit}")
        if not any(self.draw_at(space, True) for space in [*self.ship.loop, "pod"]):
            yield Problem(("crew", "draw"), "no space lets the crew draw, so they cannot win")
        if BOWMAN not in self.characters:
            yield Problem(("characters",), f"one of them must be {BOWMAN}")
        if len(self.characters) < most_crew:
            yield Problem(("characters",), f"there are too few for {most_crew} crew")
        names = Counter(["hal", *(card.name.lower() for card in self.characters.values())])
        for character_id, card in self.characters.items():
            if not card.name or names[card.name.lower()] > 1:
                yield Problem(("characters", character_id, "name"), "each character needs a name of their own")


def _typed_characters(data: Json) -> dict[str, dict[str, object]]:
    """Those that are tables. The schema refuses any other."""
    characters = data.get("characters")
    return (
        {key: one for key, one in characters.items() if isinstance(one, dict)} if isinstance(characters, dict) else {}
    )
