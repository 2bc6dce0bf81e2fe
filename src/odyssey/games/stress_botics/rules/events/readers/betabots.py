"""A betabot's stress, shields, batteries and tanks."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, betabots
from odyssey.games.stress_botics.schema.ids import TANK_IDS, TERM_IDS


def _stress(rules: Ruleset, note: Note) -> betabots.Stress:
    return {**UNTOLD, "type": "stress", "seat": note.seat, "count": note.count, "total": note.detail}


def _calm(rules: Ruleset, note: Note) -> betabots.Calm:
    return {**UNTOLD, "type": "calm", "seat": note.seat, "count": note.count, "total": note.detail}


def _damage(rules: Ruleset, note: Note) -> betabots.Damage:
    return {**UNTOLD, "type": "damage", "seat": note.seat, "shields": note.count, "total": note.detail}


def _shields(rules: Ruleset, note: Note) -> betabots.Shields:
    return {**UNTOLD, "type": "shields", "seat": note.seat, "shields": note.count, "total": note.detail}


def _battery(rules: Ruleset, note: Note) -> betabots.Battery:
    return {**UNTOLD, "type": "battery", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _battery_lost(rules: Ruleset, note: Note) -> betabots.BatteryLost:
    return {**UNTOLD, "type": "battery-lost", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _store(rules: Ruleset, note: Note) -> betabots.Store:
    return {
        **UNTOLD,
        "type": "store",
        "seat": note.seat,
        "count": note.count,
        "resource": TERM_IDS[note.what],
        "tank": TANK_IDS[note.detail],
    }


def _choose(rules: Ruleset, note: Note) -> betabots.Choose:
    return {**UNTOLD, "type": "choose", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _no_room(rules: Ruleset, note: Note) -> betabots.NoRoom:
    return {**UNTOLD, "type": "no-room", "seat": note.seat, "goods": TERM_IDS[note.what], "count": note.count}


def _leave(rules: Ruleset, note: Note) -> betabots.Leave:
    return {**UNTOLD, "type": "leave", "seat": note.seat, "count": note.count, "resource": TERM_IDS[note.what]}


def _melt(rules: Ruleset, note: Note) -> betabots.Melt:
    return {
        **UNTOLD,
        "type": "melt",
        "seat": note.seat,
        "resources": note.count,
        "tank": TANK_IDS[note.detail],
        "bonus": note.more,
    }


def _pay(rules: Ruleset, note: Note) -> betabots.Pay:
    return {
        **UNTOLD,
        "type": "pay",
        "seat": note.seat,
        "count": note.count,
        "resource": TERM_IDS[note.what],
        "tank": TANK_IDS[note.detail],
    }


def _pay_battery(rules: Ruleset, note: Note) -> betabots.PayBattery:
    return {**UNTOLD, "type": "pay-battery", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _shift(rules: Ruleset, note: Note) -> betabots.Shift:
    return {
        **UNTOLD,
        "type": "shift",
        "seat": note.seat,
        "resource": TERM_IDS[note.what],
        "from_tank": TANK_IDS[note.detail],
        "tank": TANK_IDS[note.more],
    }


def _convert(rules: Ruleset, note: Note) -> betabots.Convert:
    return {**UNTOLD, "type": "convert", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _slot_battery(rules: Ruleset, note: Note) -> betabots.SlotBattery:
    return {
        **UNTOLD,
        "type": "slot-battery",
        "seat": note.seat,
        "colour": TERM_IDS[note.what],
        "position": note.detail,
    }


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.STRESS: _stress,
    Kind.CALM: _calm,
    Kind.DAMAGE: _damage,
    Kind.SHIELDS: _shields,
    Kind.BATTERY: _battery,
    Kind.BATTERY_LOST: _battery_lost,
    Kind.STORE: _store,
    Kind.CHOOSE: _choose,
    Kind.NO_ROOM: _no_room,
    Kind.LEAVE: _leave,
    Kind.MELT: _melt,
    Kind.PAY: _pay,
    Kind.PAY_BATTERY: _pay_battery,
    Kind.SHIFT: _shift,
    Kind.CONVERT: _convert,
    Kind.SLOT_BATTERY: _slot_battery,
}
