"""What a board needs that is public and never changes."""

from typing import NotRequired

from typing_extensions import TypedDict

from odyssey.games.hal.schema.events import Side


class Thing(TypedDict):
    name: str
    text: str
    rule: str
    house: bool
    """True where some of the text is a house rule."""


class SpaceFacts(Thing):
    kind: str
    """`pod-bay`, `core`, `pod`, `system`, `phone` or `plain`."""
    system: str | None
    draw: int


class LinkFacts(TypedDict):
    """Two neighbouring spaces, in the loop or across it, and their door."""

    between: list[str]
    door: str | None


class DoorFacts(Thing):
    between: list[str]


class SystemFacts(Thing):
    space: str
    threshold: int
    effect: str


class CardFacts(Thing):
    deck: Side
    kind: str
    count: int
    count_house: bool
    number: NotRequired[int]
    system: NotRequired[str | None]
    door: NotRequired[str]


class CharacterFacts(Thing):
    first_name: str | None
    seat: int | None
    specialty: str | None
    specialty_text: str
    ability: str | None
    abilities: list[str]
    """The same, one sentence an ability. A card's printed text comes last."""
    by_hand: bool
    """Whether the card has printed text, which its holder resolves by hand."""


class Limits(TypedDict):
    hal_size: int
    shown: int
    hand_limit: int
    disconnects_to_win: int
    opening_turns: int


class ClaimChoice(TypedDict):
    id: str
    label: str
    say: str
    """Send this as talk. "Poole, " before it addresses it."""


class ClaimForm(Thing):
    kind: str
    choices: list[ClaimChoice]


class Components(TypedDict):
    loop: list[str]
    """The spaces of the loop, in order. The pod lies outside the pod bay."""
    spaces: dict[str, SpaceFacts]
    links: list[LinkFacts]
    doors: dict[str, DoorFacts]
    systems: dict[str, SystemFacts]
    cards: dict[str, CardFacts]
    characters: dict[str, CharacterFacts]
    limits: Limits
    claims: list[ClaimForm]
