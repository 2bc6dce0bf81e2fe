"""What the cylindroids and the elite do."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, cylindroids
from odyssey.games.stress_botics.schema.ids import TANK_IDS, TERM_IDS, THING_IDS, id_or_none


def _explode(rules: Ruleset, note: Note) -> cylindroids.Explode:
    return {**UNTOLD, "type": "explode", "place": rules.place_ids[note.place]}


def _laser(rules: Ruleset, note: Note) -> cylindroids.Laser:
    return {**UNTOLD, "type": "laser", "place": rules.place_ids[note.place], "seat": note.seat}


def _laser_alphabot(rules: Ruleset, note: Note) -> cylindroids.LaserAlphabot:
    return {**UNTOLD, "type": "laser-alphabot", "place": rules.place_ids[note.place]}


def _steal(rules: Ruleset, note: Note) -> cylindroids.Steal:
    return {
        **UNTOLD,
        "type": "steal",
        "place": rules.place_ids[note.place],
        "resource": TERM_IDS[note.what],
        "seat": note.seat,
        "tank": TANK_IDS[note.detail],
    }


def _arms_itself(rules: Ruleset, note: Note) -> cylindroids.ArmsItself:
    return {**UNTOLD, "type": "arms-itself", "place": rules.place_ids[note.place]}


def _spread(rules: Ruleset, note: Note) -> cylindroids.Spread:
    return {
        **UNTOLD,
        "type": "spread",
        "start": rules.place_ids[note.detail],
        "thing": THING_IDS[note.what],
        "place": id_or_none(rules.place_ids, note.place),
    }


def _elite_strikes(rules: Ruleset, note: Note) -> cylindroids.EliteStrikes:
    return {**UNTOLD, "type": "elite-strikes", "seat": note.seat}


def _elite_moves(rules: Ruleset, note: Note) -> cylindroids.EliteMoves:
    return {**UNTOLD, "type": "elite-moves", "place": rules.place_ids[note.place]}


def _walk(rules: Ruleset, note: Note) -> cylindroids.Walk:
    return {
        **UNTOLD,
        "type": "walk",
        "thing": THING_IDS[note.what],
        "start": rules.place_ids[note.detail],
        "place": rules.place_ids[note.place],
    }


def _strike(rules: Ruleset, note: Note) -> cylindroids.Strike:
    return {
        **UNTOLD,
        "type": "strike",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _rob(rules: Ruleset, note: Note) -> cylindroids.Rob:
    return {
        **UNTOLD,
        "type": "rob",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
        "goods": TERM_IDS[note.detail],
    }


def _loot(rules: Ruleset, note: Note) -> cylindroids.Loot:
    return {
        **UNTOLD,
        "type": "loot",
        "thing": THING_IDS[note.what],
        "source": rules.source_ids[note.place],
        "resource": TERM_IDS[note.detail],
    }


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.EXPLODE: _explode,
    Kind.LASER: _laser,
    Kind.LASER_ALPHABOT: _laser_alphabot,
    Kind.STEAL: _steal,
    Kind.ARMS_ITSELF: _arms_itself,
    Kind.SPREAD: _spread,
    Kind.ELITE_STRIKES: _elite_strikes,
    Kind.ELITE_MOVES: _elite_moves,
    Kind.WALK: _walk,
    Kind.STRIKE: _strike,
    Kind.ROB: _rob,
    Kind.LOOT: _loot,
}
