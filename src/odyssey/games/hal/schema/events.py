"""Every event, as a viewer is told of it. Cards, spaces, doors and systems are ids, and players are seats.

A field that is `NotRequired` and holds cards is seen only by the seat that acted, unless its docstring says otherwise.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from odyssey.core.facts import Told
from odyssey.games.hal.schema.claims import Understanding

Side = Literal["hal", "crew"]
HalsCards = Literal["shown", "hidden"]
Pile = Literal[
    "hand",
    "crew-deck",
    "in-crew-deck",
    "under-crew-deck",
    "crew-discard",
    "trash",
    "hal-shown",
    "hal-hidden",
    "hal-deck",
    "under-hal-deck",
    "hal-discard",
]
"""A deck alone means its top. `in-crew-deck` is anywhere in it."""
TurnChange = Literal["extra-turn", "skip-hals-turn", "take-monolith", "extra-hal-turn", "end-turn"]


class BySeat(Told):
    seat: int
    """Who acted."""


class Began(BySeat):
    """A new game. The seat holds the monolith."""

    type: Literal["begin"]
    monolith: int
    characters: list[str]


class Drew(BySeat):
    """HAL's draws too. A draw that spans a reshuffle is two events, one on each side of it."""

    type: Literal["deal", "draw"]
    count: int
    cards: NotRequired[list[str]]


class TurnBegan(BySeat):
    type: Literal["turn"]
    opening_turns: int
    """HAL has this many more before the crew's first."""


class Reshuffled(BySeat):
    """The discards become the deck, in the middle of the seat's draw."""

    type: Literal["reshuffle"]
    deck: Side
    count: int


class Showed(BySeat):
    type: Literal["show"]
    card: str


_FromHalsHand = TypedDict("_FromHalsHand", {"from": HalsCards})
_PerhapsFromHalsHand = TypedDict("_PerhapsFromHalsHand", {"from": NotRequired[HalsCards]})
_FromSpace = TypedDict("_FromSpace", {"from": str})
_FromPile = TypedDict("_FromPile", {"from": Pile})


class Played(BySeat, _FromHalsHand):
    type: Literal["play"]
    card: str
    system: NotRequired[str]
    malfunctions: NotRequired[int]
    """On that system now."""
    door: NotRequired[str]


class Passed(BySeat):
    type: Literal["pass"]


class Terminated(BySeat):
    type: Literal["terminate"]
    system: str


class Picked(BySeat):
    """HAL aims a Scan or a Target."""

    type: Literal["pick"]
    target: int
    card: str
    empty: bool
    """Whether that hand is."""


class Scanned(BySeat):
    """The seat reveals and discards a card."""

    type: Literal["scan"]
    card: str


class Targeted(BySeat):
    """HAL names a card. On a hit, it is discarded."""

    type: Literal["target"]
    target: int
    card: str
    hit: bool


class Discarded(BySeat, _PerhapsFromHalsHand):
    """HAL's discard has `from`."""

    type: Literal["discard"]
    card: NotRequired[str]
    """Public if it was one of HAL's shown cards."""


class Moved(BySeat, _FromSpace):
    type: Literal["move"]
    to: str
    path: list[str]
    """Both ends included, and nothing else if an ability took the seat straight there."""


class Gave(BySeat):
    type: Literal["give"]
    to: int
    card: NotRequired[str]
    """The receiver sees it too."""


class Asked(BySeat):
    type: Literal["ask"]
    to: int


class Declined(BySeat):
    type: Literal["decline"]
    to: int


class BeganRepair(BySeat):
    type: Literal["repair"]
    system: str


class Spent(BySeat):
    type: Literal["spend"]
    card: str
    system: str
    removed: int
    """Malfunctions returned to HAL's discards."""
    malfunctions: int
    """Those left."""


class Repaired(BySeat):
    """The repair is over."""

    type: Literal["repaired"]
    system: str
    malfunctions: int


class Restored(BySeat):
    """The system works again."""

    type: Literal["restore"]
    system: str


class Opened(BySeat):
    """An `open` is trashed, unless an ability spares it."""

    type: Literal["open"]
    door: str
    without_card: NotRequired[bool]


class Cancelled(BySeat):
    """One of HAL's shown cards goes to its discards. A `cancel` is discarded, unless an ability spares it."""

    type: Literal["cancel"]
    card: str
    without_card: NotRequired[bool]


class Recovered(BySeat):
    """A `recover` is discarded, unless an ability spares it, and the seat looks through all the discards."""

    type: Literal["recover"]
    count: int
    cards: NotRequired[list[str]]
    without_card: NotRequired[bool]


class Took(BySeat):
    type: Literal["take"]
    card: NotRequired[str]


class Disconnected(BySeat):
    type: Literal["disconnect"]
    cards: list[str]
    disconnects: int
    """So far."""
    size: int
    """HAL's hand size now."""


class EndedTurn(BySeat):
    """The turn ends without a draw."""

    type: Literal["end-turn"]


class UsedAbility(BySeat):
    """What it does follows. A crew with only abilities of the built-in kinds logs none."""

    type: Literal["ability"]
    ability: int
    """Its place on the seat's card, from 0."""
    option: int
    by_hand: bool


class TurnedDown(BySeat):
    type: Literal["turn-down"]
    ability: int


class Looked(BySeat):
    """The cards stay where they are. Everyone sees them in a `reveal`, and a hand's owner in a `look` too."""

    type: Literal["look", "reveal"]
    pile: Pile
    owner: NotRequired[int]
    """Of a crew member's hand."""
    count: int
    cards: NotRequired[list[str]]
    """The top of a deck comes first."""


class Shifted(BySeat, _FromPile):
    """Cards go from one pile to another. A `hand` is the seat's."""

    type: Literal["shift"]
    to: Pile
    count: int
    cards: NotRequired[list[str]]
    """For whoever saw them, who may be everyone or nobody."""


class Ordered(BySeat):
    """One of the top cards of a deck is put deeper, but above any that were put in place before it."""

    type: Literal["order"]
    pile: Pile
    place: int
    """The top is 1."""
    card: NotRequired[str]


class Shuffled(BySeat):
    type: Literal["shuffle"]
    deck: Side
    count: int
    """The discards that went into it: all of them, or none."""


class ChangedMalfunctions(BySeat):
    """Malfunctions go to HAL's discards in a `fix`, and come from anywhere in its deck in a `damage`."""

    type: Literal["fix", "damage"]
    system: str
    count: int
    malfunctions: int
    """On that system now."""


class Announced(BySeat, _FromHalsHand):
    """HAL's card lies among its shown cards while abilities answer it. It is then played from there, or stopped."""

    type: Literal["announce"]
    card: str


class Stopped(BySeat):
    type: Literal["stop"]
    card: str
    was_shown: bool
    """Whether it goes to HAL's discards now. A Scan or a Target that has been aimed is already there."""


class Guessed(BySeat):
    """The seat names one of HAL's cards. On a hit, a hidden copy goes to HAL's discards."""

    type: Literal["guess"]
    card: str
    hit: bool


class ChangedTurns(BySeat):
    type: Literal["turn-order"]
    change: TurnChange


class GameEnded(Told):
    type: Literal["end"]
    reason: str
    winners: list[int]


class Talked(BySeat, Understanding):
    """`text` is the line as it was typed."""

    type: Literal["talk"]


InTheCourseOfPlay = Began | Drew | TurnBegan | Reshuffled | GameEnded
ByHal = Showed | Played | Passed | Terminated | Picked | Scanned | Targeted | Discarded
InARepair = BeganRepair | Spent | Repaired | Restored
ByTheCrew = Moved | Gave | Asked | Declined | Opened | Cancelled | Recovered | Took | Disconnected | EndedTurn
WithCards = Looked | Shifted | Ordered | Shuffled | Guessed
ByAnAbility = UsedAbility | TurnedDown | WithCards | ChangedMalfunctions | Announced | Stopped | ChangedTurns
Happened = InTheCourseOfPlay | ByHal | InARepair | ByTheCrew | ByAnAbility
"""All that the rules log."""
Event = Happened | Talked
