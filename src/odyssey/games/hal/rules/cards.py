"""The kinds of card in both decks (3.7, 3.8). How many there are of each is up to the edition."""

from typing import Final

from mypy_extensions import i64

# The four systems. Each number is also HAL's malfunction card for that system.
LIFE: Final = 0
GRAVITY: Final = 1
MEMORY: Final = 2
COMMS: Final = 3
SYSTEM_COUNT: Final = 4
SYSTEM_IDS: Final = ["life", "gravity", "memory", "comms"]
SYSTEM_NAMES: Final = ["life support", "gravity", "memory", "comms"]

# The rest of HAL's cards. The card for a door is DOOR_CARD + the door.
DOOR_CARD: Final = 4
SCAN: Final = 11
TARGET: Final = 12
LIP_READ: Final = 13
HAL_CARD_KINDS: Final = 14
HAL_CARD_IDS: Final = [
    *SYSTEM_IDS,
    *[f"door-{number}" for number in range(1, 7)],
    "door-pod",
    "scan",
    "target",
    "lip-read",
]
HAL_CARD_NAMES: Final = [
    "Life Support Malfunction",
    "Gravity Malfunction",
    "Memory Malfunction",
    "Comms Malfunction",
    *[f"Close Door {number}" for number in range(1, 7)],
    "Close Pod Door",
    "Scan",
    "Target",
    "Lip Read",
]

# The crew's cards. Logic 1 to 12 are 0 to 11, and the repair card for a system is REPAIR_CARD + the system.
LOGIC_COUNT: Final = 12
REPAIR_CARD: Final = 12
WILD_REPAIR: Final = 16
OPEN_CARD: Final = 17
CANCEL_CARD: Final = 18
RECOVER_CARD: Final = 19
CREW_CARD_KINDS: Final = 20
CREW_CARD_IDS: Final = [
    *[f"logic-{number}" for number in range(1, LOGIC_COUNT + 1)],
    *[f"repair-{system}" for system in SYSTEM_IDS],
    "repair-wild",
    "open",
    "cancel",
    "recover",
]
CREW_CARD_NAMES: Final = [
    *[f"Logic {number}" for number in range(1, LOGIC_COUNT + 1)],
    *[f"{system.title()} Repair" for system in SYSTEM_NAMES],
    "Wild Repair",
    "Open",
    "Cancel",
    "Recover",
]

LOGIC_CARDS: Final = (1 << LOGIC_COUNT) - 1
REPAIR_CARDS: Final = 0b11111 << REPAIR_CARD
RUN_LENGTH: Final = 3
RUN: Final = 0b111
"""The set of Logic 1, 2 and 3. Shifted left, it is any other run."""


def kinds_in(cards: list[int]) -> i64:
    """The set of the kinds of card in a pile."""
    kinds: i64 = 0
    for card in cards:
        kinds |= 1 << i64(card)
    return kinds


def has(bit_set: i64, member: i64) -> bool:
    return bit_set >> member & 1 != 0


def members(bit_set: int) -> list[int]:
    return [member for member in range(bit_set.bit_length()) if has(bit_set, member)]


def run_starts(kinds: i64) -> i64:
    """The set of logic cards that begin a run of three among these cards. Runs do not wrap (6.11)."""
    logic = kinds & LOGIC_CARDS
    return logic & logic >> 1 & logic >> 2


def separate_runs(kinds: i64) -> i64:
    """How many runs can be made from these cards, using each once."""
    runs: i64 = 0
    while starts := run_starts(kinds):
        kinds &= ~(RUN * (starts & -starts))
        runs += 1
    return runs


def hal_ids(cards: list[int]) -> list[str]:
    return [HAL_CARD_IDS[card] for card in cards]


def crew_ids(cards: list[int]) -> list[str]:
    return [CREW_CARD_IDS[card] for card in cards]
