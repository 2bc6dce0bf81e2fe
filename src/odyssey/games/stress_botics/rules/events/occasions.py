"""Which triggers of the ability language each kind of note sets off, and what a card may then ask about."""

from typing import Final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules import triggers
from odyssey.games.stress_botics.rules.agenda import Cause
from odyssey.games.stress_botics.rules.events.notes import KINDS, Kind
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, SHIP_IDS, TERM_IDS, THING_IDS

_TRIGGERS: Final = {
    Kind.DRAW: ["draw"],
    Kind.REVEAL: ["reveal"],
    Kind.TAKE_BACK: ["take-back"],
    Kind.BOOST: ["boost"],
    Kind.KEEP: ["keep"],
    Kind.DISCARD: ["discard"],
    Kind.STRESS: ["gain-stress"],
    Kind.CALM: ["lose-stress"],
    Kind.DAMAGE: ["lose-shields"],
    Kind.SHIELDS: ["regain-shields"],
    Kind.STORE: ["gain-resource"],
    Kind.BATTERY: ["gain-battery"],
    Kind.BATTERY_LOST: ["lose-battery"],
    Kind.MELT: ["melt"],
    Kind.PICK_UP: ["pick-up"],
    Kind.MOVE: ["move"],
    Kind.FORCE: ["force"],
    Kind.COMPARE: ["compare-ai"],
    Kind.MINE: ["mine"],
    Kind.DIG: ["dig"],
    Kind.WORK_HATCH: ["work-hatch"],
    Kind.ATTACK: ["attack", "attack-cylindroid"],
    Kind.ATTACK_BETABOT: ["attack", "attack-betabot"],
    Kind.ATTACK_ALPHABOT: ["attack", "attack-alphabot"],
    Kind.CAPTURE: ["capture"],
    Kind.DISINTEGRATE: ["disintegrate"],
    Kind.SCRAP: ["scrap"],
    Kind.ELITE_FALLS: ["defeat-elite"],
    Kind.USE_CAPTIVE: ["use-captive"],
    Kind.PRODUCE: ["produce"],
    Kind.ACTIVATE: ["activate"],
    Kind.ARM: ["arm"],
    Kind.DISARM: ["disarm"],
    Kind.OPEN_BOX: ["open-box"],
    Kind.BOX_CARD: ["open-box"],
    Kind.DELIVER: ["deliver"],
    Kind.DELIVER_ALPHABOT: ["deliver-alphabot"],
    Kind.DROP_CARGO: ["drop-cargo"],
    Kind.ENTER_HULL: ["enter-hull"],
    Kind.REPAIR: ["repair"],
    Kind.CONTROL_STEER: ["steer"],
    Kind.EQUIP: ["equip"],
    Kind.CARRIED: ["carried"],
    Kind.CONVERT: ["convert"],
    Kind.SHIP: ["ship-arrives"],
    Kind.MISSED: ["demand-missed"],
    Kind.PRESSURE: ["pressure-changes"],
    Kind.FLIP: ["tile-flips"],
    Kind.SPAWN: ["spawn"],
    Kind.CORE_FLIPS: ["core-flips"],
    Kind.UNLOCK: ["unlock"],
    Kind.LOCK_OPENS: ["unlock"],
    Kind.EXPLODE: ["explosion"],
    Kind.AI_CARD: ["ai-card"],
    Kind.HER_STEP: ["alphabot-steps"],
    Kind.HER_VAULT: ["alphabot-advances"],
    Kind.SURFACE: ["alphabot-surfaces"],
    Kind.HER_DAMAGE: ["alphabot-hurt"],
}
"""The rules set off the other triggers themselves, since no note stands for them."""
_BY_KIND: Final[list[list[str]]] = [_TRIGGERS.get(kind, []) for kind in range(KINDS)]


def notice(table: Table, kind: int, seat: int, what: int, count: int, detail: int) -> None:
    """The arguments are a note's."""
    for trigger in _BY_KIND[kind]:
        if trigger in table.awaited and not (kind == Kind.SHIP and detail == T.NONE):
            other = what if kind in (Kind.COMPARE, Kind.ATTACK_BETABOT) else T.NONE
            triggers.set_off_by(table, trigger, Cause(seat, other, _subject(table, kind, what), count))


def _subject(table: Table, kind: int, what: int) -> str:
    if kind in (Kind.DRAW, Kind.REVEAL, Kind.KEEP, Kind.DISCARD):
        return ACTION_IDS[table.rules.cards[what].action]
    if kind in (Kind.BOOST, Kind.BATTERY, Kind.BATTERY_LOST):
        return TERM_IDS[T.BATTERY + what]
    if kind in (Kind.STORE, Kind.PICK_UP, Kind.DIG, Kind.CONVERT):
        return TERM_IDS[what]
    if kind in (Kind.ATTACK, Kind.CAPTURE, Kind.DISINTEGRATE, Kind.SCRAP, Kind.USE_CAPTIVE, Kind.SPAWN):
        return THING_IDS[what]
    return SHIP_IDS[what] if kind in (Kind.DELIVER, Kind.SHIP, Kind.MISSED) else ""
