"""The set-up, the course of a round, what an event card does, and the end."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note, TurnOrder
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, rounds
from odyssey.games.stress_botics.schema.ids import LETTER_IDS, PHASE_IDS, SHIP_IDS, TERM_IDS, THING_IDS, id_or_none


def _order(rules: Ruleset, note: Note) -> rounds.Order:
    assert isinstance(note, TurnOrder)
    return {**UNTOLD, "type": "order", "order": note.order.copy()}


def _deal(rules: Ruleset, note: Note) -> rounds.Deal:
    return {**UNTOLD, "type": "deal", "seat": note.seat, "card": rules.card_ids[note.what]}


def _secondary(rules: Ruleset, note: Note) -> rounds.Secondary:
    return {**UNTOLD, "type": "secondary", "seat": note.seat, "secondary": rules.secondary_ids[note.what]}


def _round(rules: Ruleset, note: Note) -> rounds.Round:
    return {**UNTOLD, "type": "round", "round": note.count, "event": rules.event_ids[note.what]}


def _phase(rules: Ruleset, note: Note) -> rounds.Phase:
    return {**UNTOLD, "type": "phase", "phase": PHASE_IDS[note.what]}


def _game_over(rules: Ruleset, note: Note) -> rounds.GameOver:
    return {
        **UNTOLD,
        "type": "game-over",
    }


def _score(rules: Ruleset, note: Note) -> rounds.Score:
    return {
        **UNTOLD,
        "type": "score",
        "seat": note.seat,
        "points": note.count,
        "secondary": rules.secondary_ids[note.what],
    }


def _ship(rules: Ruleset, note: Note) -> rounds.Ship:
    return {
        **UNTOLD,
        "type": "ship",
        "ship": SHIP_IDS[note.what],
        "step": note.count,
        "letter": id_or_none(LETTER_IDS, note.detail),
    }


def _missed(rules: Ruleset, note: Note) -> rounds.Missed:
    return {**UNTOLD, "type": "missed", "ship": SHIP_IDS[note.what]}


def _core_turns(rules: Ruleset, note: Note) -> rounds.CoreTurns:
    return {**UNTOLD, "type": "core-turns", "way": "clockwise" if note.detail else "anticlockwise", "tick": note.more}


def _pressure(rules: Ruleset, note: Note) -> rounds.Pressure:
    return {**UNTOLD, "type": "pressure", "pressure": note.count}


def _produced(rules: Ruleset, note: Note) -> rounds.Produced:
    return {**UNTOLD, "type": "produced", "resource": TERM_IDS[note.what], "source": rules.source_ids[note.place]}


def _flip(rules: Ruleset, note: Note) -> rounds.Flip:
    return {**UNTOLD, "type": "flip", "place": rules.place_ids[note.place], "side": "back" if note.detail else "front"}


def _spawn(rules: Ruleset, note: Note) -> rounds.Spawn:
    return {**UNTOLD, "type": "spawn", "thing": THING_IDS[note.what], "place": id_or_none(rules.place_ids, note.place)}


def _hatch_set(rules: Ruleset, note: Note) -> rounds.Hatch:
    return {**UNTOLD, "type": "hatch", "open": bool(note.detail)}


def _lock_opens(rules: Ruleset, note: Note) -> rounds.LockOpens:
    return {**UNTOLD, "type": "lock-opens", "lock": rules.lock_ids[note.what]}


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.DEAL: _deal,
    Kind.SECONDARY: _secondary,
    Kind.ORDER: _order,
    Kind.ROUND: _round,
    Kind.PHASE: _phase,
    Kind.GAME_OVER: _game_over,
    Kind.SCORE: _score,
    Kind.SHIP: _ship,
    Kind.MISSED: _missed,
    Kind.CORE_TURNS: _core_turns,
    Kind.PRESSURE: _pressure,
    Kind.PRODUCED: _produced,
    Kind.FLIP: _flip,
    Kind.SPAWN: _spawn,
    Kind.HATCH_SET: _hatch_set,
    Kind.LOCK_OPENS: _lock_opens,
}
