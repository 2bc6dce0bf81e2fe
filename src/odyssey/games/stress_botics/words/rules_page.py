"""What the rules page and the editor say of an edition, where that is more than one of its values."""

from typing import Final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.amounts import amounts_of
from odyssey.games.stress_botics.schema.components import Components, ItemFace, ShipFace
from odyssey.games.stress_botics.schema.ids import THING_IDS
from odyssey.games.stress_botics.words.behaviour import behaviour_text
from odyssey.games.stress_botics.words.cards import cost_text, listed
from odyssey.games.stress_botics.words.names import Wording

_OPTIONS: Final = {
    "ai-card": "an AI card",
    "steer": "steering",
    "repair": "a repair",
    "standby": "the standby item",
    "equip": "the server's items",
    "draw": "the server's cards",
}
_CHORES: Final = {
    "shift": "rearranging",
    "charge": "making batteries",
    "cool": "making cubes",
    "slot-battery": "filling the boost slot",
}
_STEPS: Final = {
    "armed": "armed explosives",
    "purple": "lasers",
    "yellow": "yellows",
    "red": "unarmed explosives",
    "spread": "spreading",
    "elite": "the elite",
    "alphabot": "Alphabot's AI card",
}
_ORDERS: Final = {
    "most-stress": "Turn order is then set by stress, highest first, with ties keeping their order.",
    "least-stress": "Turn order is then set by stress, lowest first, with ties keeping their order.",
    "fewest-points": "Turn order is then set by visible points, fewest first, with ties keeping their order.",
    "rotate": "The first betabot in turn order then goes to the back.",
    "unchanged": "Turn order stays as it is.",
}


def rules_words(say: Wording, parts: Components) -> dict[str, str]:
    rules, her = say.rules, say.edition.alphabot
    worn = f"{rules.status_shields} shields or fewer" if rules.status_shields else "no shields"
    stressed = f", or {rules.status_stress} stress or more" if rules.status_stress != T.NONE else ""
    lacking = [name for chore, name in _CHORES.items() if chore not in rules.chores]
    rewards = parts["numbers"]["alphabot"]["rewards"]
    return {
        "locked": " ".join(lock["text"] for lock in parts["barriers"].values()) or "Only the tunnels start locked.",
        "status-tile": worn + stressed,
        "her-rewards": _rewards(rewards),
        "her-discount": "as much as it holds" if her.discount is None else f"up to {her.discount} resources",
        "damaged-price": cost_text(rules.damaged_price),
        "damaged-lacks": listed([_OPTIONS[one] for one in her.closed_when_damaged]) or "no option",
        "whole-lacks": listed([_OPTIONS[one] for one in her.closed_when_whole]) or "no option",
        "her-marker": "It follows her tiles when they flip" if her.marker_follows_damage else "It starts on calm",
        "no-chores": f"This edition leaves out {listed(lacking)}." if lacking else "This edition has all three.",
        "activation": ", ".join(_STEPS[step] for step in rules.activation) or "nothing",
        **{f"{THING_IDS[kind]}-does": behaviour_text(rules, kind) for kind in rules.behaviours},
        "turn-order": _ORDERS[rules.turn_order],
        "printed": " ".join(f"{one['name']}: {one['text']}" for one in parts["board_rules"].values()) or "It has none.",
    }


def _rewards(tracks: dict[str, list[str]]) -> str:
    different = {gain for gains in tracks.values() for gain in gains}
    if len(different) == 1:
        return f"For each, you {different.pop()}."
    return " ".join(f"On {colour}, space by space, you {'; '.join(gains)}." for colour, gains in tracks.items())


def _item(item: ItemFace) -> str:
    return f"{'Advanced. ' if item['advanced'] else ''}Costs {cost_text(amounts_of(item['cost']))}. {item['text']}"


def _route(ship: ShipFace) -> str:
    stops = sorted((stop["step"], letter.upper(), stop["text"]) for letter, stop in ship["letters"].items())
    return " ".join([*(f"At step {step} it is on {letter}. {text}" for step, letter, text in stops), ship["text"]])


def faces(parts: Components) -> dict[str, list[str]]:
    """The words on each card and tile, by its key in the edition."""
    texts = {
        "items": {name: _item(face) for name, face in parts["items"].items()},
        "boxes": {name: face["text"] for name, face in parts["boxes"].items()},
        "cards": {name: face["text"] for name, face in parts["cards"].items()},
        "events": {name: face["text"] for name, face in parts["events"].items()},
        "ai-cards": {name: face["text"] for name, face in parts["ai_cards"].items()},
        "hatches": {name: face["text"] for name, face in parts["hatches"].items()},
        "objectives": {name: face["text"] for name, face in parts["objectives"].items()},
        "secondaries": {name: face["text"] for name, face in parts["secondaries"].items()},
        "locks": {name: face["text"] for name, face in parts["barriers"].items()},
        "board-rules": {name: face["text"] for name, face in parts["board_rules"].items()},
        "ships": {name: _route(face) for name, face in parts["ships"].items()},
        "alphabot": {"rewards": _rewards(parts["numbers"]["alphabot"]["rewards"])},
        "cylindroids": {name: parts["cylindroids"][name]["text"] for name in ("red", "yellow", "purple", "armed")},
    }
    found = {f"{table}.{name}": [text] for table, cards in texts.items() for name, text in cards.items()}
    return found | {"elite": [parts["cylindroids"]["elite"]["text"]]}
