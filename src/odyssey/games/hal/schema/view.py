"""What a viewer sees now. Cards, spaces, doors and systems are ids, and a list that the viewer may not see is null.

Once the game is over, everyone sees every list. Decks are top first, HAL's shown cards are in the order in which they
were shown, and the rest are sorted, so that their order tells nothing.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from odyssey.core.abilities.schema import UsageData
from odyssey.core.facts import Outcome
from odyssey.games.hal.schema.events import Side
from odyssey.games.hal.schema.under_way import UnderWay

DoorState = Literal["open", "closed", "opened"]
"""An `opened` door was closed, and is now open for good."""


class StepView(TypedDict):
    """What play waits for."""

    kind: str
    """One of `ids.STEP_IDS`."""
    seats: list[int]
    """Who decides."""
    subject: int | None
    """The seat being scanned, targeted, asked or given more cards."""
    rule: str
    text: str


class PilesView(TypedDict):
    deck: list[str] | None
    deck_count: int
    discard: list[str] | None
    """The crew's show to whoever is recovering."""
    discard_count: int
    trash: list[str]


class HalView(PilesView):
    size: int
    shown: list[str]
    hidden: list[str] | None
    hidden_count: int


class UsesLeft(TypedDict):
    ability: int
    """Its place on the card, from 0."""
    period: str
    """`turn`, `round` or `game`."""
    left: int


class CrewView(TypedDict):
    seat: int
    character: str
    name: str
    at: str
    speed: int
    draws: dict[str, int]
    """By space, the cards that this member would draw there."""
    hand: list[str] | None
    hand_count: int
    hand_limit: NotRequired[int]
    """Only where an ability makes it differ from the view's."""
    uses_left: NotRequired[list[UsesLeft]]
    """For each limit that the card states."""
    abilities_used: NotRequired[UsageData]


class SystemView(TypedDict):
    malfunctions: int
    threshold: int
    terminated: bool


class View(TypedDict):
    seat: int | None
    """The viewer's."""
    turn: Side
    monolith: int
    """The crew seat whose turn it is, or is next."""
    opening_turns: int
    """The turns that HAL takes after this one before the crew's first."""
    step: StepView
    used: list[str]
    """The parts of the turn that the crew member has done (`ids.PART_IDS`), each as often as it was done."""
    silenced: bool
    """Whether Lip Read stops the crew from talking and giving."""
    hand_limit: int
    disconnects: int
    hal: HalView
    crew: list[CrewView]
    """From seat 1."""
    crew_cards: PilesView
    systems: dict[str, SystemView]
    doors: dict[str, DoorState]
    result: Outcome | None
    looking: NotRequired[list[str]]
    """The cards of a deck among which an ability has the viewer choose."""
    under_way: NotRequired[UnderWay]
