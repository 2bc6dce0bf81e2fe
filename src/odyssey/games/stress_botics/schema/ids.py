"""The permanent ids of the game's nouns. `rules.terms` numbers them in the same order."""

from typing import Final

TERM_IDS: Final = [
    *["carbon", "titanium", "silicon", "beta", "exo", "lava", "gas", "acid"],
    *["carbon-battery", "titanium-battery", "silicon-battery"],
    *["any-cube", "any-battery", "cards", "shields", "calm", "stress", "damage", "any-resource"],
]
TANK_IDS: Final = ["1", "2", "3", "4", "hazard"]
SEAT_NAMES: Final = ["Blue", "Green", "Orange", "Pink"]
MAIN_IDS: Final = ["main-1", "main-2", "main-3", "main-4", "main-5", "main-6"]
OPEN_SPACE_IDS: Final = [
    *["core", *MAIN_IDS],
    *["manual-1", "manual-2", "manual-3", "automatic-1", "automatic-2", "automatic-3", "tunnel-1", "tunnel-2"],
]
CONSOLE_IDS: Final = [
    *["console-nw", "console-ne", "console-se", "console-sw"],
    *["console-n", "console-e", "console-s", "console-w", "hatch", "control", "server"],
]
SOURCE_IDS: Final = ["supply", "alphabot", "item-board-1", "item-board-2", "item-board-3", "item-board-4"]
ACTION_IDS: Final = ["move", "mine", "connect", "interact"]
DOING_IDS: Final = ["move", "mine", "connect", "interact", "mine-or-connect", "zap"]
DECK_IDS: Final = [*ACTION_IDS, "events", "standard", "aggressive", "boxes", "hatches", "items", "advanced"]
CYLINDROID_IDS: Final = ["red", "yellow", "purple", "armed"]
THING_IDS: Final = [*CYLINDROID_IDS, "box", "elite"]
HEADING_IDS: Final = ["left", "straight", "right"]
SHIP_IDS: Final = ["probe", "shuttle", "freighter"]
LETTER_IDS: Final = ["A", "B", "C"]
STRESSES_IDS: Final = ["others", "you", "everyone"]
MARKER_IDS: Final = ["calm", "aggressive"]
OPTION_IDS: Final = ["ai-card", "steer", "repair", "standby", "equip", "draw"]
"""What Alphabot's control and server offer."""
PHASE_IDS: Final = ["events", "programming", "actions", "maintenance", "cylindroids", "status", "over"]


def id_or_none(ids: list[str], number: int) -> str | None:
    """The id of what fills a slot, or None for the -1 of an empty one."""
    return None if number < 0 else ids[number]


def copy_ids(card_id: str, copies: int) -> list[str]:
    return [card_id, *(f"{card_id}-copy-{number}" for number in range(2, copies + 1))]
