"""What is certain to follow an action, as far as the seat that takes it can tell."""

from typing import Literal

from typing_extensions import TypedDict

from odyssey.games.stress_botics.schema.events import Happened

Way = Literal["pay", "drop-cargo", "gain", "no-room", "battery-lost", "shields", "damage", "calm", "stress", "draw"]

Stop = Literal["hidden", "rival", "choice", "fate", "reward", "delivery", "load"]
"""Why a forecast ends before the action is done: a hidden card, a rival's decision, or one of the seat's own."""


class Change(TypedDict):
    """How much of something comes to the seat's board or leaves it, over all the ways of choosing."""

    way: Way
    goods: str | None
    """What is paid, gained or lost. "any-cube" and "any-battery" are those whose colours the seat will choose."""
    least: int
    most: int


ScorePart = Literal["shields", "stress", "secondary", "cards"]
"""What scores by how things stand, and so can fall with no event that says so."""


class Loss(TypedDict):
    """How many points less a part of the seat's score comes to, over all the ways of choosing."""

    part: ScorePart
    least: int
    most: int


class DeliveryPrice(TypedDict):
    """What it takes to get under the stress limit of a ship that could then be delivered to."""

    ship: str
    cargo_cards: int
    shields: int


class Forecast(TypedDict):
    events: list[Happened]
    """What will happen before anyone has a choice to make, in order."""
    changes: list[Change]
    """What then comes of the seat's small choices, such as which tank to use."""
    losses: list[Loss]
    """As far as the forecast goes. None is stated once a hidden card has had its say."""
    stop: Stop | None
    wasted: dict[str, int]
    """The shields and calm that it offers and the seat cannot use, whatever it chooses."""
    deliveries: list[DeliveryPrice]
    """Where it stops at the choice of an automatic delivery."""


Caution = Literal[
    "no-delivery",
    "dear-delivery",
    "pays-for-less",
    "no-room",
    "no-program",
    "idle-card",
    "unused-card",
    "battery-short",
    "could-load-more",
    "needless-cover",
]
"""Why a person might not mean an action."""

BoostUse = Literal["deliver", "attack", "again", "nothing"]
"""The most that a boost would allow where the betabot is."""


class Standing(TypedDict):
    """How a betabot would stand toward one ship and letter, on ending a move on a delivery space."""

    ship: str
    letter: str
    is_there: bool
    """Whether it is already where it can deliver, so that nothing more happens on the way."""
    unmet: list[str]
    """The ids of the conditions that it would not meet."""
    stress: int
    limit: int
    price: DeliveryPrice | None
    """Of getting under the limit, if it is over and can."""
    batteries: int
    batteries_needed: int
