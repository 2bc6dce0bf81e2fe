"""One action in words."""

from odyssey.games.stress_botics.rules import delivery, items
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.convert import cubes_per_battery, lava_per_cube
from odyssey.games.stress_botics.rules.actions.fate import scrap_yield
from odyssey.games.stress_botics.rules.actions.produce import production
from odyssey.games.stress_botics.rules.actions.server import DrawAtServer, paired_deck
from odyssey.games.stress_botics.rules.actions.use import Pick, TurnDown, option_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.amounts import amounts_of
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.yields import extraction
from odyssey.games.stress_botics.schema.details import Detail
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, CYLINDROID_IDS, SEAT_NAMES, SHIP_IDS, TANK_IDS, TERM_IDS
from odyssey.games.stress_botics.words import abilities
from odyssey.games.stress_botics.words.cards import amount, card_name, cost_text, gain_text, keep_text, trade_text
from odyssey.games.stress_botics.words.names import CAPTIVE_WORDS, Wording, counted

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
    "pay-battery": "Pay one {goods}",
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
_DONE = {
    S.MAINTAIN: "Finish maintenance",
    S.REWARD: "Take no more",
    S.DISCOUNT: "Pay the rest yourself",
    S.FREE_ACTION: "Do without",
}


def label(say: Wording, table: Table, bot: Betabot, action: Action, target: int, detail: Detail) -> str:
    if isinstance(action, TurnDown):
        return "Turn it down"
    if isinstance(action, Pick):
        return f"Choose {abilities.picked(say, action.kind, target)}"
    if action.family == "use":
        return abilities.use_label(say, option_of(table, target))
    if action.family in _PLAIN:
        return _PLAIN[action.family].format_map(_words(say, detail))
    return _card_label(table, bot, action, target, detail) or _board_label(say, table, bot, action, target)


def _words(say: Wording, detail: Detail) -> dict[str, str]:
    """For each thing that the action names."""
    words = {"letter": detail.get("letter", ""), "heading": detail.get("heading", "")}
    words |= {"deck": detail.get("deck", "").title(), "index": str(detail.get("index", 0) + 1)}
    named = [
        ("goods", say.term, detail.get("goods")),
        ("place", say.place, detail.get("place")),
        ("thing", say.thing, detail.get("thing")),
        ("tank", say.tank, detail.get("tank")),
        ("to_tank", say.tank, detail.get("to_tank")),
    ]
    return words | {"seat": SEAT_NAMES[detail.get("seat", 0)]} | {key: name(one) for key, name, one in named if one}


def _card_label(table: Table, bot: Betabot, action: Action, target: int, detail: Detail) -> str | None:
    cards = table.rules.cards
    match action.family:
        case "draw":
            card = cards[table.decks[target][0]]
            top = f"{card_name(card)} ({keep_text(card)})"
            if not isinstance(action, DrawAtServer):
                return f"Draw {top}"
            if table.track_full(T.CARBON) and table.decks[paired_deck(target)]:
                return f"Server: draw {top}, and the top {ACTION_IDS[paired_deck(target)].title()} card"
            return f"Server: draw {top}"
        case "program":
            return f"Program {card_name(cards[target])} in slot {len(bot.program) + 1} ({keep_text(cards[target])})"
        case "discard":
            return f"Discard {card_name(cards[target])} ({keep_text(cards[target])})"
        case "ready":
            return f"Finish programming, with {counted(len(bot.program), 'card')}"
        case "reveal":
            card = cards[bot.program[0]]
            kind = ACTION_IDS[card.action].title()
            return f"Reveal your pre-boosted {kind} card" if card.boosted else f"Reveal your {kind} card"
        case "keep":
            return f"Keep the card for {cost_text(amounts_of(detail['price']))}, and end your turn"
    return None


def _board_label(say: Wording, table: Table, bot: Betabot, action: Action, target: int) -> str:
    rules, step = table.rules, table.asked()
    match action.family:
        case "move":
            place = say.place(rules.place_ids[target])
            return f"Stop at {place}" if target == bot.at else f"Move to {place}"
        case "mine" if bot.at < T.CONSOLE:
            return f"Mine {say.place(rules.place_ids[bot.at])}: {gain_text(extraction(table, bot, bot.at))}"
        case "mine" | "work-hatch":
            hatch, gain = (
                say.edition.hatches[rules.hatch_ids[table.hatch]].name.lower(),
                gain_text(extraction(table, bot, bot.at)),
            )
            return f"Mine the {hatch}: {gain}" if action.family == "mine" else f"Work the {hatch}: {gain}"
        case "done":
            return _DONE[step.kind]
        case "use-captive":
            colour = bot.captives[target]
            gives = CAPTIVE_WORDS[say.rules.captive_actions[colour]]
            return f"Spend your {CYLINDROID_IDS[colour]} captive, for {gives} (holding space {target + 1})"
        case "produce":
            return f"Produce: {trade_text(table.offers_at(bot.at)[target].cost, production(table, bot, target))}"
        case "activate":
            option = rules.items[bot.items[target]].connect
            assert option is not None
            return f"Activate your {say.items[bot.items[target]]}: {abilities.option_text(rules, option)}"
        case "equip":
            return _equip_label(say, table, bot, target)
        case "install" if bot.items[target] == T.NONE:
            return f"Install it in slot {target + 1}"
        case "install":
            return f"Install it in slot {target + 1}, covering your {say.item(rules.item_ids[bot.items[target]])}"
        case "store":
            stored = amount(step.what, min(step.count, bot.tanks.room(target, step.what)))
            return f"Put {stored} in {say.tank(TANK_IDS[target])}"
        case "scrap":
            return (
                f"Scrap {say.thing(CYLINDROID_IDS[step.what])}: {gain_text(scrap_yield(table, bot, step.what, target))}"
            )
        case "deliver":
            objective = table.objective_of(target)
            most = objective.score(delivery.full_load(bot, objective))
            return f"Deliver to the {SHIP_IDS[target]}, for up to {counted(most, 'point')}"
        case "send":
            return f"Send the cargo, for {counted(table.objective_of(step.what).score(table.cargo), 'point')}"
        case "charge":
            return f"Turn {amount(target, cubes_per_battery(table, bot))} into a {TERM_IDS[target]} battery"
        case "cool":
            return f"Turn {amount(T.LAVA, lava_per_cube(table, bot))} into {amount(target, 1)}"
    return f"Move battery {target + 1} ({TERM_IDS[bot.batteries[target]]}) to your boost slot, and finish"


def _equip_label(say: Wording, table: Table, bot: Betabot, item: int) -> str:
    at, name = table.offers.index(item), say.item(table.rules.item_ids[item])
    what = (
        f"Buy the {name}"
        if at >= T.FIRST_SOLD
        else f"Control: equip the {name}"
        if at == T.STANDBY
        else f"Server: equip the {name}"
    )
    price = cost_text(items.price(table, at, bot))
    return f"{what}, for {price}, less the discount" if items.discounts(table, at) else f"{what}, for {price}"
