"""The cards that an ability means when it names some."""

from typing import Final

from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, LIP_READ, SCAN, SYSTEM_COUNT, TARGET
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, set_of, span
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, MOST_DOORS, SYSTEM_IDS
from odyssey.games.hal.schema.vocabulary.names import CARD_GROUPS

_CREW_CARDS: Final = {name: set_of([CREW_CARD_IDS.index(card) for card in ids]) for name, ids in CARD_GROUPS.items()}
_HALS_CARDS: Final = {
    "malfunction": span(0, SYSTEM_COUNT),
    **{system_id: set_of([system]) for system, system_id in enumerate(SYSTEM_IDS)},
    "door": span(DOOR_CARD, MOST_DOORS),
    "scan": set_of([SCAN]),
    "target": set_of([TARGET]),
    "lip-read": set_of([LIP_READ]),
}


def crew_cards_named(names: list[str]) -> Cards:
    return _union(_CREW_CARDS, names)


def hals_cards_named(names: list[str]) -> Cards:
    return _union(_HALS_CARDS, names)


def _union(groups: dict[str, Cards], names: list[str]) -> Cards:
    cards = EMPTY
    for name in names:
        cards = cards | groups[name]
    return cards
