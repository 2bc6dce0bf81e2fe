"""What a card can ask about its holder and the table, and what it can count. None of it is a secret."""

from typing import Final

from odyssey.core.abilities.vocabulary import Condition, Count, any_of
from odyssey.games.stress_botics.schema.vocabulary.names import GOODS

_OF_A_CYLINDROID: Final = ("attack-cylindroid", "capture", "disintegrate", "scrap", "use-captive", "spawn", "hit")
_OF_GOODS: Final = ("gain-resource", "gain-battery", "lose-battery", "pick-up", "dig", "boost", "convert", "robbed")
_OF_A_CARD: Final = ("draw", "reveal", "keep", "discard")
_OF_AN_AMOUNT: Final = ("gain-stress", "lose-stress", "lose-shields", "regain-shields", "gain-resource", "melt")

CONDITIONS: Final = (
    Condition("at", "you are at {}", any_of("place")),
    Condition("alphabot-at", "Alphabot is at {}", any_of("place")),
    Condition("playing", "your card in play is {}", any_of("action"), rule="6.1"),
    Condition("boosted", "your card in play is boosted", rule="6.2"),
    Condition("your-turn", "your card is in play", rule="6.1"),
    Condition("own-action", "the action is your card's own", rule="6.1"),
    Condition("captive-action", "the action is your captive's", rule="8.9"),
    Condition("phase", "it is {}", any_of("phase"), rule="1.2"),
    Condition("sheltered", "you are on Alphabot's space or in her hull", rule="7.4"),
    Condition("status-flipped", "your status tile is flipped", rule="3.10"),
    Condition("boost-slot-filled", "your boost slot holds a battery", rule="6.3"),
    Condition("first", "you are first in turn order", rule="1.3"),
    Condition("last", "you are last in turn order", rule="1.3"),
    Condition("most-stress", "nobody has more stress than you", rule="1.3"),
    Condition("least-stress", "nobody has less stress than you", rule="1.3"),
    Condition("most", "you have the most {}, tied or not", any_of("possession")),
    Condition("sole-most", "you alone have the most {}", any_of("possession")),
    Condition("fewest", "you have the fewest {}, tied or not", any_of("possession")),
    Condition("has-item", "you have {} installed", any_of("item"), rule="3.11"),
    Condition("delivered-to", "you have delivered to {}", any_of("ship"), rule="10.5"),
    Condition("only-delivery-to", "yours is the only delivery so far to {}", any_of("ship"), rule="10.5"),
    Condition("locked", "{} is shut", any_of("lock"), rule="2.8"),
    Condition("ship-overhead", "{} is over your sector", any_of("ship"), rule="10.2"),
    Condition("hatch-open", "the hatch is open", rule="4.7"),
    Condition("hatch-tile", "the hatch is {}", any_of("hatch"), rule="8.5"),
    Condition("core-flipped", "the core is on side B", rule="2.5"),
    Condition("elite-present", "the elite is on the console", rule="12.3"),
    Condition("alphabot-damaged", "Alphabot is damaged", rule="11.9"),
    Condition("alphabot-aggressive", "Alphabot's AI marker is on aggressive", rule="11.6"),
    Condition("alphabot-surfaced", "Alphabot has surfaced", rule="11.7"),
    # About the event that set the ability off
    Condition("colour", "it is {}", any_of("colour"), events=_OF_A_CYLINDROID),
    Condition("goods", "it is {}", any_of("goods"), events=(*_OF_GOODS, "charge-alphabot")),
    Condition("card", "it is a {} card", any_of("action"), events=_OF_A_CARD),
    Condition("ship", "it is {}", any_of("ship"), events=("deliver", "ship-arrives", "demand-missed")),
)

COUNTS: Final = (
    Count("stress", "{point|points} of stress that you have", is_so="you have {} stress", rule="1.3"),
    Count("shields", "{shield|shields} that you have", rule="3.7"),
    Count("missing-shields", "{shield|shields} that you lack", rule="3.7"),
    *(Count(goods, f"{name} that you have", rule="3.1") for goods, name in GOODS.items()),
    Count("batteries", "{battery|batteries} on your track", rule="3.7"),
    Count("battery-sets", "{set|sets} of three battery colours on your track", rule="3.7"),
    Count("cubes", "{cube|cubes} in your tanks", rule="3.1"),
    Count("cube-sets", "{set|sets} of three cube colours in your tanks", rule="3.1"),
    Count("resources", "{resource|resources} in your tanks", rule="3.1"),
    Count("resource-kinds", "{kind|kinds} of resource in your tanks", rule="3.1"),
    Count("hazards", "gas or acid in your tanks", rule="3.2"),
    Count("empty-tanks", "empty {tank|tanks} of your four", rule="3.2"),
    Count("full-tanks", "full {tank|tanks} of your four", rule="3.2"),
    Count("captives", "{captive|captives} that you hold", rule="8.9"),
    *(Count(f"{one}-captives", f"{one} {{captive|captives}} that you hold") for one in ("red", "yellow", "purple")),
    Count("captive-colours", "{colour|colours} among your captives", rule="8.9"),
    Count("items", "{item|items} that you own, covered or not", is_so="you own {} {item|items}", rule="3.11"),
    Count("advanced-items", "advanced {item|items} that you own", rule="3.11"),
    Count("covered-items", "covered {item|items} that you own", rule="3.11"),
    Count("box-cards", "box {card|cards} that you keep", rule="15.2"),
    Count("cards", "action {card|cards} in your hand", rule="12.4"),
    Count("programmed", "{card|cards} left in your program", rule="6.1"),
    Count("deliveries", "{delivery|deliveries} that you have made", rule="10.5"),
    Count("ships-served", "different {ship|ships} that you have delivered to", rule="10.5"),
    Count("delivered-goods", "{unit|units} that you have delivered", rule="10.4"),
    Count("markers", "unused delivery {marker|markers} that you have", rule="1.5"),
    Count("cargo-cards", "cargo {card|cards} that you hold", rule="1.5"),
    Count("rivals-here", "{rival|rivals} on your space"),
    Count("rivals-in-range", "{rival|rivals} on or next to your space", rule="8.6"),
    Count("rivals-in-vault", "{rival|rivals} in your vault"),
    Count("rivals-in-sector", "{rival|rivals} in your sector"),
    Count("cylindroids-in-range", "{cylindroid|cylindroids} on or next to your space", rule="8.6"),
    Count("cylindroids", "{cylindroid|cylindroids} on the planet", rule="12.2"),
    Count("pressure", "{level|levels} of pressure", is_so="the pressure is {}", rule="4.4"),
    Count("round", "{round|rounds} begun", is_so="the round is {}", rule="1.2"),
    Count("players", "{player|players}", rule="1.1"),
    Count("ships-gone", "{ship|ships} on the end orbit", rule="4.3"),
    Count("alphabot-shields", "{shield|shields} that Alphabot has", rule="11.9"),
    Count("alphabot-vaults", "main {vault|vaults} that Alphabot has reached", rule="11.7"),
    Count("alphabot-batteries", "{battery|batteries} on Alphabot's tracks", rule="11.2"),
    *(
        Count(f"alphabot-{one}", f"{{battery|batteries}} on Alphabot's {one} track", rule="11.2")
        for one in ("carbon", "titanium", "silicon")
    ),
    Count("alphabot-tank", "{resource|resources} in Alphabot's tank", rule="11.13"),
    Count("amount", "{unit|units} just gained, lost or melted", is_so="the amount is {}", events=_OF_AN_AMOUNT),
)
