"""Deliveries."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, deliveries
from odyssey.games.stress_botics.schema.ids import LETTER_IDS, SHIP_IDS, TANK_IDS, TERM_IDS, id_or_none


def _wasted(rules: Ruleset, note: Note) -> deliveries.NoDelivery:
    return {**UNTOLD, "type": "no-delivery", "seat": note.seat}


def _hail(rules: Ruleset, note: Note) -> deliveries.Hail:
    return {**UNTOLD, "type": "hail", "seat": note.seat, "ship": SHIP_IDS[note.what]}


def _drop_cargo(rules: Ruleset, note: Note) -> deliveries.DropCargo:
    return {**UNTOLD, "type": "drop-cargo", "seat": note.seat, "letter": LETTER_IDS[note.detail]}


def _load(rules: Ruleset, note: Note) -> deliveries.Load:
    return {
        **UNTOLD,
        "type": "load",
        "seat": note.seat,
        "count": note.count,
        "goods": TERM_IDS[note.what],
        "tank": id_or_none(TANK_IDS, note.detail),
    }


def _deliver(rules: Ruleset, note: Note) -> deliveries.Deliver:
    return {
        **UNTOLD,
        "type": "deliver",
        "seat": note.seat,
        "ship": SHIP_IDS[note.what],
        "letter": LETTER_IDS[note.detail],
        "points": note.count,
    }


def _deliver_alphabot(rules: Ruleset, note: Note) -> deliveries.DeliverAlphabot:
    return {**UNTOLD, "type": "deliver-alphabot", "seat": note.seat, "points": note.count}


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.WASTED: _wasted,
    Kind.HAIL: _hail,
    Kind.DROP_CARGO: _drop_cargo,
    Kind.LOAD: _load,
    Kind.DELIVER: _deliver,
    Kind.DELIVER_ALPHABOT: _deliver_alphabot,
}
