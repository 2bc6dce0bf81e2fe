"""The cards and tiles of an edition."""

# Pydantic copies mutable defaults.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from pydantic import Field

from odyssey.core.editions.model import Id, Section

from .vocabulary import (
    Amount,
    CertainGain,
    Cost,
    Gain,
    Goods,
    Heading,
    KeepCost,
    Name,
    Needs,
    Offer,
    Perk,
    Points,
    Resource,
    Resources,
    Small,
    Spelt,
)

ShipStep = Annotated[int, Field(ge=0, le=3)]
TrackStep = Annotated[int, Field(ge=1, le=30)]
HatchSetting = Annotated[Literal["open", "closed"], Spelt]


class VaultSide(Section):
    yields: list[Gain] = Field([], max_length=4)
    """What Mine gives at pressures 1 to 4. For extraction vaults only."""
    offers: list[Offer] = Field([], max_length=4)
    """What Connect can produce. For production vaults only."""


class Vault(Section):
    name: Name
    """What the table calls it."""
    sector: int = Field(ge=1, le=3)
    """The sector that it is in."""
    position: int = Field(ge=1, le=3)
    """Its place among the sector's three side vaults."""
    colour: Id | None = None
    """An extraction vault's colour. A vault with none is a production vault."""
    sells_items: bool = False
    """Whether Connect here buys advanced items from the item board."""
    pictures: Resources = {}
    """What auto-production leaves here, and how much at most."""
    front: VaultSide
    """The side that starts face up."""
    back: VaultSide
    """The side after a flip."""


class Tunnel(Section):
    open_end: Id
    """The space from which the tunnel can always be entered."""
    locked_end: Id
    """The space behind the lock."""
    resources: list[Resource] = Field(min_length=1, max_length=8)
    """What must be dug out to remove the lock."""


class Hatch(Section):
    name: Name
    """What the table calls it."""
    action: Annotated[Literal["mine", "connect"], Spelt]
    """The action that works it."""
    gain: Gain
    """What it gives, damage included."""
    on_top: Gain
    """What a betabot standing on it gets as well."""


class ActionCard(Section):
    action: Annotated[Literal["move", "mine", "connect", "interact"], Spelt]
    """Its action, and so its deck."""
    boosted: bool = False
    """Whether it is pre-boosted."""
    keep: list[KeepCost] = Field(min_length=1, max_length=3)
    """Its retention costs, of which any one keeps it."""
    players: int = Field(2, ge=2, le=4)
    """The fewest players with whom it is used."""


class EventCard(Section):
    name: Name
    """What the table calls it."""
    calm: bool = False
    """Whether it is one of the cards, numbered 0, that can open the game."""
    ships: list[ShipStep] = Field(min_length=3, max_length=3)
    """How far the probe, the shuttle and the freighter advance."""
    core: Annotated[Literal["clockwise", "anticlockwise"], Spelt]
    """Which way the core turns."""
    pressure: int = Field(ge=-1, le=1)
    """The change of pressure."""
    produce: Resource
    """The resource that is auto-produced."""
    flip: Id | None = None
    """A vault whose tile flips."""
    spawn: Annotated[Literal["a", "b", "ab", "x"], Spelt]
    """Where the belt spawns; x is nowhere."""
    hatch: HatchSetting
    """How the hatch is set."""


class DeliverySpace(Section):
    step: TrackStep
    """Where the letter is on the ship's track."""
    limit: Points
    """The most stress with which a betabot may deliver here."""
    stresses: Annotated[Literal["others", "you", "everyone"], Spelt]
    """Who gains stress when a marker is put here."""


class Ship(Section):
    length: TrackStep
    """Steps to the end orbit."""
    base_shortening: Small = 0
    """In the base game, the letters and the end orbit come this many steps sooner."""
    a: DeliverySpace
    """Its letter A."""
    b: DeliverySpace
    """Its letter B."""
    c: DeliverySpace
    """Its letter C."""


class ObjectiveLine(Section):
    takes: list[Goods] = Field(min_length=1, max_length=8)
    """What counts for this line, in any mix."""
    up_to: int = Field(ge=1, le=20)
    """The most units that it takes."""
    points: Points
    """Points for each unit."""


class Objective(Section):
    name: Name
    """What the table calls it."""
    ship: Annotated[Literal["probe", "shuttle", "freighter"], Spelt]
    """The ship for which it may be drawn."""
    lines: list[ObjectiveLine] = Field(min_length=1, max_length=4)
    """What the ship takes."""


class SecondaryPart(Section):
    needs: Needs
    """What must be left at the end."""
    points: Points
    """What the part scores."""


class Secondary(Section):
    name: Name
    """What the table calls it."""
    parts: list[SecondaryPart] = Field(min_length=2, max_length=2)
    """Its two parts."""


class AiCard(Section):
    name: Name
    """What the table calls it."""
    deck: Annotated[Literal["standard", "aggressive"], Spelt]
    """Its deck."""
    betabots: CertainGain = {}
    """What each betabot in her vault gets."""
    exposed: CertainGain = {}
    """What each betabot in her vault gets unless it is on her space or in her hull."""
    stores: Resources = {}
    """What goes into her tank."""
    repairs: Small = 0
    """Shields that she regains."""
    boxes: int = Field(0, ge=0, le=4)
    """Boxes that she leaves on entry spaces."""
    hatch: HatchSetting | None = None
    """How she sets the hatch."""
    heading: Heading | None = None
    """The direction that she takes, before any step."""
    steps: int = Field(0, ge=0, le=3)
    """Steps that she takes, last of all."""


class Item(Section):
    name: Name
    """What the table calls it."""
    advanced: bool = False
    """Whether it is sold from the item board, and not by Alphabot."""
    cost: Cost
    """What it costs."""
    points: Points
    """What it scores, covered or not."""
    perks: dict[Perk, Amount] = Field({}, max_length=4)
    """Its lasting effects."""
    on_install: Gain = {}
    """What it gives once, when installed."""
    each_round: CertainGain = {}
    """What it gives at each status check."""
    connect: Offer | None = None
    """What it does when activated by Connect."""


class BoxCard(Section):
    name: Name
    """What the table calls it."""
    gain: Gain
    """What the opener gets."""
