"""The delivery planner, from what one seat knows."""

from typing import Literal

from typing_extensions import TypedDict

from odyssey.games.stress_botics.schema.view import Amounts, ScoreLine

Status = Literal["coming", "now", "passed", "taken", "closed"]
"""A letter is `closed` when the ship has no demand left, or this betabot can never deliver there."""


class CargoLine(TypedDict):
    takes: list[str]
    have: int
    """All that the betabot holds of these."""
    taken: int
    """As many of them as the ship takes."""
    up_to: int
    points_each: int
    points: int


class CargoPlan(TypedDict):
    points: int
    most: int
    lines: list[CargoLine]


class Arrival(TypedDict):
    """Round numbers."""

    earliest: int
    likely: int
    latest: int


class Chance(TypedDict):
    round: int
    chance: float


class Check(TypedDict):
    """One condition of a delivery."""

    id: str
    met: bool
    text: str


class Approach(TypedDict):
    """Getting to a delivery space, as the planet lies now."""

    place: str
    points: int | None
    """To end a move there, or null if there is no way. From an automatic space, that is to leave and come back."""
    stress: int
    """On arrival."""
    within_limit: bool
    ready: bool
    """Whether the betabot would then meet every condition but the ship's being there, with no cargo card discarded."""
    text: str


class Window(TypedDict):
    """A ship on one of its letters."""

    letter: str
    sector: int
    limit: int
    status: Status
    rounds: Arrival | None
    chances: list[Chance]
    """Of the ship's being on the letter in each round to come."""
    manual: Approach
    automatic: Approach
    checklist: list[Check]
    """As things would stand on arriving by the approach that stresses less."""
    lacks: list[str]
    """The checks that are not met, but for the ship's arrival, which only time mends."""
    text: str


class ShipPlan(TypedDict):
    ship: str
    objective: str
    demands: int
    cargo: CargoPlan
    letters: list[Window]


class PartPlan(TypedDict):
    needs: Amounts
    lacks: Amounts
    points: int
    filled: bool


class SecondaryPlan(TypedDict):
    id: str
    points: int
    parts: list[PartPlan]


class Aids(TypedDict):
    score: int
    """As in the view."""
    score_sheet: list[ScoreLine]
    advice: str
    """A line on the best window now and what it lacks, or on the cargo being loaded."""
    ships: list[ShipPlan]
    secondary: SecondaryPlan
