"""Drawing, programming and playing action cards."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, cards
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, TERM_IDS, THING_IDS, id_or_none


def _draw(rules: Ruleset, note: Note) -> cards.Draw:
    return {
        **UNTOLD,
        "type": "draw",
        "seat": note.seat,
        "card": rules.card_ids[note.what],
        "top": id_or_none(rules.card_ids, note.detail),
    }


def _draw_two(rules: Ruleset, note: Note) -> cards.DrawTwo:
    return {**UNTOLD, "type": "draw-two", "seat": note.seat, "deck": ACTION_IDS[note.what]}


def _program(rules: Ruleset, note: Note) -> cards.Program:
    return {**UNTOLD, "type": "program", "seat": note.seat, "card": rules.card_ids[note.what], "slot": note.detail}


def _ready(rules: Ruleset, note: Note) -> cards.Ready:
    return {**UNTOLD, "type": "ready", "seat": note.seat}


def _programmed(rules: Ruleset, note: Note) -> cards.Programmed:
    return {**UNTOLD, "type": "programmed", "seat": note.seat, "cards": note.count}


def _take_back(rules: Ruleset, note: Note) -> cards.TakeBack:
    return {**UNTOLD, "type": "take-back", "seat": note.seat, "slot": note.detail, "card": rules.card_ids[note.what]}


def _reveal(rules: Ruleset, note: Note) -> cards.Reveal:
    return {**UNTOLD, "type": "reveal", "seat": note.seat, "card": rules.card_ids[note.what], "slot": note.detail}


def _boost(rules: Ruleset, note: Note) -> cards.Boost:
    return {
        **UNTOLD,
        "type": "boost",
        "seat": note.seat,
        "colour": TERM_IDS[note.what],
        "supply": "slot" if note.detail else "track",
    }


def _discard(rules: Ruleset, note: Note) -> cards.Discard:
    return {**UNTOLD, "type": "discard", "seat": note.seat, "card": rules.card_ids[note.what]}


def _keep(rules: Ruleset, note: Note) -> cards.Keep:
    return {**UNTOLD, "type": "keep", "seat": note.seat, "card": rules.card_ids[note.what]}


def _use_captive(rules: Ruleset, note: Note) -> cards.UseCaptive:
    return {**UNTOLD, "type": "use-captive", "seat": note.seat, "thing": THING_IDS[note.what], "hold": note.detail}


def _pick_up(rules: Ruleset, note: Note) -> cards.PickUp:
    return {
        **UNTOLD,
        "type": "pick-up",
        "seat": note.seat,
        "resource": TERM_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.DRAW: _draw,
    Kind.DRAW_TWO: _draw_two,
    Kind.PROGRAM: _program,
    Kind.READY: _ready,
    Kind.PROGRAMMED: _programmed,
    Kind.TAKE_BACK: _take_back,
    Kind.REVEAL: _reveal,
    Kind.BOOST: _boost,
    Kind.DISCARD: _discard,
    Kind.KEEP: _keep,
    Kind.USE_CAPTIVE: _use_captive,
    Kind.PICK_UP: _pick_up,
}
