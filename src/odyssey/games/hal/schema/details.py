"""What an action in a decision says of itself, so that a board can tie it to the things on the table."""

from typing import NotRequired

from typing_extensions import TypedDict

from odyssey.core.facts import Decision
from odyssey.games.hal.schema.events import HalsCards

_From = TypedDict("_From", {"from": NotRequired[HalsCards]})


class Detail(_From):
    verb: str
    """The first word of the action's name, or `by-hand` for a plain effect of a card that is resolved by hand."""
    card: NotRequired[str]
    """The card that it uses, of HAL's or the crew's."""
    cards: NotRequired[list[str]]
    """A run, or the cards that a repair could spend."""
    hal_card: NotRequired[str]
    """What Cancel removes."""
    space: NotRequired[str]
    path: NotRequired[list[str]]
    door: NotRequired[str]
    system: NotRequired[str]
    seat: NotRequired[int]
    count: NotRequired[int]
    """Cards drawn."""
    character: NotRequired[str]
    """Whose ability it uses."""
    title: NotRequired[str]
    """A few words for an ability's button."""
    group: NotRequired[str]
    """A heading for an effect that is applied by hand."""
    place: NotRequired[int]
    """How far from the top of its deck a chosen card is put."""


class HalDecision(Decision[Detail]):
    """Its `kind` is the view's step."""

    rule: str
