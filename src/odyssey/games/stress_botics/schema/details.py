"""What an action in a decision says of itself, so that a board can tie it to the things on the table."""

from typing import NotRequired

from typing_extensions import TypedDict

from odyssey.games.stress_botics.schema.view import Amounts


class Printed(TypedDict):
    id: str
    name: str
    text: str


class Detail(TypedDict):
    family: str
    """The kind of action, such as "move", "attack-cylindroid" or "store-one"."""
    deck: NotRequired[str]
    card: NotRequired[str]
    item: NotRequired[str]
    place: NotRequired[str]
    thing: NotRequired[str]
    """A kind of cylindroid."""
    seat: NotRequired[int]
    ship: NotRequired[str]
    letter: NotRequired[str]
    heading: NotRequired[str]
    goods: NotRequired[str]
    """A resource, a battery or another term of a gain or a cost."""
    tank: NotRequired[str]
    to_tank: NotRequired[str]
    index: NotRequired[int]
    """From 0: an offer, an item slot, a holding space or a place on the battery track."""
    title: NotRequired[str]
    """A few words for an ability's button."""
    printed: NotRequired[Printed]
    """For a plain effect of a card that is resolved by hand, whose family is `by-hand`."""
    group: NotRequired[str]
    """A heading for such an effect."""
    path: NotRequired[list[str]]
    """Every place on a move's way, both ends included."""
    cost: NotRequired[int]
    """A move's points."""
    moves: NotRequired[int]
    """How many of the card's moves it uses."""
    forced: NotRequired[bool]
    """Whether it forces a way out of the core."""
    melts: NotRequired[bool]
    """Whether putting the resource in that tank starts a melt."""
    price: NotRequired[Amounts]
    """The most that is really paid."""
    gain: NotRequired[Amounts]
    """The most that really arrives."""
