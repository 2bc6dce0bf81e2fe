"""What a card can do, what it can cost, and who does it."""

from typing import Annotated, Final, Literal

from pydantic import Field

from odyssey.core.abilities.vocabulary import Effect, Target, any_of, one_of
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, HEADING_IDS, MARKER_IDS, SHIP_IDS
from odyssey.games.stress_botics.schema.values import Gain, Heading, Losable, Resources
from odyssey.games.stress_botics.schema.vocabulary.names import CHOSEN_GOODS, COLOURS, GOODS

_Few = Annotated[int, Field(ge=1, le=6)]
_Yes = Literal[True]
_Loot = Literal["cube", "resource", "battery"]
_PLACES: Final = any_of("place")
_CYLINDROIDS: Final = any_of("colour or place")

_OF_A_BOARD: Final = (
    Effect("gain", "gain {}", Gain, by_hand=tuple({goods: 1} for goods in GOODS), rule="3.13"),
    Effect("lose", "lose {}", Losable, rule="15.4"),
    Effect("hand-over", "hand the card's holder {}", Losable, to_another="take {} from {who}", rule="15.4"),
    Effect(
        "steal",
        "hand over a {} of the holder's choice",
        _Loot,
        to_another="steal a {} of your choice from {who}",
        rule="15.4",
    ),
    Effect(
        "spoil",
        "lose a {} of the holder's choice",
        _Loot,
        to_another="make {who} lose a {} of your choice",
        rule="15.4",
    ),
    Effect("stress", "gain {} stress", by_hand=(1,), rule="1.3"),
    Effect("calm", "lose {} stress", by_hand=(1,), rule="1.3"),
    Effect("damage", "take {} damage", by_hand=(1,), rule="3.10"),
    Effect("shields", "regain {} {shield|shields}", by_hand=(1,), rule="3.13"),
    Effect("points", "score {} {point|points}", Annotated[int, Field(ge=-40, le=40)], by_hand=(1, -1), rule="13.2"),
    Effect("fill-boost-slot", "put a {} battery in an empty boost slot", any_of("battery colour"), rule="6.3"),
    Effect("marker", "gain {} delivery {marker|markers}", _Few, by_hand=(1,), rule="1.5"),
    Effect("cargo-card", "take back cargo card {}", any_of("letter"), rule="1.5"),
    Effect("box-card", "take {} box {card|cards}", _Few, by_hand=(1,), rule="9.1"),
    Effect("equip", "install {} from those on offer, for free", any_of("kind of item"), rule="3.11"),
)
_OF_CARDS: Final = (
    Effect("draw", "draw {} action {card|cards} of any kind", _Few, by_hand=(1,), rule="5.1"),
    Effect("draw-from", "draw a {} card", any_of("action"), rule="5.1"),
    Effect("discard", "discard {} action {card|cards}", _Few, rule="12.4"),
    Effect("boost", "boost the card in play for free", _Yes, by_hand=(True,), rule="6.2"),
    Effect("action", "take a free {} action", any_of("action"), tuple([one] for one in ACTION_IDS), rule="15.5"),
    Effect("boosted-action", "take a free boosted {} action", any_of("action"), rule="15.5"),
    Effect("look-at", "look at the top of {}", one_of("deck"), rule="15.6"),
)
_OF_MOVING: Final = (
    Effect("go-to", "go to {}", _PLACES, by_hand=(["anywhere"],), rule="15.5"),
    Effect("move", "move up to {} {point|points}", rule="15.5"),
    Effect("swap-places", "swap places with the card's holder", _Yes, to_another="swap places with {who}", rule="15.5"),
    Effect("collect", "pick up all that lies at {}", _PLACES, rule="6.6"),
    Effect("extract", "take what Mine gives at {}", _PLACES, rule="8.2"),
    Effect("beat", "capture, disintegrate or scrap one of {}", _CYLINDROIDS, (["in-range"],), rule="8.8"),
    Effect("take-from-alphabot", "take {} {resource|resources} from Alphabot's tank", by_hand=(1,), rule="11.4"),
)
OF_THE_TABLE: Final = (
    Effect("destroy", "destroy {}", _CYLINDROIDS, rule="15.4"),
    Effect("destroy-one", "choose and destroy one of {}", _CYLINDROIDS, by_hand=(["anywhere"],), rule="15.4"),
    Effect("arm", "arm the explosives at {}", _PLACES, rule="9.1"),
    Effect("disarm", "disarm the explosives at {}", _PLACES, rule="9.1"),
    Effect("rouse", "let {} act at once", _CYLINDROIDS, rule="12.2"),
    Effect("drive-off", "make {} spread from the console", _CYLINDROIDS, rule="12.2"),
    Effect("spawn", "spawn at {}", Literal["a", "b"], by_hand=("a", "b"), rule="4.6"),
    Effect("boxes", "leave a box on {} entry {space|spaces}", _Few, by_hand=(1,), rule="2.6"),
    Effect("pressure", "change the pressure by {}", Annotated[int, Field(ge=-3, le=3)], (1, -1), rule="4.4"),
    Effect("set-pressure", "set the pressure to {}", Annotated[int, Field(ge=1, le=4)], rule="4.4"),
    Effect("turn-core", "turn the core clockwise by {}", Annotated[int, Field(ge=-6, le=6)], (1, -1), rule="4.4"),
    Effect("flip", "flip the tile of {}", _PLACES, by_hand=(["side-vault"],), rule="4.5"),
    Effect("flip-all", "flip every tile at {}", _PLACES, rule="4.5"),
    Effect("produce", "auto-produce {}", one_of("resource"), rule="4.5"),
    Effect("hatch", "set the hatch {}", Literal["open", "closed"], by_hand=("open", "closed"), rule="4.7"),
    Effect("new-hatch", "draw a new hatch tile", _Yes, rule="8.5"),
    Effect("unlock", "open {}", one_of("lock"), rule="2.8"),
    Effect("advance-ship", "advance {} one step", any_of("ship"), by_hand=(list(SHIP_IDS),), rule="15.6"),
    Effect("delay-ship", "move {} back one step", any_of("ship"), rule="15.6"),
    Effect("bury", "put the top of {} underneath", one_of("deck"), rule="15.6"),
    Effect("alphabot-steps", "have Alphabot take {} {step|steps}", _Few, by_hand=(1,), rule="11.10"),
    Effect("alphabot-heading", "set Alphabot's direction to {}", Heading, tuple(HEADING_IDS), rule="11.10"),
    Effect("alphabot-shields", "give Alphabot {} {shield|shields}", by_hand=(1,), rule="11.9"),
    Effect("alphabot-damage", "do {} damage to Alphabot", by_hand=(1,), rule="11.9"),
    Effect("alphabot-stores", "put {} in Alphabot's tank", Resources, rule="11.13"),
    Effect("alphabot-battery", "put a {} battery on Alphabot's track", any_of("battery colour"), rule="11.2"),
    Effect("ai-card", "have Alphabot resolve a card from her {} deck", Literal["standard", "aggressive"], rule="11.3"),
    Effect(
        "ai-marker", "set Alphabot's AI marker to {}", Literal["calm", "aggressive"], tuple(MARKER_IDS), rule="11.6"
    ),
)
"""On a card that every betabot shares, these are done once, and not once for each."""

EFFECTS: Final = (*_OF_A_BOARD, *_OF_CARDS, *_OF_MOVING, *OF_THE_TABLE)

EFFECT_HEADINGS: Final = {
    effect.id: heading
    for heading, effects in (
        ("Your board", _OF_A_BOARD),
        ("Cards", _OF_CARDS),
        ("The planet", _OF_MOVING),
        ("The table", OF_THE_TABLE),
    )
    for effect in effects
}

NAMING_CYLINDROIDS: Final = frozenset(effect.id for effect in EFFECTS if effect.takes is _CYLINDROIDS)
"""They take a list of colours and places, and mean the cylindroids of any of those colours at any of those places."""
CYLINDROID_COLOURS: Final = frozenset(COLOURS)

COSTS: Final = (
    *(Effect(goods, f"pay {{}} {name}", by_hand=(1,), rule="3.14") for goods, name in GOODS.items()),
    *(Effect(goods, f"pay {{}} {name}", rule="3.14") for goods, name in CHOSEN_GOODS.items()),
    Effect("shields", "pay {} {shield|shields}", by_hand=(1,), rule="3.14"),
    Effect("stress", "gain {} stress", rule="3.14"),
    Effect("points", "give up {} {point|points}", rule="13.2"),
    Effect("cards", "discard {} action {card|cards}", _Few, by_hand=(1,), rule="12.4"),
    Effect("captives", "release {} {captive|captives}", Annotated[int, Field(ge=1, le=3)], (1,), rule="8.9"),
    Effect("this-card", "give up this card", _Yes, by_hand=(True,), spends_the_card=True, rule="15.2"),
)

TARGETS: Final = (
    Target("everyone", "every betabot"),
    Target("each-rival", "each rival"),
    Target("rivals-here", "each rival on your space"),
    Target("rivals-in-range", "each rival in range"),
    Target("rivals-beside", "each rival on a space of the console next to yours"),
    Target("rivals-in-vault", "each rival in your vault"),
    Target("rivals-in-sector", "each rival in your sector"),
    Target("console", "each betabot in Alphabot's vault"),
    Target("rival", "a rival of your choice"),
    Target("rival-here", "a rival of your choice on your space"),
    Target("rival-in-range", "a rival of your choice in range"),
    Target("rival-in-vault", "a rival of your choice in your vault"),
    Target("rival-in-sector", "a rival of your choice in your sector"),
    Target("most-stressed", "each betabot with the most stress"),
    Target("least-stressed", "each betabot with the least stress"),
    Target("first", "the first betabot in turn order"),
    Target("last", "the last betabot in turn order"),
    Target("that-betabot", "that betabot"),
)
SAME_FOR_EVERY_HOLDER: Final = ("everyone", "console", "most-stressed", "least-stressed", "first", "last")
"""On a card that every betabot shares, a step for one of these is done once too."""
