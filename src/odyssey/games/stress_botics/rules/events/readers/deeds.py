"""What is done with Move, Mine and Connect."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Journey, Kind, Note
from odyssey.games.stress_botics.rules.events.readers.untold import UNTOLD
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened, deeds
from odyssey.games.stress_botics.schema.ids import TERM_IDS, THING_IDS, id_or_none

_MOODS: Final = ["hostile", "mixed", "friendly"]


def _journey(rules: Ruleset, note: Note) -> deeds.Move:
    assert isinstance(note, Journey)
    places = rules.place_ids
    return {
        **UNTOLD,
        "type": "move" if note.kind == Kind.MOVE else "pass",
        "seat": note.seat,
        "start": places[note.start],
        "place": places[note.place],
        "path": [places[place] for place in note.path()],
        "forced": note.forced,
    }


def _force(rules: Ruleset, note: Note) -> deeds.Force:
    return {**UNTOLD, "type": "force", "seat": note.seat}


def _compare(rules: Ruleset, note: Note) -> deeds.Compare:
    return {**UNTOLD, "type": "compare", "seat": note.seat, "other": note.what, "mood": _MOODS[note.detail]}


def _mine(rules: Ruleset, note: Note) -> deeds.Mine:
    place = rules.place_ids[note.place]
    return {"n": UNTOLD["n"], "text": UNTOLD["text"], "type": "mine", "seat": note.seat, "place": place}


def _dig(rules: Ruleset, note: Note) -> deeds.Mine:
    mined = _mine(rules, note)
    mined["resource"] = TERM_IDS[note.what]
    return mined


def _core_flips(rules: Ruleset, note: Note) -> deeds.CoreFlips:
    return {**UNTOLD, "type": "core-flips", "tick": note.detail}


def _unlock(rules: Ruleset, note: Note) -> deeds.Unlock:
    return {**UNTOLD, "type": "unlock", "place": rules.place_ids[note.place]}


def _attack(rules: Ruleset, note: Note) -> deeds.Attack:
    return {
        **UNTOLD,
        "type": "attack",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _attack_betabot(rules: Ruleset, note: Note) -> deeds.AttackBetabot:
    return {**UNTOLD, "type": "attack-betabot", "seat": note.seat, "other": note.what}


def _attack_alphabot(rules: Ruleset, note: Note) -> deeds.AttackAlphabot:
    return {**UNTOLD, "type": "attack-alphabot", "seat": note.seat}


def _zap(rules: Ruleset, note: Note) -> deeds.Zap:
    return {**UNTOLD, "type": "zap", "seat": note.seat, "other": note.what}


def _capture(rules: Ruleset, note: Note) -> deeds.Capture:
    return {**UNTOLD, "type": "capture", "seat": note.seat, "thing": THING_IDS[note.what], "hold": note.detail}


def _disintegrate(rules: Ruleset, note: Note) -> deeds.Disintegrate:
    return {**UNTOLD, "type": "disintegrate", "seat": note.seat, "thing": THING_IDS[note.what]}


def _scrap(rules: Ruleset, note: Note) -> deeds.Scrap:
    return {**UNTOLD, "type": "scrap", "seat": note.seat, "thing": THING_IDS[note.what], "offer": note.detail}


def _elite_falls(rules: Ruleset, note: Note) -> deeds.EliteFalls:
    return {**UNTOLD, "type": "elite-falls", "seat": note.seat}


def _produce(rules: Ruleset, note: Note) -> deeds.Produce:
    return {**UNTOLD, "type": "produce", "seat": note.seat, "place": rules.place_ids[note.place], "offer": note.detail}


def _activate(rules: Ruleset, note: Note) -> deeds.Activate:
    return {**UNTOLD, "type": "activate", "seat": note.seat, "item": rules.item_ids[note.what]}


def _arm(rules: Ruleset, note: Note) -> deeds.Arm:
    return {**UNTOLD, "type": "arm", "seat": note.seat, "place": rules.place_ids[note.place]}


def _disarm(rules: Ruleset, note: Note) -> deeds.Disarm:
    return {**UNTOLD, "type": "disarm", "seat": note.seat, "place": rules.place_ids[note.place]}


def _open_box(rules: Ruleset, note: Note) -> deeds.OpenBox:
    return {
        **UNTOLD,
        "type": "open-box",
        "seat": note.seat,
        "place": rules.place_ids[note.place],
        "box": rules.box_ids[note.what],
    }


def _work_hatch(rules: Ruleset, note: Note) -> deeds.WorkHatch:
    return {**UNTOLD, "type": "work-hatch", "seat": note.seat, "hatch": rules.hatch_ids[note.what]}


def _buy(rules: Ruleset, note: Note) -> deeds.Buy:
    return {**UNTOLD, "type": "buy", "seat": note.seat, "item": rules.item_ids[note.what]}


def _waive(rules: Ruleset, note: Note) -> deeds.Waive:
    return {**UNTOLD, "type": "waive", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _alphabot_pays(rules: Ruleset, note: Note) -> deeds.AlphabotPays:
    return {**UNTOLD, "type": "alphabot-pays", "resource": TERM_IDS[note.what], "seat": note.seat}


def _equip(rules: Ruleset, note: Note) -> deeds.Equip:
    return {
        **UNTOLD,
        "type": "equip",
        "seat": note.seat,
        "item": rules.item_ids[note.what],
        "slot": note.detail,
        "covered": id_or_none(rules.item_ids, note.more),
    }


def _offer(rules: Ruleset, note: Note) -> deeds.Offer:
    return {**UNTOLD, "type": "offer", "item": rules.item_ids[note.what]}


READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    Kind.MOVE: _journey,
    Kind.PASS: _journey,
    Kind.FORCE: _force,
    Kind.COMPARE: _compare,
    Kind.MINE: _mine,
    Kind.DIG: _dig,
    Kind.CORE_FLIPS: _core_flips,
    Kind.UNLOCK: _unlock,
    Kind.ATTACK: _attack,
    Kind.ATTACK_BETABOT: _attack_betabot,
    Kind.ATTACK_ALPHABOT: _attack_alphabot,
    Kind.ZAP: _zap,
    Kind.CAPTURE: _capture,
    Kind.DISINTEGRATE: _disintegrate,
    Kind.SCRAP: _scrap,
    Kind.ELITE_FALLS: _elite_falls,
    Kind.PRODUCE: _produce,
    Kind.ACTIVATE: _activate,
    Kind.ARM: _arm,
    Kind.DISARM: _disarm,
    Kind.OPEN_BOX: _open_box,
    Kind.WORK_HATCH: _work_hatch,
    Kind.BUY: _buy,
    Kind.WAIVE: _waive,
    Kind.ALPHABOT_PAYS: _alphabot_pays,
    Kind.EQUIP: _equip,
    Kind.OFFER: _offer,
}
