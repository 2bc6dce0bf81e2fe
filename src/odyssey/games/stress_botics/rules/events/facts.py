"""From a note to the declared event, and who may see it. An event gets its number and its sentence later."""

from collections.abc import Callable
from typing import Final

from odyssey.core.facts import Told

from ...schema import events
from ...schema.ids import (
    ACTION_IDS,
    DECK_IDS,
    HEADING_IDS,
    LETTER_IDS,
    MARKER_IDS,
    PHASE_IDS,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
    THING_IDS,
    id_or_none,
)
from ..ruleset import Ruleset
from .notes import Journey, Kind, Note, TurnOrder

_UNTOLD: Final[Told] = {"n": 0, "text": ""}
_MOODS: Final = ["hostile", "mixed", "friendly"]
_REVEALING: Final = frozenset(
    [
        Kind.DEAL,
        Kind.SECONDARY,
        Kind.ROUND,
        Kind.GAME_OVER,
        Kind.DRAW,
        Kind.PROGRAMMED,
        Kind.REVEAL,
        Kind.OPEN_BOX,
        Kind.OFFER,
        Kind.AI_CARD,
        Kind.HER_VAULT,
        Kind.LOOK,
        Kind.NEW_HATCH,
        Kind.BOX_CARD,
    ]
)


def fact_of(rules: Ruleset, note: Note) -> events.Happened:
    """The event as the seat that it concerns sees it."""
    return _READERS[note.kind](rules, note)


def public_part(event: events.Happened) -> events.Happened | None:
    """The event as the others see it, or None if they are not told that anything happened."""
    if event["type"] == "secondary" or event["type"] == "program":
        return None
    if event["type"] == "take-back":
        unseen: events.TakeBack = {
            "n": 0,
            "text": "",
            "type": "take-back",
            "seat": event["seat"],
            "slot": event["slot"],
        }
        return unseen
    if event["type"] == "look":
        glance: events.Look = {"n": 0, "text": "", "type": "look", "seat": event["seat"], "deck": event["deck"]}
        return glance
    return event


def reveals(note: Note) -> bool:
    """Whether it shows something that was hidden. Neither undo nor a preview goes past such a note."""
    return note.kind in _REVEALING


def _order(rules: Ruleset, note: Note) -> events.Order:
    assert isinstance(note, TurnOrder)
    return {**_UNTOLD, "type": "order", "order": note.order.copy()}


def _journey(rules: Ruleset, note: Note) -> events.Move:
    assert isinstance(note, Journey)
    places = rules.place_ids
    return {
        **_UNTOLD,
        "type": "move" if note.kind == Kind.MOVE else "pass",
        "seat": note.seat,
        "start": places[note.start],
        "place": places[note.place],
        "path": [places[place] for place in note.path()],
        "forced": note.forced,
    }


def _deal(rules: Ruleset, note: Note) -> events.Deal:
    return {**_UNTOLD, "type": "deal", "seat": note.seat, "card": rules.card_ids[note.what]}


def _secondary(rules: Ruleset, note: Note) -> events.Secondary:
    return {**_UNTOLD, "type": "secondary", "seat": note.seat, "secondary": rules.secondary_ids[note.what]}


def _round(rules: Ruleset, note: Note) -> events.Round:
    return {**_UNTOLD, "type": "round", "round": note.count, "event": rules.event_ids[note.what]}


def _phase(rules: Ruleset, note: Note) -> events.Phase:
    return {**_UNTOLD, "type": "phase", "phase": PHASE_IDS[note.what]}


def _game_over(rules: Ruleset, note: Note) -> events.GameOver:
    return {
        **_UNTOLD,
        "type": "game-over",
    }


def _score(rules: Ruleset, note: Note) -> events.Score:
    return {
        **_UNTOLD,
        "type": "score",
        "seat": note.seat,
        "points": note.count,
        "secondary": rules.secondary_ids[note.what],
    }


def _ship(rules: Ruleset, note: Note) -> events.Ship:
    return {
        **_UNTOLD,
        "type": "ship",
        "ship": SHIP_IDS[note.what],
        "step": note.count,
        "letter": id_or_none(LETTER_IDS, note.detail),
    }


def _missed(rules: Ruleset, note: Note) -> events.Missed:
    return {**_UNTOLD, "type": "missed", "ship": SHIP_IDS[note.what]}


def _core_turns(rules: Ruleset, note: Note) -> events.CoreTurns:
    return {**_UNTOLD, "type": "core-turns", "way": "clockwise" if note.detail else "anticlockwise", "tick": note.more}


def _pressure(rules: Ruleset, note: Note) -> events.Pressure:
    return {**_UNTOLD, "type": "pressure", "pressure": note.count}


def _produced(rules: Ruleset, note: Note) -> events.Produced:
    return {**_UNTOLD, "type": "produced", "resource": TERM_IDS[note.what], "source": rules.source_ids[note.place]}


def _flip(rules: Ruleset, note: Note) -> events.Flip:
    return {**_UNTOLD, "type": "flip", "place": rules.place_ids[note.place], "side": "back" if note.detail else "front"}


def _spawn(rules: Ruleset, note: Note) -> events.Spawn:
    return {**_UNTOLD, "type": "spawn", "thing": THING_IDS[note.what], "place": id_or_none(rules.place_ids, note.place)}


def _hatch_set(rules: Ruleset, note: Note) -> events.Hatch:
    return {**_UNTOLD, "type": "hatch", "open": bool(note.detail)}


def _draw(rules: Ruleset, note: Note) -> events.Draw:
    return {
        **_UNTOLD,
        "type": "draw",
        "seat": note.seat,
        "card": rules.card_ids[note.what],
        "top": id_or_none(rules.card_ids, note.detail),
    }


def _draw_two(rules: Ruleset, note: Note) -> events.DrawTwo:
    return {**_UNTOLD, "type": "draw-two", "seat": note.seat, "deck": ACTION_IDS[note.what]}


def _program(rules: Ruleset, note: Note) -> events.Program:
    return {**_UNTOLD, "type": "program", "seat": note.seat, "card": rules.card_ids[note.what], "slot": note.detail}


def _ready(rules: Ruleset, note: Note) -> events.Ready:
    return {**_UNTOLD, "type": "ready", "seat": note.seat}


def _programmed(rules: Ruleset, note: Note) -> events.Programmed:
    return {**_UNTOLD, "type": "programmed", "seat": note.seat, "cards": note.count}


def _take_back(rules: Ruleset, note: Note) -> events.TakeBack:
    return {**_UNTOLD, "type": "take-back", "seat": note.seat, "slot": note.detail, "card": rules.card_ids[note.what]}


def _reveal(rules: Ruleset, note: Note) -> events.Reveal:
    return {**_UNTOLD, "type": "reveal", "seat": note.seat, "card": rules.card_ids[note.what], "slot": note.detail}


def _boost(rules: Ruleset, note: Note) -> events.Boost:
    return {
        **_UNTOLD,
        "type": "boost",
        "seat": note.seat,
        "colour": TERM_IDS[note.what],
        "supply": "slot" if note.detail else "track",
    }


def _discard(rules: Ruleset, note: Note) -> events.Discard:
    return {**_UNTOLD, "type": "discard", "seat": note.seat, "card": rules.card_ids[note.what]}


def _keep(rules: Ruleset, note: Note) -> events.Keep:
    return {**_UNTOLD, "type": "keep", "seat": note.seat, "card": rules.card_ids[note.what]}


def _use_captive(rules: Ruleset, note: Note) -> events.UseCaptive:
    return {**_UNTOLD, "type": "use-captive", "seat": note.seat, "thing": THING_IDS[note.what], "hold": note.detail}


def _pick_up(rules: Ruleset, note: Note) -> events.PickUp:
    return {
        **_UNTOLD,
        "type": "pick-up",
        "seat": note.seat,
        "resource": TERM_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _stress(rules: Ruleset, note: Note) -> events.Stress:
    return {**_UNTOLD, "type": "stress", "seat": note.seat, "count": note.count, "total": note.detail}


def _calm(rules: Ruleset, note: Note) -> events.Calm:
    return {**_UNTOLD, "type": "calm", "seat": note.seat, "count": note.count, "total": note.detail}


def _damage(rules: Ruleset, note: Note) -> events.Damage:
    return {**_UNTOLD, "type": "damage", "seat": note.seat, "shields": note.count, "total": note.detail}


def _shields(rules: Ruleset, note: Note) -> events.Shields:
    return {**_UNTOLD, "type": "shields", "seat": note.seat, "shields": note.count, "total": note.detail}


def _battery(rules: Ruleset, note: Note) -> events.Battery:
    return {**_UNTOLD, "type": "battery", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _battery_lost(rules: Ruleset, note: Note) -> events.BatteryLost:
    return {**_UNTOLD, "type": "battery-lost", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _store(rules: Ruleset, note: Note) -> events.Store:
    return {
        **_UNTOLD,
        "type": "store",
        "seat": note.seat,
        "count": note.count,
        "resource": TERM_IDS[note.what],
        "tank": TANK_IDS[note.detail],
    }


def _choose(rules: Ruleset, note: Note) -> events.Choose:
    return {**_UNTOLD, "type": "choose", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _no_room(rules: Ruleset, note: Note) -> events.NoRoom:
    return {**_UNTOLD, "type": "no-room", "seat": note.seat, "goods": TERM_IDS[note.what], "count": note.count}


def _leave(rules: Ruleset, note: Note) -> events.Leave:
    return {**_UNTOLD, "type": "leave", "seat": note.seat, "count": note.count, "resource": TERM_IDS[note.what]}


def _melt(rules: Ruleset, note: Note) -> events.Melt:
    return {
        **_UNTOLD,
        "type": "melt",
        "seat": note.seat,
        "resources": note.count,
        "tank": TANK_IDS[note.detail],
        "bonus": note.more,
    }


def _pay(rules: Ruleset, note: Note) -> events.Pay:
    return {
        **_UNTOLD,
        "type": "pay",
        "seat": note.seat,
        "count": note.count,
        "resource": TERM_IDS[note.what],
        "tank": TANK_IDS[note.detail],
    }


def _pay_battery(rules: Ruleset, note: Note) -> events.PayBattery:
    return {**_UNTOLD, "type": "pay-battery", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _force(rules: Ruleset, note: Note) -> events.Force:
    return {**_UNTOLD, "type": "force", "seat": note.seat}


def _compare(rules: Ruleset, note: Note) -> events.Compare:
    return {**_UNTOLD, "type": "compare", "seat": note.seat, "other": note.what, "mood": _MOODS[note.detail]}


def _mine(rules: Ruleset, note: Note) -> events.Mine:
    return {"n": 0, "text": "", "type": "mine", "seat": note.seat, "place": rules.place_ids[note.place]}


def _dig(rules: Ruleset, note: Note) -> events.Mine:
    return {
        **_UNTOLD,
        "type": "mine",
        "seat": note.seat,
        "resource": TERM_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _core_flips(rules: Ruleset, note: Note) -> events.CoreFlips:
    return {**_UNTOLD, "type": "core-flips", "tick": note.detail}


def _unlock(rules: Ruleset, note: Note) -> events.Unlock:
    return {**_UNTOLD, "type": "unlock", "place": rules.place_ids[note.place]}


def _attack(rules: Ruleset, note: Note) -> events.Attack:
    return {
        **_UNTOLD,
        "type": "attack",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _attack_betabot(rules: Ruleset, note: Note) -> events.AttackBetabot:
    return {**_UNTOLD, "type": "attack-betabot", "seat": note.seat, "other": note.what}


def _attack_alphabot(rules: Ruleset, note: Note) -> events.AttackAlphabot:
    return {**_UNTOLD, "type": "attack-alphabot", "seat": note.seat}


def _zap(rules: Ruleset, note: Note) -> events.Zap:
    return {**_UNTOLD, "type": "zap", "seat": note.seat, "other": note.what}


def _capture(rules: Ruleset, note: Note) -> events.Capture:
    return {**_UNTOLD, "type": "capture", "seat": note.seat, "thing": THING_IDS[note.what], "hold": note.detail}


def _disintegrate(rules: Ruleset, note: Note) -> events.Disintegrate:
    return {**_UNTOLD, "type": "disintegrate", "seat": note.seat, "thing": THING_IDS[note.what]}


def _scrap(rules: Ruleset, note: Note) -> events.Scrap:
    return {**_UNTOLD, "type": "scrap", "seat": note.seat, "thing": THING_IDS[note.what], "offer": note.detail}


def _elite_falls(rules: Ruleset, note: Note) -> events.EliteFalls:
    return {**_UNTOLD, "type": "elite-falls", "seat": note.seat}


def _produce(rules: Ruleset, note: Note) -> events.Produce:
    return {**_UNTOLD, "type": "produce", "seat": note.seat, "place": rules.place_ids[note.place], "offer": note.detail}


def _activate(rules: Ruleset, note: Note) -> events.Activate:
    return {**_UNTOLD, "type": "activate", "seat": note.seat, "item": rules.item_ids[note.what]}


def _arm(rules: Ruleset, note: Note) -> events.Arm:
    return {**_UNTOLD, "type": "arm", "seat": note.seat, "place": rules.place_ids[note.place]}


def _disarm(rules: Ruleset, note: Note) -> events.Disarm:
    return {**_UNTOLD, "type": "disarm", "seat": note.seat, "place": rules.place_ids[note.place]}


def _open_box(rules: Ruleset, note: Note) -> events.OpenBox:
    return {
        **_UNTOLD,
        "type": "open-box",
        "seat": note.seat,
        "place": rules.place_ids[note.place],
        "box": rules.box_ids[note.what],
    }


def _work_hatch(rules: Ruleset, note: Note) -> events.WorkHatch:
    return {**_UNTOLD, "type": "work-hatch", "seat": note.seat, "hatch": rules.hatch_ids[note.what]}


def _buy(rules: Ruleset, note: Note) -> events.Buy:
    return {**_UNTOLD, "type": "buy", "seat": note.seat, "item": rules.item_ids[note.what]}


def _waive(rules: Ruleset, note: Note) -> events.Waive:
    return {**_UNTOLD, "type": "waive", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _alphabot_pays(rules: Ruleset, note: Note) -> events.AlphabotPays:
    return {**_UNTOLD, "type": "alphabot-pays", "resource": TERM_IDS[note.what], "seat": note.seat}


def _equip(rules: Ruleset, note: Note) -> events.Equip:
    return {
        **_UNTOLD,
        "type": "equip",
        "seat": note.seat,
        "item": rules.item_ids[note.what],
        "slot": note.detail,
        "covered": id_or_none(rules.item_ids, note.more),
    }


def _offer(rules: Ruleset, note: Note) -> events.Offer:
    return {**_UNTOLD, "type": "offer", "item": rules.item_ids[note.what]}


def _wasted(rules: Ruleset, note: Note) -> events.NoDelivery:
    return {**_UNTOLD, "type": "no-delivery", "seat": note.seat}


def _hail(rules: Ruleset, note: Note) -> events.Hail:
    return {**_UNTOLD, "type": "hail", "seat": note.seat, "ship": SHIP_IDS[note.what]}


def _drop_cargo(rules: Ruleset, note: Note) -> events.DropCargo:
    return {**_UNTOLD, "type": "drop-cargo", "seat": note.seat, "letter": LETTER_IDS[note.detail]}


def _load(rules: Ruleset, note: Note) -> events.Load:
    return {
        **_UNTOLD,
        "type": "load",
        "seat": note.seat,
        "count": note.count,
        "goods": TERM_IDS[note.what],
        "tank": id_or_none(TANK_IDS, note.detail),
    }


def _deliver(rules: Ruleset, note: Note) -> events.Deliver:
    return {
        **_UNTOLD,
        "type": "deliver",
        "seat": note.seat,
        "ship": SHIP_IDS[note.what],
        "letter": LETTER_IDS[note.detail],
        "points": note.count,
    }


def _deliver_alphabot(rules: Ruleset, note: Note) -> events.DeliverAlphabot:
    return {**_UNTOLD, "type": "deliver-alphabot", "seat": note.seat, "points": note.count}


def _enter_hull(rules: Ruleset, note: Note) -> events.EnterHull:
    return {**_UNTOLD, "type": "enter-hull", "seat": note.seat, "place": rules.place_ids[note.place]}


def _her_battery(rules: Ruleset, note: Note) -> events.AlphabotBattery:
    return {**_UNTOLD, "type": "alphabot-battery", "colour": TERM_IDS[note.what], "total": note.detail}


def _control_ai_card(rules: Ruleset, note: Note) -> events.ControlAiCard:
    return {**_UNTOLD, "type": "control-ai-card", "seat": note.seat}


def _control_steer(rules: Ruleset, note: Note) -> events.ControlSteer:
    return {**_UNTOLD, "type": "control-steer", "seat": note.seat}


def _server_draw(rules: Ruleset, note: Note) -> events.ServerDraw:
    return {**_UNTOLD, "type": "server-draw", "seat": note.seat}


def _ai_card(rules: Ruleset, note: Note) -> events.AiCard:
    return {**_UNTOLD, "type": "ai-card", "ai_card": rules.ai_ids[note.what]}


def _steer(rules: Ruleset, note: Note) -> events.Steer:
    return {**_UNTOLD, "type": "steer", "heading": HEADING_IDS[note.what]}


def _repair(rules: Ruleset, note: Note) -> events.Repair:
    return {**_UNTOLD, "type": "repair", "seat": note.seat}


def _take(rules: Ruleset, note: Note) -> events.Take:
    return {**_UNTOLD, "type": "take", "seat": note.seat, "resource": TERM_IDS[note.what]}


def _her_damage(rules: Ruleset, note: Note) -> events.AlphabotDamage:
    return {**_UNTOLD, "type": "alphabot-damage", "shields": note.count, "total": note.detail}


def _her_shields(rules: Ruleset, note: Note) -> events.AlphabotShields:
    return {**_UNTOLD, "type": "alphabot-shields", "shields": note.count, "total": note.detail}


def _her_stores(rules: Ruleset, note: Note) -> events.AlphabotStores:
    return {**_UNTOLD, "type": "alphabot-stores", "resource": TERM_IDS[note.what]}


def _her_box(rules: Ruleset, note: Note) -> events.AlphabotBox:
    return {**_UNTOLD, "type": "alphabot-box", "place": rules.place_ids[note.place]}


def _her_step(rules: Ruleset, note: Note) -> events.AlphabotStep:
    return {**_UNTOLD, "type": "alphabot-step", "place": rules.place_ids[note.place]}


def _her_vault(rules: Ruleset, note: Note) -> events.AlphabotVault:
    return {
        **_UNTOLD,
        "type": "alphabot-vault",
        "place": rules.place_ids[note.place],
        "hatch": rules.hatch_ids[note.what],
    }


def _surface(rules: Ruleset, note: Note) -> events.Surface:
    return {**_UNTOLD, "type": "surface", "place": rules.place_ids[note.place]}


def _carried(rules: Ruleset, note: Note) -> events.Carried:
    return {**_UNTOLD, "type": "carried", "seat": note.seat, "place": rules.place_ids[note.place]}


def _shift(rules: Ruleset, note: Note) -> events.Shift:
    return {
        **_UNTOLD,
        "type": "shift",
        "seat": note.seat,
        "resource": TERM_IDS[note.what],
        "from_tank": TANK_IDS[note.detail],
        "tank": TANK_IDS[note.more],
    }


def _convert(rules: Ruleset, note: Note) -> events.Convert:
    return {**_UNTOLD, "type": "convert", "seat": note.seat, "goods": TERM_IDS[note.what]}


def _slot_battery(rules: Ruleset, note: Note) -> events.SlotBattery:
    return {
        **_UNTOLD,
        "type": "slot-battery",
        "seat": note.seat,
        "colour": TERM_IDS[note.what],
        "position": note.detail,
    }


def _explode(rules: Ruleset, note: Note) -> events.Explode:
    return {**_UNTOLD, "type": "explode", "place": rules.place_ids[note.place]}


def _laser(rules: Ruleset, note: Note) -> events.Laser:
    return {**_UNTOLD, "type": "laser", "place": rules.place_ids[note.place], "seat": note.seat}


def _laser_alphabot(rules: Ruleset, note: Note) -> events.LaserAlphabot:
    return {**_UNTOLD, "type": "laser-alphabot", "place": rules.place_ids[note.place]}


def _steal(rules: Ruleset, note: Note) -> events.Steal:
    return {
        **_UNTOLD,
        "type": "steal",
        "place": rules.place_ids[note.place],
        "resource": TERM_IDS[note.what],
        "seat": note.seat,
        "tank": TANK_IDS[note.detail],
    }


def _arms_itself(rules: Ruleset, note: Note) -> events.ArmsItself:
    return {**_UNTOLD, "type": "arms-itself", "place": rules.place_ids[note.place]}


def _spread(rules: Ruleset, note: Note) -> events.Spread:
    return {
        **_UNTOLD,
        "type": "spread",
        "start": rules.place_ids[note.detail],
        "thing": THING_IDS[note.what],
        "place": id_or_none(rules.place_ids, note.place),
    }


def _elite_strikes(rules: Ruleset, note: Note) -> events.EliteStrikes:
    return {**_UNTOLD, "type": "elite-strikes", "seat": note.seat}


def _elite_moves(rules: Ruleset, note: Note) -> events.EliteMoves:
    return {**_UNTOLD, "type": "elite-moves", "place": rules.place_ids[note.place]}


def _item_works(rules: Ruleset, note: Note) -> events.ItemWorks:
    return {**_UNTOLD, "type": "item-works", "seat": note.seat, "item": rules.item_ids[note.what]}


def _ability(rules: Ruleset, note: Note) -> events.Ability:
    return {
        **_UNTOLD,
        "type": "ability",
        "seat": note.seat,
        "card": rules.cards_with_abilities[note.what],
        "by_hand": bool(note.detail),
    }


def _points(rules: Ruleset, note: Note) -> events.Points:
    return {**_UNTOLD, "type": "points", "seat": note.seat, "points": note.count}


def _look(rules: Ruleset, note: Note) -> events.Look:
    return {
        **_UNTOLD,
        "type": "look",
        "seat": note.seat,
        "deck": DECK_IDS[note.detail],
        "card": rules.deck_ids[note.detail][note.what],
    }


def _bury(rules: Ruleset, note: Note) -> events.Bury:
    return {**_UNTOLD, "type": "bury", "deck": DECK_IDS[note.detail]}


def _destroyed(rules: Ruleset, note: Note) -> events.Destroyed:
    return {**_UNTOLD, "type": "destroyed", "thing": THING_IDS[note.what], "place": rules.place_ids[note.place]}


def _lock_opens(rules: Ruleset, note: Note) -> events.LockOpens:
    return {**_UNTOLD, "type": "lock-opens", "lock": rules.lock_ids[note.what]}


def _walk(rules: Ruleset, note: Note) -> events.Walk:
    return {
        **_UNTOLD,
        "type": "walk",
        "thing": THING_IDS[note.what],
        "start": rules.place_ids[note.detail],
        "place": rules.place_ids[note.place],
    }


def _strike(rules: Ruleset, note: Note) -> events.Strike:
    return {
        **_UNTOLD,
        "type": "strike",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
    }


def _rob(rules: Ruleset, note: Note) -> events.Rob:
    return {
        **_UNTOLD,
        "type": "rob",
        "seat": note.seat,
        "thing": THING_IDS[note.what],
        "place": rules.place_ids[note.place],
        "goods": TERM_IDS[note.detail],
    }


def _loot(rules: Ruleset, note: Note) -> events.Loot:
    return {
        **_UNTOLD,
        "type": "loot",
        "thing": THING_IDS[note.what],
        "source": rules.source_ids[note.place],
        "resource": TERM_IDS[note.detail],
    }


def _ai_marker(rules: Ruleset, note: Note) -> events.AiMarker:
    return {**_UNTOLD, "type": "ai-marker", "marker": MARKER_IDS[note.what]}


def _markers(rules: Ruleset, note: Note) -> events.Markers:
    return {**_UNTOLD, "type": "markers", "seat": note.seat, "count": note.count}


def _cargo_card(rules: Ruleset, note: Note) -> events.CargoCard:
    return {**_UNTOLD, "type": "cargo-card", "seat": note.seat, "letter": LETTER_IDS[note.what]}


def _fill_slot(rules: Ruleset, note: Note) -> events.FillSlot:
    return {**_UNTOLD, "type": "fill-slot", "seat": note.seat, "colour": TERM_IDS[note.what]}


def _release(rules: Ruleset, note: Note) -> events.Release:
    return {**_UNTOLD, "type": "release", "seat": note.seat, "thing": THING_IDS[note.what]}


def _used_up(rules: Ruleset, note: Note) -> events.UsedUp:
    return {**_UNTOLD, "type": "used-up", "seat": note.seat, "card": rules.cards_with_abilities[note.what]}


def _free_boost(rules: Ruleset, note: Note) -> events.FreeBoost:
    return {**_UNTOLD, "type": "free-boost", "seat": note.seat}


def _new_hatch(rules: Ruleset, note: Note) -> events.NewHatch:
    return {**_UNTOLD, "type": "new-hatch", "hatch": rules.hatch_ids[note.what]}


def _ship_back(rules: Ruleset, note: Note) -> events.ShipBack:
    return {**_UNTOLD, "type": "ship-back", "ship": SHIP_IDS[note.what], "step": note.count}


def _box_card(rules: Ruleset, note: Note) -> events.BoxCard:
    return {**_UNTOLD, "type": "box-card", "seat": note.seat, "box": rules.box_ids[note.what]}


_READERS: Final[dict[int, Callable[[Ruleset, Note], events.Happened]]] = {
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
    Kind.WASTED: _wasted,
    Kind.HAIL: _hail,
    Kind.DROP_CARGO: _drop_cargo,
    Kind.LOAD: _load,
    Kind.DELIVER: _deliver,
    Kind.DELIVER_ALPHABOT: _deliver_alphabot,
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
    Kind.SHIFT: _shift,
    Kind.CONVERT: _convert,
    Kind.SLOT_BATTERY: _slot_battery,
    Kind.EXPLODE: _explode,
    Kind.LASER: _laser,
    Kind.LASER_ALPHABOT: _laser_alphabot,
    Kind.STEAL: _steal,
    Kind.ARMS_ITSELF: _arms_itself,
    Kind.SPREAD: _spread,
    Kind.ELITE_STRIKES: _elite_strikes,
    Kind.ELITE_MOVES: _elite_moves,
    Kind.ITEM_WORKS: _item_works,
    Kind.ABILITY: _ability,
    Kind.POINTS: _points,
    Kind.LOOK: _look,
    Kind.BURY: _bury,
    Kind.DESTROYED: _destroyed,
    Kind.LOCK_OPENS: _lock_opens,
    Kind.WALK: _walk,
    Kind.STRIKE: _strike,
    Kind.ROB: _rob,
    Kind.LOOT: _loot,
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
