"""The permanent ids that no edition changes. The rules number each thing by its place in these lists."""

from typing import Final

SYSTEM_IDS: Final = ["life", "gravity", "memory", "comms"]
LOGIC_IDS: Final = [f"logic-{number}" for number in range(1, 13)]
REPAIR_IDS: Final = [*[f"repair-{system}" for system in SYSTEM_IDS], "repair-wild"]
CREW_CARD_IDS: Final = [*LOGIC_IDS, *REPAIR_IDS, "open", "cancel", "recover"]
USUAL_SPACE_IDS: Final = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms", "pod"]
"""An edition may leave out a picturephone, and may add spaces of its own after these."""
USUAL_PHONE_IDS: Final = ["phone-a", "phone-b"]
MOST_SPACES: Final = 16
MOST_DOORS: Final = 12

STEP_IDS: Final = [
    "show",
    "play",
    "pick-scan",
    "pick-target",
    "name",
    "hal-discard",
    "act",
    "spend",
    "take",
    "answer",
    "scanned",
    "sift",
    "give-more",
    "offer",
    "choose",
    "over-limit",
    "over",
]
PART_IDS: Final = ["move", "give", "repair", "open", "cancel", "recover", "disconnect", "draw", "ability"]
"""The parts of a crew turn. The last is an ability that is used as an action."""
CHOICE_IDS: Final = ["seat", "space", "door", "system", "card", "hal-card"]
"""What an ability can call for a choice of."""
ENDING_IDS: Final = ["life-support", "systems", "disconnected", "no-sequence"]

# An edition's cards speak of these things by name, so their usual names are here and not in `words`.
SYSTEM_NAMES: Final = {"life": "life support", "gravity": "gravity", "memory": "memory", "comms": "comms"}
USUAL_SPACE_NAMES: Final = {
    "pod-bay": "the pod bay",
    "gravity": "Gravity",
    "phone-a": "Picturephone A",
    "core": "the core",
    "memory": "Memory",
    "phone-b": "Picturephone B",
    "comms": "Comms",
    "pod": "the pod",
}


def crew_card_names() -> dict[str, str]:
    names = {card: card.replace("-", " ").title() for card in CREW_CARD_IDS}
    repairs = {f"repair-{system}": f"{name.title()} Repair" for system, name in SYSTEM_NAMES.items()}
    return {**names, **repairs, "repair-wild": "Wild Repair"}
