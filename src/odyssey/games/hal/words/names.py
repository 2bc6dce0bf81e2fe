"""What the table calls each card, space, door and system, by its id."""

from typing import Final

from odyssey.games.hal.rules.pieces.cards import UNSEEN_ID
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.ids import LOGIC_IDS, SYSTEM_IDS, SYSTEM_NAMES, crew_card_names
from odyssey.games.hal.words.grammar import capital, counted, listed

_CARD_NAMES: Final = {
    **crew_card_names(),
    **{system: f"{name.title()} Malfunction" for system, name in SYSTEM_NAMES.items()},
    "door-pod": "Close Pod Door",
    "scan": "Scan",
    "target": "Target",
    "lip-read": "Lip Read",
    UNSEEN_ID: "an unseen card",
}
ENDING_TEXTS: Final = {
    "life-support": "HAL wins: life support is terminated.",
    "systems": "HAL wins: gravity, memory and comms are all terminated.",
    "disconnected": "The crew win: HAL is disconnected.",
    "no-sequence": "HAL wins: the logic cards that are left cannot finish the disconnection.",
}


def card_name(card: str) -> str:
    """A card of either deck."""
    return _CARD_NAMES.get(card) or f"Close Door {card.removeprefix('door-')}"


def card_names(cards: list[str]) -> str:
    return listed([card_name(card) for card in cards])


def run_name(cards: list[str]) -> str:
    return f"Logic {listed([str(LOGIC_IDS.index(card) + 1) for card in cards])}"


def system_name(system: str) -> str:
    return SYSTEM_NAMES[system]


def space_name(rules: Ruleset, space: str) -> str:
    return rules.space_names[space]


def door_name(door: str) -> str:
    return "the pod door" if door == "pod" else f"door {door}"


def standing_of(rules: Ruleset, system: str, malfunctions: int) -> str:
    return f"{capital(system_name(system))} is at {out_of_threshold(rules, system, malfunctions)}."


def out_of_threshold(rules: Ruleset, system: str, malfunctions: int) -> str:
    threshold = rules.thresholds[SYSTEM_IDS.index(system)]
    return (
        f"{malfunctions}, past its limit of {threshold}"
        if malfunctions > threshold
        else f"{malfunctions} of {threshold}"
    )


def cost_of_losing(rules: Ruleset, system: str) -> str:
    """A clause that says what follows while a system is terminated (2.5, 8.1)."""
    if system == "gravity":
        return f"the crew move {counted(rules.move_without_gravity, 'space')}"
    if system == "memory":
        return f"the hand limit is {rules.hand_limit_without_memory}"
    if system == "comms":
        return f"picturephones draw {counted(rules.phone_draw_without_comms, 'card')}"
    return "HAL wins"
