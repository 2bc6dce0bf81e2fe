"""The keys of a position. Any may be left out, and is then as at set-up; `building.py` fills those in.

Ids are checked against the table's `Ruleset`, given as Pydantic's context. No default here is ever read.
"""

# Pydantic copies mutable defaults.

from collections.abc import Callable
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from odyssey.core.errors import did_you_mean, quoted
from odyssey.core.text import as_id
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.steps import STEP_IDS
from odyssey.games.stress_botics.rules.view import decks_in_play
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CONSOLE_IDS,
    CYLINDROID_IDS,
    DECK_IDS,
    DOING_IDS,
    HEADING_IDS,
    LETTER_IDS,
    MARKER_IDS,
    OPEN_SPACE_IDS,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
)


def _one_of(what: str, ids: list[str] | Callable[[Ruleset], list[str]]) -> AfterValidator:
    def known(name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Ruleset)
        choices = ids(info.context) if callable(ids) else ids
        if name in choices:
            return name
        for spelling in (as_id(name), as_id(name).upper()):
            if spelling in choices:
                return spelling
        hint = did_you_mean(name, choices) or (f" It can be {', '.join(choices)}" if len(choices) < 9 else "")
        raise ValueError(f"{quoted(name)} is not {what}.{hint}")

    return AfterValidator(known)


def _or_how_many(value: object, handler: ValidatorFunctionWrapHandler) -> object:
    if type(value) is not int:
        return handler(value)
    if not 0 <= value <= 120:
        raise ValueError("a number of cards must be from 0 to 120")
    return value


def _places(rules: Ruleset) -> list[str]:
    absent = ("tunnel-2", "control", "server") if rules.base else ()
    return [place for place in rules.place_ids if place not in absent]


Count = Annotated[int, Field(ge=0, le=9999, strict=True)]
Place = Annotated[str, _one_of("a place in this game", _places)]
Card = Annotated[str, _one_of("an action card in this game", lambda rules: rules.card_ids)]
Cards = Annotated[list[Card], Field(max_length=120), WrapValidator(_or_how_many)]
Item = Annotated[str, _one_of("an item", lambda rules: rules.item_ids)]
VaultId = Annotated[str, _one_of("a side vault", lambda rules: rules.vault_ids)]
Cube = Annotated[str, _one_of("a battery's colour", TERM_IDS[: T.CUBES])]
Resource = Annotated[str, _one_of("a resource", TERM_IDS[: T.RESOURCES])]
Resources = Annotated[list[Resource], Field(max_length=100)]
Goods = Annotated[list[Annotated[str, _one_of("a resource or battery", TERM_IDS[: T.GOODS])]], Field(max_length=80)]
Letter = Annotated[str, _one_of("a letter", LETTER_IDS)]
ShipId = Annotated[str, _one_of("a ship", SHIP_IDS)]
Tank = Annotated[str, _one_of("a tank", TANK_IDS)]
Colour = Annotated[str, _one_of("a cylindroid's colour", CYLINDROID_IDS[:3])]
AbilityId = Annotated[str, _one_of("an ability in this game", lambda rules: list(rules.repertoire.abilities))]
Uses = dict[AbilityId, Count]
Seat = Annotated[int, Field(ge=0, le=3, strict=True)]
Pile = Annotated[list[str], Field(max_length=120)]
Deck = Annotated[str, _one_of("a deck in this game", lambda rules: [DECK_IDS[deck] for deck in decks_in_play(rules)])]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Delivery(Part):
    ship: ShipId
    letter: Letter
    cargo: Goods


class Usage(Part):
    """By ability, its uses in each period; and the abilities whose changes are in force."""

    turn: Uses = {}
    round: Uses = {}
    game: Uses = {}
    lasting: list[AbilityId] = Field(default=[], max_length=2000)


class Betabot(Part):
    at: Place = ""
    stress: Count = 0
    shields: Count = 0
    batteries: list[Cube] = Field(default=[], max_length=T.TRACK_LENGTH)
    """Bottom first."""
    boost: Cube | None = None
    tanks: list[Resources] = Field(default=[], max_length=4)
    hazard: Resources = []
    melted: list[Tank] = Field(default=[], max_length=T.TANKS)
    """The tanks that have earned their bonus lava in this gain or maintenance."""
    markers: Count = 0
    cargo: list[Letter] = Field(default=[], max_length=3)
    deliveries: list[Delivery] = Field(default=[], max_length=9)
    captives: list[Colour | None] = Field(default=[], max_length=T.HOLDS)
    items: list[Item | None] = Field(default=[], max_length=3)
    covered: list[Item] = Field(default=[], max_length=120)
    kept: list[Annotated[str, _one_of("a box card", lambda rules: rules.box_ids)]] = Field(default=[], max_length=120)
    bonus: int = Field(default=0, ge=-(10**6), le=10**6, strict=True)
    usage: Usage = Usage()
    friendly: list[VaultId] = Field(default=[], max_length=T.VAULTS)
    slot: Count = 0
    """The program slot, from 0, of its card in play or else of the first card of `program`."""
    ready: StrictBool = False
    hand: Cards = []
    """Like `program`, this may be a number of cards to deal."""
    program: Cards = []
    secondary: Annotated[str, _one_of("a secondary objective", lambda rules: rules.secondary_ids)] = ""


class Core(Part):
    side: Annotated[str, _one_of("a side", ["A", "B"])] = ""
    tick: Count = 0
    lava: Count = 0


class Vault(Part):
    flipped: StrictBool = False
    loose: Resources = []


class Ship(Part):
    step: Count = 0
    demands: Count = 0
    objective: Annotated[str, _one_of("an objective", lambda rules: rules.objective_ids)] = ""


class Hatch(Part):
    tile: Annotated[str, _one_of("a hatch tile", lambda rules: rules.hatch_ids)] = ""
    open: StrictBool = True


class Cylindroid(Part):
    kind: Annotated[str, _one_of("a kind of cylindroid", CYLINDROID_IDS)]
    at: Annotated[str, _one_of("a side vault or combat space", lambda rules: rules.place_ids[T.VAULT : T.ENTRY])]


class Elite(Part):
    at: Annotated[str, _one_of("a combat space or the hatch", [*CONSOLE_IDS[:4], "hatch"])]
    hits: Count = 0


class Alphabot(Part):
    vault: Annotated[str, _one_of("a main vault", [*OPEN_SPACE_IDS[T.MAIN : T.MANUAL], "surface"])] = ""
    at: Place = ""
    heading: Annotated[str, _one_of("a direction", HEADING_IDS)] = ""
    sidestepped: StrictBool = False
    shields: Count = 0
    batteries: dict[Cube, Count] = {}
    tank: Resources = []
    delivered_by: Count | None = None
    marker: Annotated[str, _one_of("a side of the AI marker", MARKER_IDS)] = ""
    card: Annotated[str, _one_of("an AI card", lambda rules: rules.ai_ids)] | None = None


class Offers(Part):
    standby: Item | None = None
    server: list[Item | None] = Field(default=[], max_length=4)
    board: list[Item | None] = Field(default=[], max_length=4)
    loose: list[Resources] = Field(default=[], max_length=4)
    """What lies beside each item of `board`."""


class Step(Part):
    """See `rules/steps.py`."""

    kind: Annotated[str, _one_of("a kind of step", STEP_IDS)]
    seat: Count
    what: str = ""
    drawn: list[Annotated[str, _one_of("an action", ACTION_IDS)]] = Field(default=[], max_length=4)
    count: int = Field(default=0, ge=0, le=100, strict=True)
    source: Annotated[
        str, _one_of("a source", lambda rules: rules.source_ids[: T.ITEM_BOARD + len(rules.board_pictures)])
    ] = ""


class Turn(Part):
    """See `rules/table.py`."""

    card: Card
    doing: Annotated[str, _one_of("an action", DOING_IDS)]
    uses: int = Field(ge=0, le=5, strict=True)
    boosted: StrictBool
    captive_used: StrictBool
    picking_up: StrictBool = False
    origin: Place
    spent: Count
    pace: Count
    station: Annotated[str, _one_of("a part of the hull", ["control", "server"])] | None


class Shifted(Part):
    tank: Tank
    resource: Resource


class Task(Part):
    """See `rules/agenda.py`."""

    ability: AbilityId
    holder: Seat
    leads: StrictBool
    option: Count | None
    times: int = Field(ge=0, le=99, strict=True)
    place: Count
    rival: Seat | None
    actor: Seat | None
    left: int = Field(ge=0, le=99, strict=True)
    waiting: list[Seat] = Field(max_length=4)
    seat: Seat | None
    other: Seat | None
    subject: str = Field(max_length=40)
    amount: Count


class Pending(Part):
    next: Count = 0
    """The place in `order` of whoever is next in this phase, once the steps are done."""
    steps: list[Step] = Field(default=[], max_length=80)
    agenda: list[Task] = Field(default=[], max_length=200)
    turn: Turn | None = None
    bill: dict[Annotated[str, _one_of("part of a cost", TERM_IDS)], Count] = {}
    cargo: Goods = []
    shifted: list[Shifted] = Field(default=[], max_length=100)


class Position(Part):
    round: int = Field(1, ge=1, le=9999, strict=True)
    phase: Annotated[
        str,
        _one_of("a phase with decisions", ["programming", "actions", "maintenance", "cylindroids", "status", "over"]),
    ] = ""
    order: list[Count] = Field(default=[], max_length=4)
    event: Annotated[str, _one_of("an event card in this game", lambda rules: rules.event_ids)] | None = None
    letters: list[Letter] = Field(default=[], max_length=3)
    pressure: int = Field(2, ge=1, le=4, strict=True)
    core: Core = Core()
    vaults: dict[VaultId, Vault] = {}
    tunnels: dict[
        Annotated[
            str, _one_of("a tunnel in this game", lambda rules: rules.place_ids[T.TUNNEL :][: len(rules.tunnels)])
        ],
        Resources,
    ] = {}
    locks: list[Annotated[str, _one_of("a lock", lambda rules: rules.lock_ids)]] = Field(default=[], max_length=12)
    """Those still shut."""
    ships: dict[ShipId, Ship] = {}
    hatch: Hatch = Hatch()
    belt: list[Colour] = Field(default=[], max_length=36)
    cylindroids: list[Cylindroid] = Field(default=[], max_length=36)
    boxes: list[Annotated[str, _one_of("a combat or entry space", CONSOLE_IDS[:8])]] = Field(default=[], max_length=20)
    elite: Elite | None = None
    alphabot: Alphabot = Alphabot()
    offers: Offers = Offers()
    decks: dict[Deck, Pile] = {}
    """Top first. Cards that are nowhere else are shuffled in underneath."""
    used: dict[Annotated[str, _one_of("a deck that is reshuffled", DECK_IDS[T.EVENT_DECK : T.ITEM_DECK])], Pile] = {}
    """Cards turned up since the deck was last shuffled."""
    bots: list[Betabot] = Field(default=[], max_length=4)
    """By seat."""
    pending: Pending = Pending()
    """A phase in progress. Without it, play starts at the beginning of `phase`."""
