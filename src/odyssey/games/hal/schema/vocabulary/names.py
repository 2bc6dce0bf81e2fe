"""The things that a term can name, other than the edition's own spaces and characters."""

from typing import Final

from odyssey.games.hal.schema.ids import CREW_CARD_IDS, LOGIC_IDS, REPAIR_IDS, SYSTEM_NAMES, crew_card_names

CARD_GROUPS: Final = {
    "any": CREW_CARD_IDS,
    "logic": LOGIC_IDS,
    "repair": REPAIR_IDS,
    **{card: [card] for card in CREW_CARD_IDS},
}
"""Each way of naming crew cards, and the cards that it means."""

_GROUP_NAMES: Final = {"any": "", "logic": "logic ", "repair": "repair "}
_CARD_NAMES: Final = _GROUP_NAMES | {card: f"{name} " for card, name in crew_card_names().items()}

TEAMMATES: Final = {
    "teammate": "a teammate",
    "teammate-here": "a teammate on your space",
    "teammate-nearby": "a teammate on or next to your space",
    "teammate-at-phone": "a teammate at a picturephone",
    "teammate-left-behind": "a teammate on the space that was left",
    "that-teammate": "that teammate",
}
"""The holder chooses one who fits, and every step of the ability then means the same one.

`that-teammate` is no choice: it is whoever the event is about or, if that is the holder, the other party to a gift.
"""

FIXED_NAMES: Final = {
    "card": {group: f"{name}{{card|cards}}" for group, name in _CARD_NAMES.items()},
    "card of HAL's": {
        "malfunction": "malfunction card",
        **{system: f"{name} malfunction card" for system, name in SYSTEM_NAMES.items()},
        "door": "door card",
        "scan": "Scan",
        "target": "Target",
        "lip-read": "Lip Read",
    },
    "system": SYSTEM_NAMES,
    "teammate": {**TEAMMATES, "you": "you"},
}
