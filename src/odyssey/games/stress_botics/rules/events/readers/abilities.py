"""Abilities, and the effects that only a card has."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, abilities
from odyssey.games.stress_botics.schema.ids import DECK_IDS, LETTER_IDS, MARKER_IDS, SHIP_IDS, TERM_IDS, THING_IDS


def _item_works(rules: Ruleset, note: Note) -> abilities.ItemWorks:
    return {**UNTOLD, "type": "item-works", "seat": note.seat, "item": rules.item_ids[note.what]}


def _ability(rules: Ruleset, note: Note) -> abilities.Ability:
    return {
        **UNTOLD,
        "type": "ability",
        "seat": note.seat,
        "card": rules.cards_with_abilities[note.what],
        "by_hand": bool(note.detail),
    }


def _points(rules: Ruleset, note: Note) -> abilities.Points:
    return {**UNTOLD, "type": "points", "seat": note.seat, "points": note.count}


def _look(rules: Ruleset, note: Note) -> abilities.Look:
    return {
        **UNTOLD,
        "type": "look",
        "seat": note.seat,
        "deck": DECK_IDS[note.detail],
        "card": rules.deck_ids[note.detail][note.what],
    }


def _bury(rules: Ruleset, note: Note) -> abilities.Bury:
    return {**UNTOLD, "type": "bury", "deck": DECK_IDS[note.detail]}


def _destroyed(rules: Ruleset, note: Note) -> abilities.Destroyed:
    return {**UNTOLD, "type": "destroyed", "thing": THING_IDS[note.what], "place": rules.place_ids[note.place]}


def _ai_marker(rules: Ruleset, note: Note) -> abilities.AiMarker:
    return {**UNTOLD, "type": "ai-marker", "marker": MARKER_IDS[note.what]}


def _markers(rules: Ruleset, note: Note) -> abilities.Markers:
    return {**UNTOLD, "type": "markers", "seat": note.seat, "count": note.count}


def _cargo_card(rules: Ruleset, note: Note) -> abilities.CargoCard:
    return {**UNTOLD, "type": "cargo-card", "seat": note.seat, "letter": LETTER_IDS[note.what]}


def _fill_slot(rules: Ruleset, note: Note) -> abilities.FillSlot:
    return {**UNTOLD, "type": "fill-slot", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _release(rules: Ruleset, note: Note) -> abilities.Release:
    return {**UNTOLD, "type": "release", "seat": note.seat, "thing": THING_IDS[note.what]}


def _used_up(rules: Ruleset, note: Note) -> abilities.UsedUp:
    return {**UNTOLD, "type": "used-up", "seat": note.seat, "card": rules.cards_with_abilities[note.what]}


def _free_boost(rules: Ruleset, note: Note) -> abilities.FreeBoost:
    return {**UNTOLD, "type": "free-boost", "seat": note.seat}


def _new_hatch(rules: Ruleset, note: Note) -> abilities.NewHatch:
    return {**UNTOLD, "type": "new-hatch", "hatch": rules.hatch_ids[note.what]}


def _ship_back(rules: Ruleset, note: Note) -> abilities.ShipBack:
    return {**UNTOLD, "type": "ship-back", "ship": SHIP_IDS[note.what], "step": note.count}


def _box_card(rules: Ruleset, note: Note) -> abilities.BoxCard:
    return {**UNTOLD, "type": "box-card", "seat": note.seat, "box": rules.box_ids[note.what]}


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.ITEM_WORKS: _item_works,
    Kind.ABILITY: _ability,
    Kind.POINTS: _points,
    Kind.LOOK: _look,
    Kind.BURY: _bury,
    Kind.DESTROYED: _destroyed,
    Kind.AI_MARKER: _ai_marker,
    Kind.MARKERS: _markers,
    Kind.CARGO_CARD: _cargo_card,
    Kind.FILL_SLOT: _fill_slot,
    Kind.RELEASE: _release,
    Kind.USED_UP: _used_up,
    Kind.FREE_BOOST: _free_boost,
    Kind.NEW_HATCH: _new_hatch,
    Kind.SHIP_BACK: _ship_back,
    Kind.BOX_CARD: _box_card,
}
