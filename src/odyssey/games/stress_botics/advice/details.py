"""The things on the table that stand for an action."""

from odyssey.core.abilities.ability import Option
from odyssey.games.stress_botics.advice.forecasts import tally_of
from odyssey.games.stress_botics.rules.abilities.effects.effect import Picks
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.move import Travel, pace
from odyssey.games.stress_botics.rules.actions.shift import stock_shifted, tank_shifted_to
from odyssey.games.stress_botics.rules.actions.use import Pick
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, tank_in
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.details import Detail
from odyssey.games.stress_botics.schema.forecast import Forecast
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    HEADING_IDS,
    LETTER_IDS,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
)
from odyssey.games.stress_botics.words import abilities
from odyssey.games.stress_botics.words.names import Wording, face_of


def detail_of(table: Table, bot: Betabot, action: Action, target: int) -> Detail:
    rules = table.rules
    detail: Detail = {"family": action.family}
    match action.family:
        case "draw" | "draw-two":
            detail["deck"] = ACTION_IDS[target]
        case "program" | "discard":
            detail["card"] = rules.card_ids[target]
        case "equip":
            detail["item"] = rules.item_ids[target]
        case "move" | "force" | "pass" | "arm" | "disarm" | "open-box":
            detail["place"] = rules.place_ids[target]
        case "attack-cylindroid":
            detail["place"] = rules.place_ids[CYLINDROIDS[target].at]
            detail["thing"] = CYLINDROID_IDS[CYLINDROIDS[target].kind]
        case "attack-betabot" | "zap":
            detail["seat"] = target
        case "deliver":
            detail["ship"] = SHIP_IDS[target]
        case "drop-cargo":
            detail["letter"] = LETTER_IDS[target]
        case "steer":
            detail["heading"] = HEADING_IDS[target]
        case "store" | "store-one":
            detail["tank"] = TANK_IDS[target]
        case "pay" | "load":
            _add_stock(detail, target)
        case "shift":
            _add_stock(detail, stock_shifted(target))
            detail["to_tank"] = TANK_IDS[tank_shifted_to(target)]
        case (
            "keep"
            | "pick-up"
            | "dig"
            | "choose"
            | "waive"
            | "alphabot-pays"
            | "take"
            | "charge"
            | "cool"
            | "load-battery"
            | "pay-battery"
        ):
            detail["goods"] = TERM_IDS[target]
        case "use-captive" | "produce" | "activate" | "capture" | "scrap" | "install" | "slot-battery":
            detail["index"] = target
    if isinstance(action, Pick) and action.kind == Picks.PLACE:
        detail["place"] = rules.place_ids[target]
    if isinstance(action, Travel):
        detail["path"] = [rules.place_ids[place] for place in action.path(table, bot, target)]
        detail["cost"] = action.points(table, bot, target)
        detail["moves"] = max(0, table.spent + detail["cost"] - 1) // pace(table, bot) + 1
        detail["forced"] = action.is_forced(table, bot, target)
    return detail


def add_ability(detail: Detail, say: Wording, option: Option) -> None:
    detail["title"] = abilities.button(say, option)
    if option.ability.by_hand:
        card = option.ability.card
        detail["family"], detail["group"] = "by-hand", abilities.heading(option)
        detail["printed"] = {"id": card, "name": say.holder(card), "text": face_of(say.rules, card).text}


def _add_stock(detail: Detail, stock: int) -> None:
    detail["tank"] = TANK_IDS[tank_in(stock)]
    detail["goods"] = TERM_IDS[resource_in(stock)]


def add_outcome(detail: Detail, seat: int, forecast: Forecast) -> None:
    """What the action really costs and brings, for a board that shows amounts."""
    family = detail["family"]
    if family in ("store", "store-one", "shift") and any(event["type"] == "melt" for event in forecast["events"]):
        detail["melts"] = True
    if family not in ("keep", "produce", "activate", "mine", "work-hatch", "scrap", "charge", "cool", "calm"):
        return
    most = tally_of(forecast["events"], seat)
    most.update({(change["way"], change["goods"]): change["most"] for change in forecast["changes"]})
    detail["price"], detail["gain"] = {}, {}
    for (way, goods), count in most.items():
        if way == "pay" or (family == "keep" and way in ("damage", "stress")):
            detail["price"][goods or ("shields" if way == "damage" else way)] = count
        elif way in ("gain", "shields", "calm", "stress", "damage", "draw"):
            detail["gain"][goods or ("cards" if way == "draw" else way)] = count
