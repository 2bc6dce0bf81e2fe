"""The tables of an edition file: every number, the map, and all cards and tiles."""

from typing import Annotated, Literal

from pydantic import Field

from odyssey.core.editions.model import Edition, Id, Section

from .pieces import ActionCard, AiCard, BoxCard, EventCard, Hatch, Item, Objective, Secondary, Ship, Tunnel, Vault
from .vocabulary import Amount, Colour, Cube, Gain, Offer, Points, Resources, Small, Spelt

Batteries = Annotated[int, Field(ge=0, le=8)]
Demands = Annotated[int, Field(ge=1, le=3)]
Corner = Annotated[Literal["console-nw", "console-ne", "console-se", "console-sw"], Spelt]
BeltSpace = Annotated[int, Field(ge=1, le=36)]


class PlayerCount(Section):
    item_slots: int = Field(ge=1, le=3)
    """Item slots on each betabot. The first can also hold an advanced item."""
    core_lava: int = Field(ge=1, le=40)
    """Lava in the core at the start."""
    missed_stress: Small
    """Stress for everyone when a ship leaves with a demand open."""
    demands: list[Demands] = Field(min_length=3, max_length=3)
    """Demands of the probe, the shuttle and the freighter."""


class PlayerCounts(Section):
    two: PlayerCount
    """With two players."""
    three: PlayerCount
    """With three players."""
    four: PlayerCount
    """With four players."""


class Start(Section):
    pressure: int = Field(ge=1, le=4)
    """The pressure before the first event."""
    places: list[Id] = Field(min_length=4, max_length=4)
    """Where each betabot starts, in turn order."""
    stress: list[Small] = Field(min_length=4, max_length=4)
    """The stress that each starts with, in turn order."""
    shields: int = Field(ge=0, le=24)
    """Shields of each betabot."""
    batteries: list[Cube] = Field(max_length=8)
    """Batteries on each track, bottom first."""
    friendly: int = Field(ge=0, le=5)
    """How many of each betabot's five AI tokens are friendly."""


class Betabot(Section):
    shields: int = Field(ge=1, le=24)
    """Full shields."""
    markers: int = Field(ge=1, le=6)
    """Delivery markers."""
    tank_size: int = Field(ge=4, le=20)
    """Spaces in each of the four tanks."""
    hazard_size: int = Field(ge=1, le=20)
    """Spaces in the hazard tank."""
    beta_size: int = Field(ge=1, le=4)
    """Spaces that beta matter takes."""
    exo_size: int = Field(ge=1, le=4)
    """Spaces that exomatter takes."""
    battery_room: Batteries
    """Batteries that the track holds with no shields."""
    shields_per_battery: Amount
    """Shields for each further battery that it holds."""
    third_card: Batteries
    """Batteries needed to program three cards."""
    fourth_card: Batteries
    """Batteries needed to program four cards."""
    speed: int = Field(ge=1, le=6)
    """Points in one move."""
    fast_from: Batteries
    """Batteries needed for one more point of speed."""
    track_boost_from: int = Field(ge=1, le=8)
    """Batteries needed to boost with the bottom one."""
    boost_colours: list[Cube] = Field(min_length=3, max_length=3)
    """The battery that boosts Move, Mine and Connect."""
    holds: list[Annotated[list[Colour], Field(min_length=1, max_length=3)]] = Field(min_length=3, max_length=3)
    """The colours that fit each holding space."""
    hand_limit: Small
    """Cards kept at the status check."""
    stressed_hand_limit: Small
    """Cards kept by a betabot with much stress."""
    stressed_from: Points
    """The stress from which that limit holds."""


class CoreSide(Section):
    ticks: int = Field(ge=6, le=24, multiple_of=6)
    """Ticks in a full turn. The six main vaults are evenly spaced among them."""
    openings: list[Annotated[int, Field(ge=0, le=23)]] = Field(min_length=1, max_length=6)
    """The ticks at which the core has a pathway before it turns."""
    damage: Small
    """Damage for forcing a way out."""


class Core(Section):
    lava: Amount
    """Lava from one Mine on side A."""
    a: CoreSide
    """Side A."""
    b: CoreSide
    """Side B, after the last lava is mined."""
    mine: Gain
    """What Mine gives on side B."""
    offers: list[Offer] = Field(max_length=4)
    """What Connect can produce on side B."""


class Planet(Section):
    pathways: list[Annotated[list[Id], Field(min_length=2, max_length=2)]] = Field(max_length=120)
    """The two-way pathways, other than the core's and the tunnels'."""


class Tunnels(Section):
    primary: Tunnel
    """`tunnel-1`, the only one in the base game."""
    secondary: Tunnel
    """`tunnel-2`."""


class Ships(Section):
    probe: Ship
    """The probe."""
    shuttle: Ship
    """The shuttle."""
    freighter: Ship
    """The freighter."""


class Deliveries(Section):
    manual_stress: Small
    """Stress for ending a move on a manual delivery space."""
    automatic_stress: Small
    """Stress for ending a move on an automatic delivery space."""
    marker_stress: Small
    """Stress that a placed marker gives."""
    batteries: Batteries
    """Batteries that must be on the track."""
    drop_calm: Amount
    """Stress that a discarded cargo card takes off."""
    drop_shields: Small
    """Shields that a discarded cargo card costs."""


class Scoring(Section):
    shields_per_point: Amount
    """Shields for one point."""
    both_parts: Points
    """Extra points for both parts of a secondary objective."""
    alphabot: Points
    """Points for delivering Alphabot."""


class Attacks(Section):
    damage: Small
    """Shields that a betabot or Alphabot loses when attacked."""
    stress: Small
    """Stress for attacking one of them."""
    capture_calm: Small
    """Stress lost for a capture."""
    disintegrate_calm: Small
    """Stress lost for a disintegration."""


class Cylindroid(Section):
    count: Small
    """How many start on the belt."""
    scrap: list[Gain] = Field(min_length=1, max_length=4)
    """What scrapping one can give."""


class Cylindroids(Section):
    red: Cylindroid
    """The explosives."""
    yellow: Cylindroid
    """The thieves."""
    purple: Cylindroid
    """The lasers."""
    blast: Small
    """Damage to a betabot from an explosion."""
    blast_alphabot: Small
    """Damage to Alphabot from an explosion."""
    laser: Small
    """Damage from a laser, wild or captive."""
    vault_room: int = Field(ge=1, le=4)
    """The most that spread to one side vault."""


class Belt(Section):
    boxes: list[BeltSpace] = Field(max_length=36)
    """The belt spaces that also hold a box, counted from 1."""
    elite: BeltSpace
    """The belt space that also holds the elite."""
    a: Corner
    """The combat space marked A."""
    b: Corner
    """The combat space marked B."""


class Elite(Section):
    damage: Small
    """Damage to each betabot in its range."""
    hits: Amount
    """Attacks that defeat it."""
    calm: Small
    """Stress lost for each attack."""
    reward: Gain
    """What the last attack earns."""


class Alphabot(Section):
    shields: int = Field(ge=1, le=24)
    """Her full shields."""
    start_shields: int = Field(ge=0, le=24)
    """Her shields at the start."""
    vault_shields: Small
    """Shields that she regains on entering a main vault."""
    damaged_at: Small
    """At this many shields or fewer she is damaged and aggressive."""
    tank: Amount
    """Resources that her tank holds."""
    tracks: list[Annotated[int, Field(ge=1, le=8)]] = Field(min_length=3, max_length=3)
    """Spaces on her carbon, titanium and silicon tracks."""
    battery_calm: Small
    """Stress lost for each battery put on a track."""
    discount_from: Batteries
    """Titanium batteries from which her tank helps to pay for the standby item."""
    discount: int = Field(ge=0, le=3)
    """The most resources that it pays."""
    repair_resources: Amount
    """Resources that a repair may take from her tank."""
    repair_calm: Small
    """Stress that a repair may take off instead."""
    base_steps: int = Field(ge=0, le=6)
    """Her steps in each phase 5 of the base game."""


class Maintenance(Section):
    cubes_per_battery: Amount
    """Cubes of a colour that make a battery."""
    lava_per_cube: int = Field(ge=2, le=12)
    """Lava that makes a cube."""


class ItemBoard(Section):
    pictures: list[Resources] = Field(min_length=1, max_length=4)
    """One entry for each advanced item on sale: what auto-production leaves beside it, and how much at most."""


class Sections(Edition):
    players: PlayerCounts
    """What hangs on the player count."""
    start: Start
    """The set-up."""
    betabot: Betabot
    """A betabot's board."""
    planet: Planet
    """The map."""
    core: Core
    """The core tile."""
    tunnels: Tunnels
    """The two tunnels."""
    vaults: dict[Id, Vault] = Field(min_length=9, max_length=9)
    """The nine side vaults. Each id is also the id of its space."""
    hatches: dict[Id, Hatch] = Field(min_length=1, max_length=30)
    """The hatch tiles."""
    ships: Ships
    """The ships' tracks."""
    objectives: dict[Id, Objective] = Field(min_length=3, max_length=60)
    """The ships' objectives. One is drawn for each ship."""
    secondaries: dict[Id, Secondary] = Field(min_length=4, max_length=60)
    """The secondary objectives."""
    deliveries: Deliveries
    """The terms of a delivery."""
    scoring: Scoring
    """Final scoring."""
    attacks: Attacks
    """What attacks do."""
    cylindroids: Cylindroids
    """The cylindroids."""
    belt: Belt
    """The cylindroid belt."""
    elite: Elite
    """The elite cylindroid."""
    alphabot: Alphabot
    """Alphabot's boards."""
    maintenance: Maintenance
    """The conversions of phase 4."""
    item_board: ItemBoard
    """Where advanced items are sold."""
    cards: dict[Id, ActionCard] = Field(min_length=4, max_length=120)
    """The action cards."""
    events: dict[Id, EventCard] = Field(min_length=1, max_length=60)
    """The event cards."""
    ai_cards: dict[Id, AiCard] = Field(min_length=2, max_length=80)
    """Alphabot's AI cards."""
    items: dict[Id, Item] = Field(max_length=80)
    """Alphabot's items and the advanced items."""
    boxes: dict[Id, BoxCard] = Field(min_length=1, max_length=60)
    """The box cards."""
