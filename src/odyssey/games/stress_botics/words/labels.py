"""One action in words, and its `detail` for the board.

`detail.family` is the kind of action (the keys of `actions.families`). The other keys name what it is about: `deck`,
`card`, `item`, `place`, `thing`, `seat`, `ship`, `letter`, `heading`, `goods` (a resource, battery or other term),
`tank` and `to_tank` ("1" to "4" or "hazard"), and `index` (from 0: an offer, a slot, a holding space or a battery).
A move also has `path`, `cost` (points), `moves` (1 or 2) and `forced`.
"""

from odyssey.core.json_types import Json

from ..rules import connect, delivery, interact, items, mine, move
from ..rules import steps as S
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.box import Box
from ..rules.events import TANK_WORDS, TERM_WORDS, THING_WORDS, Wording, counted
from ..rules.pieces import Effect
from ..rules.table import Table
from .cards import amount, card_name, cost_text, gain_text, keep_text, offer_text

# For each key of a detail that a family's number gives directly: the families, and what to add to the number.
_SUBJECTS: dict[str, dict[str, int]] = {
    "deck": {"draw": 0, "draw-two": 0},
    "card": {"program": 0, "discard": 0},
    "item": {"equip": 0},
    "place": {"move": 0, "force": 0, "pass": T.VAULT, "arm": T.VAULT, "disarm": T.VAULT, "open-box": T.CONSOLE},
    "seat": {"attack-betabot": 0, "zap": 0},
    "ship": {"deliver": 0},
    "letter": {"drop-cargo": 0},
    "heading": {"steer": 0},
    "tank": {"store": 0, "store-one": 0},
    "goods": dict.fromkeys(("keep", "pick-up", "dig", "choose", "waive", "alphabot-pays", "take", "charge", "cool"), 0)
    | {"load-battery": T.BATTERY},
    "index": dict.fromkeys(("use-captive", "produce", "activate", "capture", "scrap", "install", "slot-battery"), 0),
}
_SUBJECT_OF = {family: (key, first) for key, families in _SUBJECTS.items() for family, first in families.items()}

_PLAIN = {
    "draw-two": "Draw two {deck} cards, and no more",
    "boost-slot": "Boost with the battery in your boost slot",
    "boost-track": "Boost with the bottom battery of your track",
    "pick-up": "Pick up one {goods}",
    "force": "Force a way out of the core, to {place}",
    "pass": "Pass through {place}, to pick up",
    "dig": "Dig out one {goods}",
    "attack-betabot": "Attack {seat}",
    "attack-alphabot": "Attack Alphabot",
    "attack-elite": "Attack the elite",
    "attack-cylindroid": "Attack {thing} at {place}",
    "zap": "Fire the laser at {seat}",
    "arm": "Arm an explosive at {place}",
    "disarm": "Disarm an explosive at {place}",
    "open-box": "Open a box at {place}",
    "deliver-alphabot": "Deliver Alphabot",
    "ai-card": "Control: resolve a standard AI card",
    "steer": "Control: set her direction to {heading}",
    "repair": "Control: repair her, for one titanium",
    "store-one": "Put just one in {tank}",
    "leave": "Leave it, rather than melt anything",
    "choose": "Take one {goods}",
    "pay": "Pay one {goods} from {tank}",
    "capture": "Capture it, in holding space {index}",
    "disintegrate": "Disintegrate it",
    "waive": "Pay one {goods} less",
    "alphabot-pays": "Let her tank pay one {goods}",
    "take": "Take one {goods} from her tank",
    "calm": "Take no resources, and lose stress",
    "decline": "Make no delivery",
    "drop-cargo": "Discard cargo card {letter}",
    "load": "Load one {goods} from {tank}",
    "load-battery": "Load one {goods}",
    "load-all": "Load all that the ship takes",
    "shift": "Shift one {goods} from {tank} to {to_tank}",
    "discard-played": "Discard the card, and end your turn",
    "take-back": "Take the card back unrevealed",
}
_DONE = {S.MAINTAIN: "Finish maintenance", S.REWARD: "Take no more", S.DISCOUNT: "Pay the rest yourself"}
_CAPTIVES = ["red captive, for a Move", "yellow captive, for a Mine or a Connect", "purple captive, for a shot"]


def parts(box: Box, action: int) -> tuple[str, dict[str, int]]:
    """An action's family, and the numbers of what it is about."""
    family, number = box.action_families[action], box.action_offsets[action]
    if family in _SUBJECT_OF:
        key, first = _SUBJECT_OF[family]
        return family, {key: first + number}
    if family in ("pay", "load"):
        return family, {"tank": number // T.RESOURCES, "goods": number % T.RESOURCES}
    if family == "shift":
        stock, to_tank = divmod(number, T.TANKS)
        return family, {"tank": stock // T.RESOURCES, "goods": stock % T.RESOURCES, "to_tank": to_tank}
    if family == "attack-cylindroid":
        return family, {"place": T.VAULT + number // 4, "thing": number % 4}
    return family, {}


def _id_and_words(wording: Wording, key: str, number: int) -> tuple[object, str]:
    vocabulary = wording.fields.get("tank" if key == "to_tank" else key)
    return (vocabulary.values[number], vocabulary.words[number]) if vocabulary else (number, str(number + 1))


def words_for(wording: Wording, about: dict[str, int]) -> dict[str, str]:
    return {key: _id_and_words(wording, key, number)[1] for key, number in about.items()}


def detail(table: Table, wording: Wording, bot: Betabot, action: int) -> Json:
    family, about = parts(table.box, action)
    data: Json = {"family": family} | {key: _id_and_words(wording, key, number)[0] for key, number in about.items()}
    if family in ("move", "force", "pass"):
        goal, forced = move.route(table, bot, action)
        cost = move.cost(table, table.routes(), bot.at, goal, forced)
        path = [table.box.place_ids[place] for place in move.path(table, bot, action)]
        data |= {
            "path": path,
            "cost": cost,
            "moves": 1 + (table.spent + cost > move.pace(table, bot)),
            "forced": forced,
        }
    return data


def label(table: Table, wording: Wording, bot: Betabot, action: int) -> str:
    family, about = parts(table.box, action)
    words = words_for(wording, about)
    if family in _PLAIN:
        return _PLAIN[family].format_map(words)
    number = next(iter(about.values()), 0)
    return _card_label(table, bot, family, number) or _board_label(table, wording, bot, family, number)


def _card_label(table: Table, bot: Betabot, family: str, number: int) -> str | None:
    box = table.box
    match family:
        case "draw":
            card = box.cards[table.decks[number][0]]
            at_server = table.card != T.NONE and table.pending[-1].count == 0
            pair = at_server and table.track_full(T.CARBON)
            extra = f", and the top {T.ACTION_IDS[interact.paired_deck(number)].title()} card" if pair else ""
            return f"{'Server: draw' if at_server else 'Draw'} {card_name(card)} ({keep_text(card)}){extra}"
        case "program":
            card = box.cards[number]
            return f"Program {card_name(card)} in slot {len(bot.program) + 1} ({keep_text(card)})"
        case "discard":
            return f"Discard {card_name(box.cards[number])} ({keep_text(box.cards[number])})"
        case "ready":
            return f"Finish programming, with {counted(len(bot.program), 'card')}"
        case "reveal":
            return f"Reveal your {card_name(box.cards[bot.program[0]]).replace('Pre-', 'pre-')} card"
        case "keep":
            cost = next(cost for cost in box.cards[table.card].keep if cost.terms[0] == number)
            return f"Keep the card for {cost_text(cost)}, and end your turn"
    return None


def _board_label(table: Table, wording: Wording, bot: Betabot, family: str, number: int) -> str:
    box, step = table.box, table.pending[-1]
    items_named = wording.fields["item"].words
    match family:
        case "move":
            return f"{'Stop at' if number == bot.at else 'Move to'} {wording.places[number]}"
        case "mine" | "work-hatch":
            return f"{'Mine' if family == 'mine' else 'Work'} {_extraction(table, wording, bot)}"
        case "done":
            return _DONE[step.kind]
        case "use-captive":
            return f"Spend your {_CAPTIVES[bot.captives[number]]} (holding space {number + 1})"
        case "produce":
            return f"Produce: {offer_text(connect.offers_at(table, bot.at)[number])}"
        case "activate":
            offer = box.items[bot.items[number]].connect
            assert offer is not None
            return f"Activate your {items_named[bot.items[number]]}: {offer_text(offer)}"
        case "equip":
            at = table.offers.index(number)
            verb = "Buy" if at >= T.FIRST_SOLD else "Control: equip" if at == T.STANDBY else "Server: equip"
            less = ", less the discount" if items.discounts(table, at) else ""
            return f"{verb} the {items_named[number]}, for {cost_text(items.price(table, at))}{less}"
        case "install":
            covers = "" if bot.items[number] == T.NONE else f", covering your {items_named[bot.items[number]]}"
            return f"Install it in slot {number + 1}{covers}"
        case "store":
            return f"Put {amount(step.what, min(step.count, bot.room(number, step.what)))} in {TANK_WORDS[number]}"
        case "scrap":
            return f"Scrap {THING_WORDS[step.what]}: {gain_text(box.scrap[step.what][number])}"
        case "deliver":
            objective = delivery.objective_of(table, number)
            most = objective.score(delivery.full_load(bot, objective))
            return f"Deliver to the {T.SHIP_IDS[number]}, for up to {counted(most, 'point')}"
        case "send":
            return f"Send the cargo, for {counted(delivery.objective_of(table, step.what).score(table.cargo), 'point')}"
        case "charge":
            return f"Turn {amount(number, box.cubes_per_battery)} into a {TERM_WORDS[T.BATTERY + number]}"
        case "cool":
            return f"Turn {amount(T.LAVA, box.lava_per_cube)} into {amount(number, 1)}"
    return f"Move battery {number + 1} ({TERM_WORDS[bot.batteries[number]]}) to your boost slot, and finish"


def _extraction(table: Table, wording: Wording, bot: Betabot) -> str:
    box = table.box
    gain: Effect
    if bot.at >= T.CONSOLE:
        hatch = box.hatches[table.hatch]
        gain = hatch.gain_on_top if bot.at == T.HATCH else hatch.gain
        return f"the {wording.fields['hatch'].words[table.hatch]}: {gain_text(gain)}"
    return f"{wording.places[bot.at]}: {gain_text(mine.extraction(table, bot))}"
