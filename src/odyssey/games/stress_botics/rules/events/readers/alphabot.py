"""Interact, and what Alphabot does."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, alphabot
from odyssey.games.stress_botics.schema.ids import HEADING_IDS, TERM_IDS


def _enter_hull(rules: Ruleset, note: Note) -> alphabot.EnterHull:
    return {**UNTOLD, "type": "enter-hull", "seat": note.seat, "place": rules.place_ids[note.place]}


def _her_battery(rules: Ruleset, note: Note) -> alphabot.AlphabotBattery:
    return {**UNTOLD, "type": "alphabot-battery", "colour": TERM_IDS[note.what], "total": note.detail}


def _control_ai_card(rules: Ruleset, note: Note) -> alphabot.ControlAiCard:
    return {**UNTOLD, "type": "control-ai-card", "seat": note.seat}


def _control_steer(rules: Ruleset, note: Note) -> alphabot.ControlSteer:
    return {**UNTOLD, "type": "control-steer", "seat": note.seat}


def _server_draw(rules: Ruleset, note: Note) -> alphabot.ServerDraw:
    return {**UNTOLD, "type": "server-draw", "seat": note.seat}


def _ai_card(rules: Ruleset, note: Note) -> alphabot.AiCard:
    return {**UNTOLD, "type": "ai-card", "ai_card": rules.ai_ids[note.what]}


def _steer(rules: Ruleset, note: Note) -> alphabot.Steer:
    return {**UNTOLD, "type": "steer", "heading": HEADING_IDS[note.what]}


def _repair(rules: Ruleset, note: Note) -> alphabot.Repair:
    return {**UNTOLD, "type": "repair", "seat": note.seat}


def _take(rules: Ruleset, note: Note) -> alphabot.Take:
    return {**UNTOLD, "type": "take", "seat": note.seat, "resource": TERM_IDS[note.what]}


def _her_damage(rules: Ruleset, note: Note) -> alphabot.AlphabotDamage:
    return {**UNTOLD, "type": "alphabot-damage", "shields": note.count, "total": note.detail}


def _her_shields(rules: Ruleset, note: Note) -> alphabot.AlphabotShields:
    return {**UNTOLD, "type": "alphabot-shields", "shields": note.count, "total": note.detail}


def _her_stores(rules: Ruleset, note: Note) -> alphabot.AlphabotStores:
    return {**UNTOLD, "type": "alphabot-stores", "resource": TERM_IDS[note.what]}


def _her_box(rules: Ruleset, note: Note) -> alphabot.AlphabotBox:
    return {**UNTOLD, "type": "alphabot-box", "place": rules.place_ids[note.place]}


def _her_step(rules: Ruleset, note: Note) -> alphabot.AlphabotStep:
    return {**UNTOLD, "type": "alphabot-step", "place": rules.place_ids[note.place]}


def _her_vault(rules: Ruleset, note: Note) -> alphabot.AlphabotVault:
    return {
        **UNTOLD,
        "type": "alphabot-vault",
        "place": rules.place_ids[note.place],
        "hatch": rules.hatch_ids[note.what],
    }


def _surface(rules: Ruleset, note: Note) -> alphabot.Surface:
    return {**UNTOLD, "type": "surface", "place": rules.place_ids[note.place]}


def _carried(rules: Ruleset, note: Note) -> alphabot.Carried:
    return {**UNTOLD, "type": "carried", "seat": note.seat, "place": rules.place_ids[note.place]}


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.ENTER_HULL: _enter_hull,
    Kind.HER_BATTERY: _her_battery,
    Kind.CONTROL_AI_CARD: _control_ai_card,
    Kind.CONTROL_STEER: _control_steer,
    Kind.SERVER_DRAW: _server_draw,
    Kind.AI_CARD: _ai_card,
    Kind.STEER: _steer,
    Kind.REPAIR: _repair,
    Kind.TAKE: _take,
    Kind.HER_DAMAGE: _her_damage,
    Kind.HER_SHIELDS: _her_shields,
    Kind.HER_STORES: _her_stores,
    Kind.HER_BOX: _her_box,
    Kind.HER_STEP: _her_step,
    Kind.HER_VAULT: _her_vault,
    Kind.SURFACE: _surface,
    Kind.CARRIED: _carried,
}
