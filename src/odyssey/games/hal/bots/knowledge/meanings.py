"""What a claim comes to in the rules' terms, if it is true."""

from typing import Final

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.pieces.cards import (
    CANCEL_CARD,
    LOGIC_CARDS,
    OPEN_CARD,
    RECOVER_CARD,
    REPAIR_CARD,
    SYSTEM_COUNT,
    run_from,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards
from odyssey.games.hal.rules.pieces.ship import CORE, SYSTEM_AT, Ship
from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.ids import SYSTEM_IDS

SPACE_OF_SYSTEM: Final = bytes([SYSTEM_AT.index(system) for system in range(SYSTEM_COUNT)])
_CARD_FOR: Final = {"open": OPEN_CARD, "cancel": CANCEL_CARD, "recover": RECOVER_CARD}


def verb_of(claim: Claim) -> str:
    return claim.get("action", "").partition(" ")[0]


def object_of(claim: Claim) -> str:
    """The last word of a claim's action, or a blank if it is a bare verb."""
    words = claim.get("action", "").split()
    return words[-1] if len(words) > 1 else ""


def card_in(claim: Claim) -> int:
    """The crew's card that a claim names, or NONE."""
    return CREW_CARD_NUMBERS.get(object_of(claim) if verb_of(claim) == "give" else claim.get("card", ""), NONE)


def run_in(claim: Claim) -> int:
    """The lowest card of the run that a claim names, or NONE."""
    if verb_of(claim) == "disconnect" and object_of(claim):
        return int(object_of(claim)) - 1
    return claim["run"] - 1 if "run" in claim else NONE


def cards_claimed(claim: Claim) -> Cards:
    """Those that the speaker says it has, in so many words or by offering to use them."""
    if claim["kind"] in ("have", "offer") or (claim["kind"] == "will" and verb_of(claim) == "give"):
        return EMPTY if card_in(claim) == NONE else EMPTY.plus(card_in(claim))
    if claim["kind"] == "will" and run_in(claim) != NONE:
        return run_from(run_in(claim)) & LOGIC_CARDS
    return EMPTY


def card_hinted_at(claim: Claim) -> int:
    """The card with which the speaker would most likely do what it says it will, or NONE."""
    if claim["kind"] != "will":
        return NONE
    if "system" in claim:
        return REPAIR_CARD + SYSTEM_IDS.index(claim["system"])
    return _CARD_FOR.get(verb_of(claim), NONE)


def destination_in(claim: Claim, ship: Ship) -> int:
    """The space that a meeting or an action would take a seat to, or NOWHERE."""
    if "system" in claim:
        return SPACE_OF_SYSTEM[SYSTEM_IDS.index(claim["system"])]
    space = object_of(claim) if verb_of(claim) == "move" else claim.get("space", "")
    if space:
        return ship.space_ids.index(space)
    return CORE if verb_of(claim) == "disconnect" else NOWHERE


def restated(claim: Claim, kind: Kind) -> Claim:
    """A claim of another kind about the same thing, to nobody in particular. To meet is to move."""
    if "space" in claim:
        return {"kind": kind, "action": f"move {claim['space']}"}
    other = claim.copy()
    other["kind"] = kind
    other.pop("to", None)
    return other


def covers(claim: Claim, deed: Claim) -> bool:
    """Whether one claim's action takes in another's, as "open" does "open pod"."""
    is_same = claim["action"] in (deed["action"], verb_of(deed))
    return is_same and ("system" not in claim or claim["system"] == deed.get("system"))


def deed_in(event: Event) -> Claim | None:
    """What a crew member would have said they will do, for this event to bear them out."""
    if event["type"] == "repair":
        return {"kind": "will", "action": "repair", "system": event["system"]}
    action = ""
    if event["type"] == "move":
        action = f"move {event['to']}"
    elif event["type"] == "give":
        action = f"give {event['to']} {event['card']}" if "card" in event else "give"
    elif event["type"] == "ask":
        action = f"ask {event['to']}"
    elif event["type"] == "open":
        action = f"open {event['door']}"
    elif event["type"] == "cancel":
        action = f"cancel {event['card']}"
    elif event["type"] == "disconnect":
        action = f"disconnect {CREW_CARD_NUMBERS[event['cards'][0]] + 1}"
    elif event["type"] in ("take", "draw", "end-turn"):
        action = {"take": "recover", "draw": "draw", "end-turn": "end"}[event["type"]]
    return {"kind": "will", "action": action} if action else None
