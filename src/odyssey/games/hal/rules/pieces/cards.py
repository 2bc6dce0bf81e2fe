"""The kinds of card in both decks (3.7, 3.8). How many there are of each is up to the edition."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, span
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, MOST_DOORS, SYSTEM_IDS

# The four systems. Each number is also HAL's malfunction card for that system.
LIFE: Final = 0
GRAVITY: Final = 1
MEMORY: Final = 2
COMMS: Final = 3
SYSTEM_COUNT: Final = 4
NO_SYSTEM: Final = 4

# The rest of HAL's cards. The card for a door is DOOR_CARD + the door, with room for as many as a ship can have.
DOOR_CARD: Final = 4
SCAN: Final = 16
TARGET: Final = 17
LIP_READ: Final = 18
HAL_CARD_KINDS: Final = 19

# The crew's cards. Logic 1 to 12 are 0 to 11, and the repair card for a system is REPAIR_CARD + the system.
LOGIC_COUNT: Final = 12
REPAIR_CARD: Final = 12
WILD_REPAIR: Final = 16
OPEN_CARD: Final = 17
CANCEL_CARD: Final = 18
RECOVER_CARD: Final = 19
CREW_CARD_KINDS: Final = 20

UNSEEN: Final = 30
"""Stands for a card of either deck on a table that holds only what one seat knows."""
UNSEEN_ID: Final = "unseen"

CREW_CARDS: Final = span(0, CREW_CARD_KINDS)
LOGIC_CARDS: Final = span(0, LOGIC_COUNT)
REPAIR_CARDS: Final = span(REPAIR_CARD, SYSTEM_COUNT + 1)
RUN_LENGTH: Final = 3


def is_malfunction(hals_card: i64) -> bool:
    return hals_card < SYSTEM_COUNT


def is_door_card(hals_card: i64) -> bool:
    return DOOR_CARD <= hals_card < SCAN


def run_from(lowest: i64) -> Cards:
    return span(lowest, RUN_LENGTH)


def run_starts(cards: Cards) -> Cards:
    """The logic cards that begin a run of three among these cards. Runs do not wrap (6.11)."""
    return (cards & LOGIC_CARDS).starts_of_three()


def stretched_run(cards: Cards, lowest: i64, length: i64, gaps: i64, wraps: bool) -> Cards:
    """So many of these logic cards from one upward, passing over at most `gaps` numbers. Empty if there are too few."""
    run = EMPTY
    if cards.has(lowest):
        for card in range(lowest, min(lowest + length + gaps, LOGIC_COUNT + (lowest if wraps else 0))):
            if len(run) < length and cards.has(card % LOGIC_COUNT):
                run = run.plus(card % LOGIC_COUNT)
    return run if len(run) == length else EMPTY


def separate_runs(cards: Cards) -> i64:
    """How many runs can be made from these cards, using each once."""
    runs: i64 = 0
    while starts := run_starts(cards):
        cards = cards - run_from(starts.first())
        runs += 1
    return runs


def hal_card_ids(door_ids: list[str]) -> list[str]:
    """By card. The numbers of doors that the ship does not have are blank."""
    doors = [f"door-{door}" for door in door_ids] + [""] * (MOST_DOORS - len(door_ids))
    return [*SYSTEM_IDS, *doors, "scan", "target", "lip-read"]


def crew_id(card: int) -> str:
    return UNSEEN_ID if card == UNSEEN else CREW_CARD_IDS[card]


def crew_ids(cards: list[int]) -> list[str]:
    return [crew_id(card) for card in cards]
