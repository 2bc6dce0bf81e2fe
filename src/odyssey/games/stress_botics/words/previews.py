"""A forecast in words: what will happen, how far that is certain, and why a person might not mean it."""

from typing import Final

from odyssey.games.stress_botics.schema.details import Detail
from odyssey.games.stress_botics.schema.events import Happened
from odyssey.games.stress_botics.schema.forecast import (
    BoostUse,
    Caution,
    Change,
    DeliveryPrice,
    Forecast,
    Loss,
    ScorePart,
    Stop,
    Way,
)
from odyssey.games.stress_botics.schema.ids import TERM_IDS
from odyssey.games.stress_botics.words.cards import amount, listed
from odyssey.games.stress_botics.words.events import sentence
from odyssey.games.stress_botics.words.names import Wording, counted

_STOPS: Final[dict[Stop, str]] = {
    "hidden": "What follows depends on a hidden card.",
    "rival": "What follows depends on a rival's choice.",
    "choice": "What follows depends on your next choice.",
    "fate": "You then capture, disintegrate or scrap it.",
    "reward": "You then choose your reward from Alphabot.",
    "load": "You then choose the cargo.",
}
_EXACTLY: Final[dict[Way, str]] = {
    "pay": "Pay {}.",
    "drop-cargo": "Discard {}.",
    "gain": "Gain {}.",
    "no-room": "No room for {}.",
    "battery-lost": "Lose {}.",
    "shields": "Regain {}.",
    "damage": "Lose {}.",
    "calm": "Lose {}.",
    "stress": "Gain {}.",
    "draw": "Draw {}.",
}
_UP_TO: Final[dict[Way, str]] = {
    "pay": "Pay up to {}, as you choose.",
    "drop-cargo": "Discard up to {}, as you choose.",
    "gain": "Gain up to {}, as you choose.",
    "no-room": "Your choices may leave no room for up to {}.",
    "battery-lost": "Lose up to {}, as you choose.",
    "shields": "Regain up to {}, as you choose.",
    "damage": "Lose up to {}, as you choose.",
    "calm": "Lose up to {}, as you choose.",
    "stress": "Gain up to {}, as you choose.",
    "draw": "Draw up to {}, as you choose.",
}
_LOSSES: Final[dict[ScorePart, str]] = {
    "shields": "Your shields then score {} less.",
    "stress": "Your stress then costs you {} more.",
    "secondary": "Your secret objective then scores {} less.",
    "cards": "Your items and cards then score {} less.",
}
_MEASURES: Final = {"shields": "shields", "damage": "shields", "calm": "stress", "stress": "stress", "draw": "cards"}
_OF_OTHERS: Final = ("stress", "calm", "damage", "shields", "battery", "battery-lost", "store", "pay", "carried")
_AS_IN_THE_LOG: Final = (
    *("destroyed", "lock-opens", "ai-marker", "markers", "cargo-card", "fill-slot", "release", "used-up"),
    *("free-boost", "ship", "ship-back", "pressure", "core-turns", "flip", "hatch", "spawn", "alphabot-step"),
)

CAUTIONS: Final[dict[Caution, str]] = {
    "no-delivery": "No delivery can be made there now, and waiting there never delivers.",
    "no-program": "You have programmed no card, and will do nothing this round.",
    "idle-card": "This card can do nothing where you are. You can take it back for free.",
    "pays-for-less": "You would pay in full, and get less than this offers.",
    "no-room": "You cannot carry all that this gives.",
    "dear-delivery": "You would be over the stress limit.",
    "battery-short": "Your track would be left one battery short of what a delivery needs.",
    "could-load-more": "You could load more, and cannot add to this delivery later.",
    "needless-cover": "The covered item will no longer work, and you have an empty slot.",
    "unused-card": "You have not used the card's action.",
}
BOOSTS: Final[dict[BoostUse, str]] = {
    "deliver": "You can then deliver.",
    "attack": "You can then attack, or mine twice.",
    "again": "You can then use the card's action once more.",
    "nothing": "It allows nothing here.",
}


def preview(say: Wording, seat: int, forecast: Forecast) -> list[str]:
    lines = [line for event in forecast["events"] if (line := _certain(say, seat, event))]
    lines += [_change(change) for change in forecast["changes"]]
    lines += _wasted(forecast) + [_loss(loss) for loss in forecast["losses"]]
    lines += [_delivery(price) for price in forecast["deliveries"]]
    return [*lines, _STOPS[forecast["stop"]]] if forecast["stop"] in _STOPS and forecast["stop"] else lines


def warning(seat: int, caution: Caution, forecast: Forecast | None) -> str:
    """The caution, and the lines of the preview that are the cause of it."""
    causes: list[str] = []
    if forecast and caution == "dear-delivery":
        causes = [_delivery(price) for price in forecast["deliveries"]]
    elif forecast and caution in ("pays-for-less", "no-room"):
        events = [event for event in forecast["events"] if event["type"] == "no-room" and event["seat"] == seat]
        causes = [_no_room(event["goods"], event["count"]) for event in events if event["type"] == "no-room"]
        causes += [_change(one) for one in forecast["changes"] if one["way"] == "no-room" and one["least"]]
        causes += _wasted(forecast)
    return " ".join([CAUTIONS[caution], *causes])


def way_there(say: Wording, detail: Detail) -> str:
    between, points = [say.place(place) for place in detail["path"][1:-1]], counted(detail["cost"], "point")
    if len(detail["path"]) == 1:
        return "Your move ends here."
    if detail["moves"] > 1:
        return (
            f"Takes {points} (both moves), by way of {listed(between)}." if between else f"Takes {points} (both moves)."
        )
    return f"Takes {points}, by way of {listed(between)}." if between else f"Takes {points}."


def second_card(is_there: bool) -> str:
    return "The second card is unseen." if is_there else "Only one card is left."


def cargo_is_worth(points: int) -> str:
    return f"The cargo is then worth {counted(points, 'point')}."


def _certain(say: Wording, seat: int, event: Happened) -> str | None:
    """An event's line, if it is worth one."""
    if event.get("seat", seat) != seat:
        return sentence(say, event) if event["type"] in _OF_OTHERS else None
    match event["type"]:
        case "boost":
            return f"Spend a {event['colour']} battery."
        case "stress":
            return f"Gain {event['count']} stress."
        case "calm":
            return f"Lose {event['count']} stress."
        case "damage":
            return f"Lose {counted(event['shields'], 'shield')}."
        case "shields":
            return f"Regain {counted(event['shields'], 'shield')}."
        case "battery":
            return f"Gain a {event['colour']} battery."
        case "battery-lost":
            return f"Lose a {event['colour']} battery."
        case "store":
            return f"Put {event['count']} {say.term(event['resource'])} in {say.tank(event['tank'])}."
        case "no-room":
            return _no_room(event["goods"], event["count"])
        case "melt" if event["bonus"]:
            melted = counted(event["resources"], "resource")
            return f"Lava melts {melted} in {say.tank(event['tank'])}, and makes {event['bonus']} bonus lava."
        case "melt":
            return f"Lava melts {counted(event['resources'], 'resource')} in {say.tank(event['tank'])}."
        case "pay":
            return f"Pay {event['count']} {say.term(event['resource'])} from {say.tank(event['tank'])}."
        case "pay-battery":
            return f"Pay a {event['colour']} battery."
        case "no-delivery":
            return "No delivery is made."
        case "drop-cargo":
            return f"Never deliver at {event['letter']}."
        case "deliver" | "deliver-alphabot":
            return f"Score {counted(event['points'], 'point')}."
        case "points":
            return f"{'Score' if event['points'] > 0 else 'Give up'} {counted(abs(event['points']), 'point')}."
        case "enter-hull" | "carried":
            return f"Go to {say.place(event['place'])}."
        case "core-flips":
            return "The core flips."
        case "unlock":
            return "The lock opens."
        case "elite-falls":
            return "The elite is defeated."
        case "alphabot-battery":
            return f"Alphabot's {event['colour']} track holds {event['total']}."
        case "alphabot-damage":
            return f"Alphabot loses {counted(event['shields'], 'shield')}."
        case "alphabot-shields":
            return f"Alphabot regains {counted(event['shields'], 'shield')}."
    return sentence(say, event) if event["type"] in _AS_IN_THE_LOG else None


def _so_many(way: Way, goods: str | None, count: int) -> str:
    if way == "drop-cargo":
        return counted(count, "cargo card")
    if goods not in ("any-cube", "any-battery"):
        return amount(TERM_IDS.index(goods or _MEASURES[way]), count)
    things = counted(count, "cube") if goods == "any-cube" else f"{count} {'battery' if count == 1 else 'batteries'}"
    return f"{things} of your choice" if way in ("gain", "pay") else things


def _no_room(goods: str, count: int) -> str:
    return _EXACTLY["no-room"].format(_so_many("no-room", goods, count))


def _change(change: Change) -> str:
    way = change["way"]
    words = _EXACTLY if change["least"] == change["most"] else _UP_TO
    return words[way].format(_so_many(way, change["goods"], change["most"]))


def _loss(loss: Loss) -> str:
    points = counted(loss["most"], "point")
    return _LOSSES[loss["part"]].format(points if loss["least"] == loss["most"] else f"up to {points}")


def _wasted(forecast: Forecast) -> list[str]:
    return [
        f"No room for {counted(count, 'shield')}." if way == "shields" else "You have too little stress to lose it all."
        for way, count in forecast["wasted"].items()
    ]


def _delivery(price: DeliveryPrice) -> str:
    if not price["cargo_cards"]:
        return f"You can then deliver to the {price['ship']}."
    cost = f"{counted(price['cargo_cards'], 'cargo card')} and {counted(price['shields'], 'shield')}"
    return f"Delivering to the {price['ship']} would then cost {cost}."
