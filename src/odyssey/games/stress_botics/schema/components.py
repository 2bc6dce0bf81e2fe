"""What a board needs that is public and never changes. Tables are keyed by id."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from odyssey.games.stress_botics.schema.view import Amounts


class Thing(TypedDict):
    name: str
    text: str
    rule: str


PlaceKind = Literal[
    "core", "main", "manual", "automatic", "tunnel", "extraction", "production", "combat", "entry", "hatch", "hull"
]


class PlaceFace(Thing):
    kind: PlaceKind
    sector: int | None
    room: int | None
    position: NotRequired[int]
    """A side vault's place in its sector, from 1."""
    row: NotRequired[int]
    """With `column`, a place on the console."""
    column: NotRequired[int]


class CoreSide(TypedDict):
    """Main vault n is at tick (n - 1) * ticks / 6, and an opening at (opening + the view's tick) % ticks."""

    ticks: int
    openings: list[int]
    damage: int


class CoreFace(TypedDict):
    sides: dict[str, CoreSide]


class YieldFace(TypedDict):
    gain: Amounts
    text: str


class OfferFace(YieldFace):
    cost: Amounts


class VaultSideFace(TypedDict):
    yields: list[YieldFace]
    """By pressure."""
    offers: list[OfferFace]


class VaultFace(Thing):
    colour: str | None
    sells_items: bool
    pictures: Amounts
    front: VaultSideFace
    back: VaultSideFace


class LetterFace(TypedDict):
    step: int
    limit: int
    stresses: str
    text: str


class ShipFace(Thing):
    length: int
    demands: int
    letters: dict[str, LetterFace]


class ObjectiveLineFace(TypedDict):
    takes: list[str]
    up_to: int
    points: int
    text: str


class ObjectiveFace(Thing):
    ship: str
    lines: list[ObjectiveLineFace]
    most: int


class SecondaryPartFace(TypedDict):
    needs: Amounts
    points: int
    text: str


class SecondaryFace(Thing):
    parts: list[SecondaryPartFace]


class CardFace(Thing):
    action: str
    boosted: bool
    battery: str | None
    """The colour that boosts it, or "any"."""
    keep: list[Amounts]


class EventFace(Thing):
    calm: bool
    ships: list[int]
    core: str
    pressure: int
    produce: list[str]
    flip: list[str]
    spawn: str
    hatch: str


class AiCardFace(Thing):
    deck: str
    betabots: Amounts
    exposed: Amounts
    stores: Amounts
    repairs: int
    boxes: int
    hatch: str | None
    heading: str | None
    steps: int


class HatchFace(Thing):
    action: str
    gain: Amounts
    on_top: Amounts


class BoxFace(Thing):
    gain: Amounts


class ItemFace(Thing):
    advanced: bool
    cost: Amounts
    points: int


class LockFace(Thing):
    places: list[str]
    pathways: list[list[str]]


class TermFace(Thing):
    size: NotRequired[int]
    """The spaces that a resource takes."""


class BetabotNumbers(TypedDict):
    shields: int
    markers: int
    tank_size: int
    hazard_size: int
    beta_size: int
    exo_size: int
    battery_room: list[int]
    """By shields."""
    shields_per_battery: int
    third_card: int
    fourth_card: int
    speed: int
    fast_from: int
    track_boost_from: int
    boost_colours: list[str]
    holds: list[list[str]]
    hand_limit: int
    stressed_hand_limit: int
    stressed_from: int
    status_shields: int
    status_stress: int | None
    item_slots: int


class AlphabotNumbers(TypedDict):
    shields: int
    start_shields: int
    vault_shields: int
    damaged_at: int
    tank: int
    tracks: Amounts
    rewards: dict[str, list[str]]
    """By colour, what each space of her track gives, as a clause."""
    discount_from: int
    discount: int
    repair_resources: int
    repair_calm: int
    base_steps: int


class DeliveryNumbers(TypedDict):
    manual_stress: int
    automatic_stress: int
    marker_stress: int
    batteries: int
    drop_calm: int
    drop_shields: int
    missed_stress: int


class ScoringNumbers(TypedDict):
    shields_per_point: int
    both_parts: int
    alphabot: int


class BeltNumbers(TypedDict):
    boxes: list[int]
    elite: int
    a: str
    b: str
    length: int


class EliteNumbers(TypedDict):
    damage: int
    hits: int
    calm: int
    reward: Amounts


class ItemBoardNumbers(TypedDict):
    pictures: list[Amounts]


class Numbers(TypedDict):
    """The sizes and thresholds of the boards. The edition's sections of the same names explain them."""

    betabot: BetabotNumbers
    alphabot: AlphabotNumbers
    deliveries: DeliveryNumbers
    scoring: ScoringNumbers
    belt: BeltNumbers
    elite: EliteNumbers
    item_board: ItemBoardNumbers


class Components(TypedDict):
    variant: Literal["odyssey", "base"]
    seats: list[str]
    places: dict[str, PlaceFace]
    pathways: list[list[str]]
    """The two ends of each that is always open."""
    locks: list[list[str]]
    """A tunnel, and the space that opens once it is dug out."""
    barriers: dict[str, LockFace]
    """The other locks. The view says which are still shut."""
    board_rules: dict[str, Thing]
    turn_order: str
    """How it is set, in a few words."""
    core: CoreFace
    vaults: dict[str, VaultFace]
    ships: dict[str, ShipFace]
    objectives: dict[str, ObjectiveFace]
    secondaries: dict[str, SecondaryFace]
    cards: dict[str, CardFace]
    events: dict[str, EventFace]
    ai_cards: dict[str, AiCardFace]
    hatches: dict[str, HatchFace]
    boxes: dict[str, BoxFace]
    items: dict[str, ItemFace]
    actions: dict[str, Thing]
    cylindroids: dict[str, Thing]
    """With the box and the elite."""
    terms: dict[str, TermFace]
    numbers: Numbers
