"""The schema of a 2001 edition, and the ruleset that one makes."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from odyssey.core.editions.model import Edition, Id, Problem, Section
from odyssey.core.text import as_id, printable
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, HAL_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.rules.ruleset import Character, Ruleset
from odyssey.games.hal.rules.ship import DOOR_IDS, NO_DOOR, NO_SYSTEM, POD, POD_BAY, SPACE_IDS, Link

BOWMAN = "bowman"

_AsId = BeforeValidator(lambda value: as_id(str(value)) if type(value) in (str, int) else value)
LoopSpace = Annotated[Literal["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms"], _AsId]
NumberedDoor = Annotated[Literal["1", "2", "3", "4", "5", "6"], _AsId]
CrewCount = Annotated[Literal["1", "2", "3", "4"], _AsId]
# Twenty of each keeps a deck under 256 cards, which is the most that a note can count.
Copies = Annotated[int, Field(ge=0, le=20)]
Draw = Annotated[int, Field(ge=0, le=6)]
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


class Ship(Section):
    loop: list[LoopSpace] = Field(max_length=7)
    """Every space but the pod, in order round the loop."""
    doors: dict[NumberedDoor, Annotated[list[LoopSpace], Field(min_length=2, max_length=2)]] = Field(max_length=6)
    """The two neighbouring spaces that each numbered door lies between."""

    def neighbours(self) -> list[tuple[str, str]]:
        return list(zip(self.loop, self.loop[1:] + self.loop[:1], strict=True))

    def links(self) -> list[Link]:
        doors = {frozenset[str](spaces): DOOR_IDS.index(door) for door, spaces in self.doors.items()}
        loop = [
            (SPACE_IDS.index(one), SPACE_IDS.index(other), doors.get(frozenset((one, other)), NO_DOOR))
            for one, other in self.neighbours()
        ]
        return [*loop, (POD_BAY, POD, DOOR_IDS.index("pod"))]

    def problems(self) -> Iterator[Problem]:
        if missing := [space for space in SPACE_IDS[:POD] if space not in self.loop]:
            yield Problem(("ship", "loop"), f"{' and '.join(missing)} cannot be reached: list each space once")
            return
        if missing := [door for door in DOOR_IDS[:-1] if door not in self.doors]:
            yield Problem(("ship", "doors"), f"door {missing[0]} has no place")
        placed: dict[frozenset[str], str] = {}
        for door, spaces in self.doors.items():
            link = frozenset[str](spaces)
            if link not in map(frozenset, self.neighbours()):
                yield Problem(("ship", "doors", door), f"{spaces[0]} and {spaces[1]} are not neighbours in the loop")
            elif placed.setdefault(link, door) != door:
                yield Problem(("ship", "doors", door), f"door {placed[link]} is already there")


class CharacterCard(Section):
    name: Annotated[str, Field(min_length=1, max_length=30), AfterValidator(printable)]
    """What the log calls the character."""
    specialty: Annotated[Literal["life", "gravity", "memory", "comms", "none"], _AsId]
    """The system whose own repair cards do more in this character's hands."""
    all_repairs_wild: bool = False
    """Uses every repair card as a wild. This holds with abilities off too."""
    bay_and_core_draw: int = Field(default=0, ge=0, le=3)
    """Ability: cards drawn in the pod bay or the core."""
    extra_move: int = Field(default=0, ge=0, le=3)
    """Ability: more spaces moved."""
    extra_draw: int = Field(default=0, ge=0, le=3)
    """Ability: more cards drawn wherever any are, after which one card is discarded."""
    may_ask: bool = False
    """Ability: may ask a teammate for a card, in place of Give."""
    cancels_anywhere: bool = False
    """Ability: may Cancel anywhere but in the pod."""

    def for_play(self, character_id: str, abilities: bool) -> Character:
        specialty = NO_SYSTEM if self.specialty == "none" else SYSTEM_IDS.index(self.specialty)
        if not abilities:
            return Character(character_id, self.name, specialty, self.all_repairs_wild)
        return Character(
            character_id,
            self.name,
            specialty,
            self.all_repairs_wild,
            extra_move=self.extra_move,
            extra_draw=self.extra_draw,
            bay_and_core_draw=self.bay_and_core_draw,
            may_ask=self.may_ask,
            cancels_anywhere=self.cancels_anywhere,
        )


class HalEdition(Edition):
    hal: Hal
    """HAL's hand, deck and opening."""
    crew: Crew
    """The crew's hands, deck, moves and draws."""
    thresholds: Thresholds
    """The malfunctions that terminate each system."""
    ship: Ship
    """The layout of the board."""
    characters: dict[Id, CharacterCard] = Field(min_length=1, max_length=12)
    """The crew to choose from, by id. One of them is `bowman`."""

    def hal_deck(self) -> list[int]:
        return _deck(HAL_CARD_IDS, self.hal.cards)

    def crew_deck(self) -> list[int]:
        return _deck(CREW_CARD_IDS, self.crew.cards)

    def player_counts(self) -> list[int]:
        return sorted(int(crew) + 1 for crew in self.hal.opening_turns)

    def problems(self) -> Iterator[Problem]:
        yield from self.ship.problems()
        yield from self._problems_for_hal()
        yield from self._problems_for_the_crew()

    def _problems_for_hal(self) -> Iterator[Problem]:
        smallest_hand = self.hal.hand_size - self.crew.disconnects_to_win + 1
        if smallest_hand < self.hal.shown:
            cause = f"Disconnects would shrink the hand to {smallest_hand}, too few to show {self.hal.shown} cards"
            yield Problem(("hal", "hand-size"), cause)
        if len(self.hal_deck()) < self.hal.hand_size:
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
        if crew.starting_hand * most_crew > len(self.crew_deck()):
            yield Problem(("crew", "cards"), f"too few cards to deal {crew.starting_hand} each to {most_crew} crew")
        if crew.hand_limit_without_memory > crew.hand_limit:
            yield Problem(("crew", "hand-limit-without-memory"), f"it is over the hand limit of {crew.hand_limit}")
        if not (crew.draw.system or crew.draw.phone or crew.draw.pod_bay or crew.draw.core):
            yield Problem(("crew", "draw"), "no space lets the crew draw, so they cannot win")
        if BOWMAN not in self.characters:
            yield Problem(("characters",), f"one of them must be {BOWMAN}")
        if len(self.characters) < most_crew:
            yield Problem(("characters",), f"there are too few for {most_crew} crew")
        names = Counter(["hal", *(card.name.lower() for card in self.characters.values())])
        for character_id, card in self.characters.items():
            if not card.name or names[card.name.lower()] > 1:
                yield Problem(("characters", character_id, "name"), "each character needs a name of their own")

    def ruleset(self, characters: list[str], abilities: bool) -> Ruleset:
        draw = self.crew.draw
        draws = {"pod-bay": draw.pod_bay, "core": draw.core, "phone-a": draw.phone, "phone-b": draw.phone, "pod": 0}
        crew = [self.characters[character].for_play(character, abilities) for character in characters]
        return Ruleset(
            characters=[Character("hal", "HAL", NO_SYSTEM), *crew],
            links=self.ship.links(),
            hal_cards=self.hal_deck(),
            crew_cards=self.crew_deck(),
            thresholds=[getattr(self.thresholds, system) for system in SYSTEM_IDS],
            draws=[draws.get(space, draw.system) for space in SPACE_IDS],
            opening_turns={int(count): turns for count, turns in self.hal.opening_turns.items()}[len(crew)],
            hal_hand_size=self.hal.hand_size,
            shown_cards=self.hal.shown,
            starting_hand=self.crew.starting_hand,
            hand_limit=self.crew.hand_limit,
            hand_limit_without_memory=self.crew.hand_limit_without_memory,
            move=self.crew.move,
            move_without_gravity=self.crew.move_without_gravity,
            phone_draw_without_comms=draw.phone_without_comms,
            specialty_repair=self.crew.specialty_repair,
            disconnects_to_win=self.crew.disconnects_to_win,
        )


def _deck(card_ids: list[str], copies: Section) -> list[int]:
    """One item a card. The kinds that the edition does not count come once each (3.7)."""
    counts = copies.model_dump(by_alias=True)
    return [card for card, card_id in enumerate(card_ids) for _ in range(counts.get(card_id, 1))]
