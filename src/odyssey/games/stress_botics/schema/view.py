"""What a viewer sees now. Things are named by their ids, which the components explain."""

from typing import NotRequired

from typing_extensions import TypedDict

from odyssey.core.abilities.schema import UsageData

Amounts = dict[str, int]
"""A gain or a cost, such as {"carbon": 2, "damage": 1}."""


class OfferView(TypedDict):
    cost: Amounts
    gain: Amounts


_CoreYield = TypedDict("_CoreYield", {"yield": Amounts})
_VaultYield = TypedDict("_VaultYield", {"yield": Amounts | None})


class CoreView(_CoreYield):
    side: str
    tick: int
    lava: int
    exits: list[str]
    """The main vaults to which it has a pathway."""
    damage: int
    """For forcing a way out."""
    offers: list[OfferView]


class VaultView(_VaultYield):
    """A production vault has no `yield`."""

    flipped: bool
    loose: list[str]
    offers: list[OfferView]
    blocked: bool
    """By a cylindroid."""


class ShipView(TypedDict):
    step: int
    demands: int
    objective: str
    letter: str | None
    """The one that it is on."""
    gone: bool
    markers: dict[str, int | None]
    """By letter, the seat that has delivered there."""


class HatchView(TypedDict):
    tile: str
    open: bool
    blocked: bool
    """By Alphabot or the elite."""


class BeltSpace(TypedDict):
    space: int
    kind: str
    box: bool
    elite: bool


class CylindroidView(TypedDict):
    kind: str
    at: str


class EliteView(TypedDict):
    at: str
    hits: int


class AlphabotView(TypedDict):
    vault: str
    """A main vault, or "surface"."""
    at: str
    heading: str
    sidestepped: bool
    shields: int
    batteries: Amounts
    tank: list[str]
    delivered_by: int | None
    damaged: bool
    marker: str
    """Her AI marker: calm or aggressive."""
    card: str | None
    """Her last AI card, if it has abilities."""
    closed: list[str]
    """The options that her tiles lack, on the side that is up."""
    next: str | None
    """Where her next step takes her, unless that is off the console."""
    control_room: int


class Price(TypedDict):
    cost: Amounts
    discount: int
    """How many of its resources may be waived, or paid from Alphabot's tank."""


class OffersView(TypedDict):
    standby: str | None
    server: list[str | None]
    board: list[str | None]
    loose: list[list[str]]
    """What lies beside each item of `board`."""
    prices: dict[str, Price]


class DeckView(TypedDict):
    size: int
    top: str | None
    """Only the action decks show one."""


class StepView(TypedDict):
    kind: str
    seat: int
    what: NotRequired[str]
    drawn: NotRequired[list[str]]
    """The decks that a draw has already taken from."""
    count: NotRequired[int]
    source: NotRequired[str]


class TurnView(TypedDict):
    card: str
    doing: str
    """The card's action, or then a captive's."""
    uses: int
    boosted: bool
    captive_used: bool
    picking_up: NotRequired[bool]
    """Whether the last gain was a pick-up, which the next one then joins."""
    origin: str
    spent: int
    """Points used by a move that has paused to pick something up."""
    pace: int
    """The speed with which that move began."""
    station: str | None
    """The part of the hull that this Interact has used."""


class Shifted(TypedDict):
    tank: str
    resource: str


class TaskView(TypedDict):
    """An ability that has been set off or is being carried out. `rules/agenda.py` explains the fields."""

    ability: str
    holder: int
    leads: bool
    option: int | None
    times: int
    place: int
    rival: int | None
    actor: int | None
    left: int
    waiting: list[int]
    seat: int | None
    """This and the rest are of the event that set it off."""
    other: int | None
    subject: str
    amount: int


class PendingView(TypedDict):
    next: int
    """The place in `order` of whoever is next in this phase, once the steps are done."""
    steps: list[StepView]
    """The last is the one being asked."""
    agenda: NotRequired[list[TaskView]]
    """The first is the one in hand."""
    turn: TurnView | None
    bill: Amounts
    """What is still to pay for an item."""
    cargo: list[str]
    """What has been loaded for a delivery."""
    shifted: list[Shifted]
    """The resources that have had their one move in this maintenance."""


class DeliveryView(TypedDict):
    ship: str
    letter: str
    cargo: list[str]
    points: int


class ScoreLine(TypedDict):
    source: str
    label: str
    points: int


class BetabotView(TypedDict):
    name: str
    at: str
    space: str
    """`at` or, on the console and in the hull, their main vault."""
    sector: int | None
    sheltered: bool
    stress: int
    shields: int
    batteries: list[str]
    """Bottom first."""
    boost: str | None
    tanks: list[list[str]]
    hazard: list[str]
    filled: list[int]
    """The spaces used in each tank, and last in the hazard tank."""
    tank_sizes: list[int]
    """Like `full_shields` and `sizes`, as its cards make them."""
    sizes: Amounts
    """The spaces that one of each resource takes."""
    full_shields: int
    status_flipped: bool
    melted: list[str]
    markers: int
    cargo: list[str]
    """The letters of its cargo cards."""
    deliveries: list[DeliveryView]
    captives: list[str | None]
    items: list[str | None]
    covered: list[str]
    kept: list[str]
    """Its box cards."""
    bonus: int
    """Points that abilities have given or taken."""
    usage: UsageData
    friendly: list[str]
    """The vaults for which its AI token is friendly."""
    slot: int
    """From 0, the program slot of its card in play, or else of its next card."""
    ready: bool
    speed: int
    program_limit: int
    battery_room: int
    hand_limit: int
    draws: int
    hand: list[str] | None
    """Like `program`, this is for its owner alone."""
    program: list[str] | None
    hand_size: int
    """While a rival programs, this counts its program too, and `program_size` is null."""
    program_size: int | None
    secondary: str | None
    """For its owner alone, until the game is over."""
    parts: list[bool] | None
    """Which parts of the secondary objective are filled."""
    score: int
    """As if the game ended now, without a secondary objective that the viewer cannot see."""
    score_sheet: list[ScoreLine]


class View(TypedDict):
    seat: int | None
    """The viewer's."""
    round: int
    phase: str
    order: list[int]
    """Seats, first to last."""
    event: str | None
    letters: list[str]
    """Those of sectors 1, 2 and 3."""
    pressure: int
    core: CoreView
    vaults: dict[str, VaultView]
    tunnels: dict[str, list[str]]
    """What is left in each. A tunnel is locked while anything is."""
    locks: list[str]
    """Those still shut."""
    ships: dict[str, ShipView]
    hatch: HatchView
    belt: list[str]
    """The colours still on it, nearest first."""
    belt_spaces: list[BeltSpace]
    cylindroids: list[CylindroidView]
    """Oldest first."""
    boxes: list[str]
    elite: EliteView | None
    alphabot: AlphabotView
    offers: OffersView
    used: dict[str, list[str]]
    """By deck, the cards turned up since it was last shuffled."""
    decks: dict[str, DeckView]
    pending: PendingView
    bots: list[BetabotView]
    """By seat."""
