"""The amounts and words from which the cards and tiles are built."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from odyssey.core.editions.model import Section
from odyssey.core.text import as_id

Spelt = BeforeValidator(lambda value: as_id(value) if isinstance(value, str) else value)
"""Reads a word whatever its letter case and spacing."""

_Cube = Literal["carbon", "titanium", "silicon"]
_Resource = Literal[_Cube, "beta", "exo", "lava", "gas", "acid"]
_Goods = Literal[_Resource, "carbon-battery", "titanium-battery", "silicon-battery"]
_Certain = Literal[_Goods, "shields", "calm", "stress", "damage"]

Cube = Annotated[_Cube, Spelt]
Resource = Annotated[_Resource, Spelt]
Goods = Annotated[_Goods, Spelt]
Colour = Annotated[Literal["red", "yellow", "purple"], Spelt]
Heading = Annotated[Literal["left", "straight", "right"], Spelt]
Name = Annotated[str, Field(min_length=1, max_length=40)]
Amount = Annotated[int, Field(ge=1, le=12)]
Small = Annotated[int, Field(ge=0, le=12)]
Points = Annotated[int, Field(ge=0, le=99)]

Resources = Annotated[dict[Resource, Amount], Field(max_length=8)]
Needs = Annotated[dict[Goods, Amount], Field(min_length=1, max_length=6)]
Gain = Annotated[
    dict[Annotated[Literal[_Certain, "any-cube", "any-battery", "any-resource", "cards"], Spelt], Amount],
    Field(max_length=6),
]
"""What a betabot gets. `shields` are regained, `calm` is stress lost, and `cards` are action cards of its choice."""
Reward = Annotated[
    dict[Annotated[Literal[_Certain, "any-cube", "any-battery", "any-resource", "cards", "points"], Spelt], Amount],
    Field(max_length=6),
]
"""A gain that may have `points`, which are scored at once."""
CertainGain = Annotated[dict[Annotated[_Certain, Spelt], Amount], Field(max_length=6)]
"""A gain that needs no choice, for the phases in which nobody chooses."""
Cost = Annotated[
    dict[Annotated[Literal[_Goods, "any-cube", "any-battery", "any-resource", "shields", "stress"], Spelt], Amount],
    Field(max_length=6),
]
"""What a betabot pays, in full: `shields` are lost and `stress` is gained."""
KeepCost = Annotated[
    dict[Annotated[Literal[_Goods, "shields", "stress"], Spelt], Amount], Field(min_length=1, max_length=4)
]
"""A cost whose resources come from one tank."""

Losable = Annotated[
    dict[Annotated[Literal[_Goods, "any-cube", "any-battery", "any-resource", "shields"], Spelt], Amount],
    Field(min_length=1, max_length=6),
]


class Offer(Section):
    cost: Cost = {}  # noqa: RUF012
    """What is paid first."""
    gain: Gain
    """What is then gained."""
