"""The tables of an edition file: every number, the map, and all cards and tiles."""

# Pydantic copies mutable defaults.
# ruff: noqa: RUF012

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from odyssey.core.abilities.vocabulary import Names
from odyssey.core.editions.model import Edition, Id, Section
from odyssey.games.stress_botics.schema.pieces import (
    ActionCard,
    AiCard,
    BoardRule,
    BoxCard,
    Card,
    EventCard,
    Hatch,
    Item,
    Lock,
    Objective,
    Secondary,
    Ship,
    Tunnel,
    Vault,
)
from odyssey.games.stress_botics.schema.values import (
    Amount,
    Colour,
    Cost,
    Cube,
    Gain,
    Name,
    Offer,
    Points,
    Resources,
    Reward,
    Small,
    Spelt,
)
from odyssey.games.stress_botics.schema.vocabulary.names import COLOURS, FIXED_NAMES, OPEN_PLACES, PLACE_GROUPS

Batteries = Annotated[int, Field(ge=0, le=8)]
Demands = Annotated[int, Field(ge=1, le=3)]
Corner = Annotated[Literal["console-nw", "console-ne", "console-se", "console-sw"], Spelt]
Victims = Annotated[
    Literal[
        "nobody",
        "first",
        "last",
        "most-stressed",
        "least-stressed",
        "most-shields",
        "fewest-shields",
        "most-batteries",
        "most-resources",
        "nearest",
        "everyone",
    ],
    Spelt,
]
HullOption = Annotated[Literal["ai-card", "steer", "repair", "standby", "equip", "draw"], Spelt]
Activation = Annotated[Literal["armed", "purple", "yellow", "red", "spread", "elite", "alphabot"], Spelt]
Chore = Annotated[Literal["shift", "charge", "cool", "slot-battery"], Spelt]
HerHarm = Annotated[Literal["never", "otherwise", "always"], Spelt]
Loot = Annotated[Literal["nothing", "cube", "resource", "battery"], Spelt]
Goal = Annotated[Literal["nowhere", "alphabot", "betabot", "hatch", "clockwise"], Spelt]
Sequel = Annotated[Literal["stays", "arms", "leaves"], Spelt]
Rewards = Annotated[list[Reward], Field(max_length=8)]
CaptiveAction = Annotated[Literal["move", "mine", "connect", "interact", "mine-or-connect", "zap"], Spelt]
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
    hand: list[Annotated[Literal["move", "mine", "connect", "interact"], Spelt]] = Field(["move", "mine"], max_length=4)
    """The kinds of card in each starting hand. They are `starting` cards, or else regular ones from the decks."""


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
    status_shields: Small = 0
    """The status tile is flipped at this many shields or fewer."""
    status_stress: Points | None = None
    """It is also flipped from this much stress."""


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


class Behaviour(Section):
    """What a cylindroid does in phase 5, in the order of these keys."""

    range: int = Field(default=1, ge=0, le=4)
    """How many spaces of the console it reaches. In a side vault it reaches only that vault."""
    targets: Victims = "first"
    """Which of the betabots in range it picks. First and last are in turn order, and a tie goes to the first."""
    damage: Small | None = None
    """To each. Without this, a laser does `laser`, an armed explosive `blast`, and any other nothing."""
    stress: Small = 0
    """To each."""
    hits_alphabot: HerHarm = "never"
    """Whether it damages Alphabot in range. `otherwise` is when it finds no betabot."""
    steals: Loot = "nothing"
    """What it takes: the top battery, or one cube or resource of the kind that there is most of."""
    steals_from: Annotated[Literal["betabots", "vaults", "alphabot"], Spelt] = "betabots"
    """From those that it picks; from the nearest side vault where any lies; or from Alphabot's tank, in range."""
    walks_toward: Goal = "nowhere"
    """It goes one step nearer to this, by combat spaces and side vaults. `clockwise` is the next combat space."""
    walks: Annotated[Literal["always", "otherwise"], Spelt] = "always"
    """When it takes that step. `otherwise` is when it finds no betabot."""
    then: Sequel = "stays"
    """What becomes of it. Only a red one can arm."""


class Armed(Behaviour):
    targets: Victims = "everyone"
    """Which of the betabots in range it picks."""
    hits_alphabot: HerHarm = "always"
    """Whether it damages Alphabot in range, by `blast-alphabot`."""
    then: Sequel = "leaves"
    """What becomes of it."""


class Cylindroid(Behaviour):
    name: Name | None = None
    """What the table calls it, if not its usual name."""
    captive: CaptiveAction = "zap"
    """The action that it gives as a captive. `zap` is a laser's shot."""
    count: Small
    """How many start on the belt."""
    scrap: list[Gain] = Field(min_length=1, max_length=4)
    """What scrapping one can give."""


class Red(Cylindroid):
    captive: CaptiveAction = "move"
    """The action that it gives as a captive. `zap` is a laser's shot."""
    then: Sequel = "arms"
    """What becomes of it."""


class Yellow(Cylindroid):
    captive: CaptiveAction = "mine-or-connect"
    """The action that it gives as a captive. `zap` is a laser's shot."""
    steals: Loot = "cube"
    """What it takes: the top battery, or one cube or resource of the kind that there is most of."""


class Purple(Cylindroid):
    hits_alphabot: HerHarm = "otherwise"
    """Whether it damages Alphabot in range. `otherwise` is when it finds no betabot."""


class Cylindroids(Section):
    red: Red
    """The explosives."""
    yellow: Yellow
    """The thieves."""
    purple: Purple
    """The lasers."""
    blast: Small
    """Damage to a betabot from an explosion."""
    blast_alphabot: Small
    """Damage to Alphabot from an explosion."""
    laser: Small
    """Damage from a laser, wild or captive."""
    vault_room: int = Field(ge=1, le=4)
    """The most that spread to one side vault."""
    armed: Armed = Armed()
    """What an armed explosive does."""
    order: list[Activation] = Field(["armed", "purple", "yellow", "red", "spread", "elite", "alphabot"], max_length=12)
    """The steps of phase 5: each kind's turn, spreading from full spaces, and Alphabot's AI card."""


class Belt(Section):
    boxes: list[BeltSpace] = Field(max_length=36)
    """The belt spaces that also hold a box, counted from 1."""
    elite: BeltSpace
    """The belt space that also holds the elite."""
    a: Corner
    """The combat space marked A."""
    b: Corner
    """The combat space marked B."""


class Elite(Behaviour):
    targets: Victims = "everyone"
    """Which of the betabots in range it picks."""
    damage: Small
    """Damage to each."""
    walks_toward: Goal = "hatch"
    """It goes one step nearer to this, by combat spaces and the hatch."""
    hits: Amount
    """Attacks that defeat it."""
    calm: Small
    """Stress lost for each attack."""
    reward: Gain
    """What the last attack earns."""


class TrackRewards(Section):
    carbon: Rewards = []
    """For each space of her carbon track, from the first."""
    titanium: Rewards = []
    """For each space of her titanium track. Each also gives her a shield."""
    silicon: Rewards = []
    """For each space of her silicon track."""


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
    discount: Small | None = None
    """The most resources that it pays. Without this, it pays all that it can."""
    rewards: TrackRewards = TrackRewards()
    """What each space of her tracks gives, in place of that stress."""
    damaged_price: Cost = {"any-cube": 1}
    """What her items cost more while she is damaged."""
    closed_when_damaged: list[HullOption] = Field([], max_length=6)
    """The options that her damaged tiles lack. A board rule can give them others."""
    closed_when_whole: list[HullOption] = Field([], max_length=6)
    """The options that only her damaged tiles have."""
    marker_follows_damage: bool = True
    """Whether her AI marker goes to aggressive when her tiles flip, and to calm when they flip back."""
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
    allows: list[Chore] = Field(["shift", "charge", "cool", "slot-battery"], max_length=4)
    """Which of these a betabot may do. A board rule with `use = "maintenance"` adds another."""


class StatusCheck(Section):
    order: Annotated[Literal["most-stress", "least-stress", "fewest-points", "rotate", "unchanged"], Spelt] = (
        "most-stress"
    )
    """Who goes first in the next round."""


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
    status_check: StatusCheck = StatusCheck()
    """Phase 6."""
    locks: dict[Id, Lock] = Field({}, max_length=12)
    """What starts locked, besides the tunnels."""
    board_rules: dict[Id, BoardRule] = Field({}, max_length=24)
    """Whatever else the boards and tiles say, such as a stress track's effects or another way to do maintenance."""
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

    def tables_of_cards(self) -> dict[str, Mapping[str, Card]]:
        """Whatever can have abilities, under the key of its table."""
        return {
            "items": self.items,
            "boxes": self.boxes,
            "cards": self.cards,
            "events": self.events,
            "ai-cards": self.ai_cards,
            "board-rules": self.board_rules,
        }

    def names(self) -> Names:
        vaults = {vault_id: f"the {vault.name.lower()}" for vault_id, vault in self.vaults.items()}
        places = PLACE_GROUPS | OPEN_PLACES | vaults
        return {
            **FIXED_NAMES,
            "place": places,
            "colour or place": COLOURS | places,
            "item": {item_id: f"the {item.name.lower()}" for item_id, item in self.items.items()},
            "hatch": {hatch_id: f"the {hatch.name.lower()}" for hatch_id, hatch in self.hatches.items()},
            "lock": {lock_id: f"the {lock_id.replace('-', ' ')} lock" for lock_id in self.locks},
        }
