"""The action space. Each constant is the first number of a family of actions. The rules import this module as `A`.

The families that hang on the edition's cards and items come last: see `Box.program_action` and its neighbours.
"""

from typing import Final

from . import terms as T

# Phase 2, and the start of a turn
DRAW: Final = 0  # + deck
DRAW_TWO: Final = DRAW + 4  # + deck
READY: Final = DRAW_TWO + 4
REVEAL: Final = READY + 1
TAKE_BACK: Final = REVEAL + 1

# Around a revealed card's action
DISCARD_PLAYED: Final = TAKE_BACK + 1
KEEP: Final = DISCARD_PLAYED + 1  # + the first term of the cost
BOOST_SLOT: Final = KEEP + 18
BOOST_TRACK: Final = BOOST_SLOT + 1
USE_CAPTIVE: Final = BOOST_TRACK + 1  # + holding space
PICK_UP: Final = USE_CAPTIVE + 3  # + resource

# Move
MOVE: Final = PICK_UP + 8  # + place
FORCE: Final = MOVE + 33  # + place
PASS: Final = FORCE + 33  # + side vault

# Mine
MINE: Final = PASS + 9
DIG: Final = MINE + 1  # + resource
ATTACK_BETABOT: Final = DIG + 8  # + seat
ATTACK_ALPHABOT: Final = ATTACK_BETABOT + 4
ATTACK_ELITE: Final = ATTACK_ALPHABOT + 1
ATTACK: Final = ATTACK_ELITE + 1  # + (place - T.VAULT) * 4 + kind of cylindroid
ZAP: Final = ATTACK + 52  # + seat

# Connect
PRODUCE: Final = ZAP + 4  # + offer
ACTIVATE: Final = PRODUCE + 4  # + item slot
ARM: Final = ACTIVATE + 3  # + place - T.VAULT
DISARM: Final = ARM + 13  # + place - T.VAULT
OPEN_BOX: Final = DISARM + 13  # + place - T.CONSOLE
WORK_HATCH: Final = OPEN_BOX + 8
DELIVER: Final = WORK_HATCH + 1  # + ship
DELIVER_ALPHABOT: Final = DELIVER + 3

# Interact, which also uses DRAW
AI_CARD: Final = DELIVER_ALPHABOT + 1
STEER: Final = AI_CARD + 1  # + heading
REPAIR: Final = STEER + 3

# The small decisions that follow
STORE: Final = REPAIR + 1  # + tank
STORE_ONE: Final = STORE + 5  # + tank
LEAVE: Final = STORE_ONE + 5
CHOOSE: Final = LEAVE + 1  # + cube or battery term
PAY: Final = CHOOSE + 11  # + tank * 8 + resource
CAPTURE: Final = PAY + 40  # + holding space
DISINTEGRATE: Final = CAPTURE + 3
SCRAP: Final = DISINTEGRATE + 1  # + choice
WAIVE: Final = SCRAP + 4  # + term
ALPHABOT_PAYS: Final = WAIVE + 12  # + resource
INSTALL: Final = ALPHABOT_PAYS + 8  # + item slot
TAKE: Final = INSTALL + 3  # + resource
CALM: Final = TAKE + 8
DONE: Final = CALM + 1

# Deliveries
DECLINE: Final = DONE + 1
DROP_CARGO: Final = DECLINE + 1  # + letter
LOAD: Final = DROP_CARGO + 3  # + tank * 8 + resource
LOAD_BATTERY: Final = LOAD + 40  # + colour
LOAD_ALL: Final = LOAD_BATTERY + 3
SEND: Final = LOAD_ALL + 1

# Maintenance
SHIFT: Final = SEND + 1  # + (tank * 8 + resource) * 5 + the tank that it goes to
CHARGE: Final = SHIFT + 200  # + colour
COOL: Final = CHARGE + 3  # + colour
SLOT_BATTERY: Final = COOL + 3  # + position on the track

FIXED: Final = SLOT_BATTERY + 8


def _each(verb: str, things: list[str]) -> list[str]:
    return [f"{verb} {thing}" for thing in things]


def _numbered(verb: str, count: int) -> list[str]:
    return [f"{verb} {number + 1}" for number in range(count)]


def families(places: list[str], cards: list[str], items: list[str]) -> dict[str, list[str]]:
    """Every action's permanent name, in the order of their numbers, by family."""
    resources = T.TERM_IDS[: T.RESOURCES]
    seats = [name.lower() for name in T.SEAT_NAMES]
    lairs = places[T.VAULT : T.ENTRY]
    stock = [f"{resource} from {tank}" for tank in T.TANK_IDS for resource in resources]
    return {
        "draw": _each("draw", T.ACTION_IDS),
        "draw-two": _each("draw two", T.ACTION_IDS),
        "ready": ["ready"],
        "reveal": ["reveal"],
        "take-back": ["take back"],
        "discard-played": ["discard"],
        "keep": _each("keep for", T.TERM_IDS),
        "boost-slot": ["boost from slot"],
        "boost-track": ["boost from track"],
        "use-captive": _numbered("use captive", T.HOLDS),
        "pick-up": _each("pick up", resources),
        "move": _each("move", places[: T.CONTROL]),
        "force": _each("force", places[: T.CONTROL]),
        "pass": _each("pass through", places[T.VAULT : T.CONSOLE]),
        "mine": ["mine"],
        "dig": _each("dig", resources),
        "attack-betabot": _each("attack", seats),
        "attack-alphabot": ["attack alphabot"],
        "attack-elite": ["attack elite"],
        "attack-cylindroid": [f"attack {kind} at {place}" for place in lairs for kind in T.CYLINDROID_IDS],
        "zap": _each("zap", seats),
        "produce": _numbered("produce", 4),
        "activate": _numbered("activate", 3),
        "arm": _each("arm", lairs),
        "disarm": _each("disarm", lairs),
        "open-box": _each("open box", places[T.CONSOLE : T.HATCH]),
        "work-hatch": ["work hatch"],
        "deliver": _each("deliver", T.SHIP_IDS),
        "deliver-alphabot": ["deliver alphabot"],
        "ai-card": ["ai card"],
        "steer": _each("steer", T.HEADING_IDS),
        "repair": ["repair"],
        "store": _each("store in", T.TANK_IDS),
        "store-one": _each("store one in", T.TANK_IDS),
        "leave": ["leave"],
        "choose": _each("choose", T.TERM_IDS[: T.GOODS]),
        "pay": _each("pay", stock),
        "capture": _numbered("capture", T.HOLDS),
        "disintegrate": ["disintegrate"],
        "scrap": _numbered("scrap", 4),
        "waive": _each("waive", T.TERM_IDS[: T.ANY_CUBE + 1]),
        "alphabot-pays": _each("alphabot pays", resources),
        "install": _numbered("install", 3),
        "take": _each("take", resources),
        "calm": ["calm"],
        "done": ["done"],
        "decline": ["decline"],
        "drop-cargo": _each("drop cargo", T.LETTER_IDS),
        "load": _each("load", stock),
        "load-battery": _each("load", T.TERM_IDS[T.BATTERY : T.GOODS]),
        "load-all": ["load all"],
        "send": ["send"],
        "shift": [f"shift {what} to {tank}" for what in stock for tank in T.TANK_IDS],
        "charge": _each("charge", resources[: T.CUBES]),
        "cool": _each("cool lava to", resources[: T.CUBES]),
        "slot-battery": _numbered("slot battery", T.TRACK_LENGTH),
        "program": _each("program", cards),
        "discard": _each("discard", cards),
        "equip": _each("equip", items),
    }
