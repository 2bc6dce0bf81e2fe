"""The cards and tiles of an edition."""

# Pydantic copies mutable defaults.
# ruff: noqa: RUF012

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from odyssey.core.abilities.schema import AbilityData
from odyssey.core.abilities.vocabulary import OneOrMore
from odyssey.core.editions.model import Id, Section
from odyssey.core.text import printable
from odyssey.games.stress_botics.schema.language import LANGUAGE
from odyssey.games.stress_botics.schema.values import (
    CertainGain,
    Cost,
    Gain,
    Goods,
    Heading,
    KeepCost,
    Name,
    Needs,
    Offer,
    Points,
    Resource,
    Resources,
    Small,
    Spelt,
)

ShipStep = Annotated[int, Field(ge=0, le=3)]
TrackStep = Annotated[int, Field(ge=1, le=30)]
HatchSetting = Annotated[Literal["open", "closed"], Spelt]
Abilities = Annotated[list[AbilityData], LANGUAGE]
Copies = Annotated[int, Field(ge=1, le=12)]
Printed = Annotated[str, Field(max_length=400), AfterValidator(printable)]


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
    copies: Copies = 1
    """How many of it there are."""


class ActionCard(Section):
    name: Name | None = None
    """What the table calls it, if not by its action."""
    action: Annotated[Literal["move", "mine", "connect", "interact"], Spelt]
    """Its action, and so its deck."""
    boosted: bool = False
    """Whether it is pre-boosted."""
    keep: list[KeepCost] = Field(max_length=3)
    """Its retention costs, of which any one keeps it. With none, it cannot be kept."""
    players: int = Field(2, ge=2, le=4)
    """The fewest players with whom it is used."""
    starting: bool = False
    """Whether it is one of the extra cards from which the starting hands are dealt."""
    abilities: Abilities = []
    """What else it does, from being revealed to the end of that turn."""
    text: Printed = ""
    """The card's printed words, only if its abilities cannot say them. A player then resolves it by hand."""
    copies: Copies = 1
    """How many of it there are."""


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
    produce: Annotated[list[Resource], Field(max_length=8), OneOrMore]
    """The resources that are auto-produced, one of each."""
    flip: Annotated[list[Id], Field(max_length=9), OneOrMore] = []
    """The vaults whose tiles flip."""
    spawn: Annotated[Literal["a", "b", "ab", "x"], Spelt]
    """Where the belt spawns; x is nowhere."""
    hatch: HatchSetting
    """How the hatch is set."""
    abilities: Abilities = []
    """What else it does. Every betabot has these for the round."""
    text: Printed = ""
    """The card's printed words, only if its abilities cannot say them. A player then resolves it by hand."""
    copies: Copies = 1
    """How many of it there are."""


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
    """Steps that she takes, after all the above."""
    abilities: Abilities = []
    """What else it does. Every betabot has these until her next AI card."""
    text: Printed = ""
    """The card's printed words, only if its abilities cannot say them. A player then resolves it by hand."""
    copies: Copies = 1
    """How many of it there are."""


class Item(Section):
    name: Name
    """What the table calls it."""
    advanced: bool = False
    """Whether it is sold from the item board, and not by Alphabot."""
    cost: Cost
    """What it costs."""
    points: Points
    """What it scores, covered or not."""
    on_install: Gain = {}
    """What it gives once, when installed."""
    each_round: CertainGain = {}
    """What it gives at each status check."""
    connect: Offer | None = None
    """What it does when activated by Connect."""
    abilities: Abilities = []
    """What else it does. A covered item only scores."""
    text: Printed = ""
    """The card's printed words, only if its abilities cannot say them. A player then resolves it by hand."""
    copies: Copies = 1
    """How many of it there are."""


class BoxCard(Section):
    name: Name
    """What the table calls it."""
    gain: Gain = {}
    """What the opener gets."""
    abilities: Abilities = []
    """What else it does. The opener keeps a card that has more to do than to come into play."""
    text: Printed = ""
    """The card's printed words, only if its abilities cannot say them. A player then resolves it by hand."""
    copies: Copies = 1
    """How many of it there are."""


class BoardRule(Section):
    name: Name
    """What the table calls it."""
    abilities: Abilities = []
    """What it does. Every betabot has these for the whole game."""
    text: Printed = ""
    """Its printed words, only if its abilities cannot say them. A player then resolves it by hand."""


Card = ActionCard | EventCard | AiCard | Item | BoxCard | BoardRule
"""Whatever can have abilities."""


class Lock(Section):
    places: Annotated[list[Id], Field(max_length=12), OneOrMore] = []
    """The spaces that cannot be entered while it is shut."""
    pathways: list[Annotated[list[Id], Field(min_length=2, max_length=2)]] = Field([], max_length=12)
    """The pathways that cannot be crossed while it is shut."""
    alphabot_reaches: int | None = Field(None, ge=2, le=7)
    """It opens when Alphabot reaches this main vault. 7 is the surface."""
    round: int | None = Field(None, ge=2, le=40)
    """It opens at the start of this round, if it has not yet. An ability can open it too."""
