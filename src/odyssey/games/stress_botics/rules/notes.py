"""Every kind of event. The rules import this module as `N`, and `events.py` puts notes into words.

An event has its `type`, its `text`, and a field for each name in braces in its sentence and in `also`. Fields hold
ids (`events.Wording` says of what), or null for nothing. `seat` and `other` are seats. A `brief` is how the event
reads in a preview. Events carry every change to a hand, a program and a deck, so knowledge can be rebuilt from them:
a discarded card goes to the bottom of its deck, and the other decks are reshuffled only when empty.
"""

from string import Formatter
from typing import Final, final


@final
class Kind:
    def __init__(
        self, type: str, text: str, brief: str = "", also: str = "", secret: str = "", reveals: bool = False
    ) -> None:
        """With a `secret` sentence, the fields that only it names are for `seat` alone; with no `text`, all are."""
        self.type = type
        self.text = text
        self.brief = brief
        self.secret = secret
        self.reveals = reveals
        self.public_fields: list[str] = _named(text) + also.split()
        self.fields: list[str] = list(dict.fromkeys(self.public_fields + _named(secret)))


def _named(sentence: str) -> list[str]:
    return list(dict.fromkeys([part[1] for part in Formatter().parse(sentence) if part[1]]))


@final
class Note:
    """An event not yet in words.

    It must not be marked `acyclic` for speed: mypyc then corrupts memory when freeing a log that many clones share.
    """

    def __init__(self, kind: Kind, a: int, b: int, c: int, d: int) -> None:
        self.kind = kind
        self.a = a
        self.b = b
        self.c = c
        self.d = d


# The set-up and the round
DEAL: Final = Kind("deal", "{seat} starts with {card}.", reveals=True)
SECONDARY: Final = Kind("secondary", "", secret="{seat}'s secret objective is {secondary}.", reveals=True)
ORDER: Final = Kind("order", "The turn order is {order}.")
ROUND: Final = Kind("round", "Round {round}: the event is {event}.", reveals=True)
PHASE: Final = Kind("phase", "{phase}")
GAME_OVER: Final = Kind("game-over", "All three ships are on the end orbit: the game is over.", reveals=True)
SCORE: Final = Kind("score", "{seat} scores {points}. Its secret objective was {secondary}.")

# Phase 1
SHIP: Final = Kind("ship", "The {ship} advances to step {step}.", also="letter")
SHIP_ON_LETTER: Final = Kind("ship", "The {ship} advances to step {step}, and is over sector {letter}.")
SHIP_GONE: Final = Kind("ship", "The {ship} reaches the end orbit.", also="step letter")
MISSED: Final = Kind("missed", "The {ship} leaves with a demand unmet.")
CORE_TURNS: Final = Kind("core-turns", "The core turns {way}.", also="tick")
PRESSURE: Final = Kind("pressure", "The pressure is now {pressure}.")
PRODUCED: Final = Kind("produced", "One {resource} appears at {source}.")
FLIP: Final = Kind("flip", "The tile of {place} flips.", also="side")
SPAWN: Final = Kind("spawn", "The belt sends {thing} to {place}.")
HATCH_SET: Final = Kind("hatch", "The hatch is now {open}.")

# Phase 2
DRAW: Final = Kind("draw", "{seat} draws {card}.", also="top", reveals=True)
DRAW_TWO: Final = Kind("draw-two", "{seat} declares two {deck} cards.")
PROGRAM: Final = Kind("program", "", secret="{seat} programs {card} in slot {slot}.")
READY: Final = Kind("ready", "{seat} has finished programming.")
PROGRAMMED: Final = Kind("programmed", "{seat} has programmed {cards}.", reveals=True)

# A turn
TAKE_BACK: Final = Kind("take-back", "{seat} takes back the card in slot {slot}.", secret="{seat} takes back {card}.")
REVEAL: Final = Kind("reveal", "{seat} reveals {card}.", also="slot", reveals=True)
BOOST: Final = Kind("boost", "{seat} boosts with a {colour} battery from its {supply}.", "Spend a {colour} battery.")
DISCARD: Final = Kind("discard", "{seat} discards {card}.")
KEEP: Final = Kind("keep", "{seat} keeps {card}.")
USE_CAPTIVE: Final = Kind("use-captive", "{seat} spends its captive, {thing}.", also="hold")
PICK_UP: Final = Kind("pick-up", "{seat} picks up one {resource} in {place}.")

# A betabot's board
STRESS: Final = Kind("stress", "{seat} gains {count} stress, and has {total}.", "Gain {count} stress.")
CALM: Final = Kind("calm", "{seat} loses {count} stress, and has {total}.", "Lose {count} stress.")
DAMAGE: Final = Kind("damage", "{seat} loses {shields}, and has {total}.", "Lose {shields}.")
SHIELDS: Final = Kind("shields", "{seat} regains {shields}, and has {total}.", "Regain {shields}.")
BATTERY: Final = Kind("battery", "{seat} gains a {colour} battery.", "Gain a {colour} battery.")
BATTERY_LOST: Final = Kind(
    "battery-lost", "{seat} loses a {colour} battery: its shields no longer cover it.", "Lose a {colour} battery."
)
STORE: Final = Kind("store", "{seat} puts {count} {resource} in {tank}.", "Put {count} {resource} in {tank}.")
CHOOSE: Final = Kind("choose", "{seat} chooses one {goods}.")
NO_ROOM: Final = Kind("no-room", "{seat} has no room for another {goods}.", "No room for another {goods}.", "count")
LEAVE: Final = Kind("leave", "{seat} leaves {count} {resource}.")
MELT: Final = Kind(
    "melt",
    "{seat}'s lava melts {resources} in {tank}{bonus}.",
    "Lava melts {resources} in {tank}{bonus}.",
)
PAY: Final = Kind("pay", "{seat} pays {count} {resource} from {tank}.", "Pay {count} {resource} from {tank}.")
PAY_BATTERY: Final = Kind("pay-battery", "{seat} pays a {colour} battery.", "Pay a {colour} battery.")

# Move. These two also have `path`, every place on the way, and `forced`.
MOVE: Final = Kind("move", "{seat} moves from {start} to {place}.", also="route")
PASS: Final = Kind("pass", "{seat} leaves {start} and passes through {place}.", also="route")
FORCE: Final = Kind("force", "{seat} forces a way out of the core.")
COMPARE: Final = Kind("compare", "{seat} and {other} compare their AI: {mood}.")

# Mine
MINE: Final = Kind("mine", "{seat} mines {place}.")
DIG: Final = Kind("mine", "{seat} digs one {resource} out of {place}.")
CORE_FLIPS: Final = Kind("core-flips", "The last lava is mined, and the core flips.", "The core flips.", "tick")
UNLOCK: Final = Kind("unlock", "The last resource is dug from {place}, and its lock is removed.", "The lock opens.")
ATTACK: Final = Kind("attack", "{seat} attacks {thing} at {place}.")
ATTACK_BETABOT: Final = Kind("attack-betabot", "{seat} attacks {other}.")
ATTACK_ALPHABOT: Final = Kind("attack-alphabot", "{seat} attacks Alphabot.")
ZAP: Final = Kind("zap", "{seat}'s captive laser fires at {other}.")
CAPTURE: Final = Kind("capture", "{seat} captures {thing}.", also="hold")
DISINTEGRATE: Final = Kind("disintegrate", "{seat} disintegrates {thing}.")
SCRAP: Final = Kind("scrap", "{seat} scraps {thing}.", also="offer")
ELITE_FALLS: Final = Kind("elite-falls", "{seat} defeats the elite.", "The elite is defeated.")

# Connect, items and deliveries
PRODUCE: Final = Kind("produce", "{seat} produces in {place}.", also="offer")
ACTIVATE: Final = Kind("activate", "{seat} activates its {item}.")
ARM: Final = Kind("arm", "{seat} arms an explosive at {place}.")
DISARM: Final = Kind("disarm", "{seat} disarms an explosive at {place}.")
OPEN_BOX: Final = Kind("open-box", "{seat} opens a box at {place}: {box}.", reveals=True)
WORK_HATCH: Final = Kind("work-hatch", "{seat} works the {hatch}.")
BUY: Final = Kind("buy", "{seat} picks out the {item}.")
WAIVE: Final = Kind("waive", "{seat} is let off one {goods}.")
ALPHABOT_PAYS: Final = Kind("alphabot-pays", "Alphabot's tank pays one {resource} for {seat}.")
EQUIP: Final = Kind("equip", "{seat} installs the {item} in slot {slot}.", also="covered")
OFFER: Final = Kind("offer", "The {item} is now on offer.", reveals=True)
WASTED: Final = Kind("no-delivery", "{seat} makes no delivery.", "No delivery can be made there now.")
HAIL: Final = Kind("hail", "{seat} hails the {ship}.")
DROP_CARGO: Final = Kind("drop-cargo", "{seat} discards its cargo card {letter}.", "Never deliver at {letter}.")
LOAD: Final = Kind("load", "{seat} loads {count} {goods}.", also="tank")
DELIVER: Final = Kind("deliver", "{seat} delivers to the {ship} at {letter}, for {points}.", "Score {points}.")
DELIVER_ALPHABOT: Final = Kind("deliver-alphabot", "{seat} delivers Alphabot, for {points}.", "Score {points}.")

# Interact and Alphabot
ENTER_HULL: Final = Kind("enter-hull", "{seat} goes to {place}.", "Go to {place}.")
HER_BATTERY: Final = Kind(
    "alphabot-battery", "Alphabot's {colour} track now holds {total}.", "Alphabot's {colour} track holds {total}."
)
CONTROL_AI_CARD: Final = Kind("control-ai-card", "{seat} has Alphabot draw an AI card.")
CONTROL_STEER: Final = Kind("control-steer", "{seat} steers Alphabot.")
SERVER_DRAW: Final = Kind("server-draw", "{seat} asks Alphabot's server for an action card.")
AI_CARD: Final = Kind("ai-card", "Alphabot resolves {ai_card}.", reveals=True)
STEER: Final = Kind("steer", "Alphabot now heads {heading}.")
REPAIR: Final = Kind("repair", "{seat} repairs Alphabot.")
TAKE: Final = Kind("take", "{seat} takes one {resource} from Alphabot's tank.")
HER_DAMAGE: Final = Kind("alphabot-damage", "Alphabot loses {shields}, and has {total}.", "Alphabot loses {shields}.")
HER_SHIELDS: Final = Kind(
    "alphabot-shields", "Alphabot regains {shields}, and has {total}.", "Alphabot regains {shields}."
)
HER_STORES: Final = Kind("alphabot-stores", "Alphabot puts one {resource} in her tank.")
HER_BOX: Final = Kind("alphabot-box", "Alphabot leaves a box at {place}.")
HER_STEP: Final = Kind("alphabot-step", "Alphabot steps to {place}.")
HER_VAULT: Final = Kind("alphabot-vault", "Alphabot walks on into {place}, and finds the {hatch}.", reveals=True)
SURFACE: Final = Kind("surface", "Alphabot reaches the surface, at {place}.")
CARRIED: Final = Kind("carried", "{seat} is now at {place}.")

# Phases 4 and 5
SHIFT: Final = Kind("shift", "{seat} shifts one {resource} from {from_tank} to {tank}.")
CONVERT: Final = Kind("convert", "{seat} makes one {goods}.")
SLOT_BATTERY: Final = Kind("slot-battery", "{seat} moves a {colour} battery to its boost slot.", also="position")
EXPLODE: Final = Kind("explode", "An explosive blows up at {place}.")
LASER: Final = Kind("laser", "A laser at {place} fires at {seat}.")
LASER_ALPHABOT: Final = Kind("laser-alphabot", "A laser at {place} fires at Alphabot.")
STEAL: Final = Kind("steal", "A yellow cylindroid at {place} takes one {resource} from {seat}.", also="tank")
ARMS_ITSELF: Final = Kind("arms-itself", "An explosive at {place} arms itself.")
SPREAD: Final = Kind("spread", "From {start}, {thing} spreads to {place}.")
ELITE_STRIKES: Final = Kind("elite-strikes", "The elite strikes {seat}.")
ELITE_MOVES: Final = Kind("elite-moves", "The elite moves to {place}.")
ITEM_WORKS: Final = Kind("item-works", "{seat}'s {item} works.")
