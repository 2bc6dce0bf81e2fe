"""A table as a position. `schema/position.py` documents the keys, and `loading.py` reads them back."""

from typing import Final

from odyssey.core.json_types import Json

from . import programming
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .box import Box
from .steps import Step
from .table import Table

_LAVA_FIRST: Final = [T.LAVA, T.CARBON, T.TITANIUM, T.SILICON, T.BETA, T.EXO, T.GAS, T.ACID]


def position(table: Table) -> Json:
    box = table.box
    data = public_position(table)
    data["decks"] = {T.DECK_IDS[deck]: named(box.deck_ids[deck], table.decks[deck]) for deck in decks_in_play(box)}
    for bot in table.bots:
        data["bots"][bot.seat].update(secrets(box, bot))
    if _as_the_phase_would_begin(table):
        del data["pending"]
    return data


def _as_the_phase_would_begin(table: Table) -> bool:
    """Whether the other keys imply `pending`. It is then left out, so that a position is easy to edit."""
    if len(table.pending) != 1:
        return not table.pending
    step = table.pending[0]
    if step.kind == S.TURN:
        return not any(table.bots[seat].program for seat in table.order[: table.order.index(step.seat)])
    begins = step.kind == S.DRAW or (step.kind == S.MAINTAIN and not table.shifted)
    whole = step.kind != S.DRAW or step.count == programming.draws(table, table.bots[step.seat])
    return begins and whole and step.what == 0 and table.cursor == 1


def decks_in_play(box: Box) -> list[int]:
    return [deck for deck in range(T.DECKS) if deck != T.INTERACT or not box.base]


def secrets(box: Box, bot: Betabot) -> Json:
    return {
        "hand": named(box.card_ids, sorted(bot.hand)),
        "program": named(box.card_ids, bot.program),
        "secondary": box.secondary_ids[bot.secondary],
    }


def named(ids: list[str], numbers: list[int]) -> list[str]:
    return [ids[number] for number in numbers]


def name(ids: list[str], number: int) -> str | None:
    return None if number == T.NONE else ids[number]


def _goods(terms: tuple[int, ...]) -> list[str]:
    return [T.TERM_IDS[term] for term in terms]


def _bits(ids: list[str], bits: int) -> list[str]:
    return [ids[number] for number in range(len(ids)) if bits >> number & 1]


def public_position(table: Table) -> Json:
    """The part of a position that everyone can see."""
    box = table.box
    places = box.place_ids
    return {
        "round": table.round,
        "phase": T.PHASE_IDS[table.phase],
        "order": table.order.copy(),
        "event": name(box.event_ids, table.event),
        "letters": named(T.LETTER_IDS, table.letters),
        "pressure": table.pressure,
        "core": {"side": T.LETTER_IDS[table.core_side], "tick": table.core_tick, "lava": table.core_lava},
        "vaults": {
            places[vault]: {"flipped": table.side_of(vault) == 1, "loose": _goods(table.loose[vault])}
            for vault in range(T.VAULT, T.CONSOLE)
        },
        "tunnels": {places[T.TUNNEL + one]: _goods(table.loose[T.TUNNEL + one]) for one in range(len(box.tunnels))},
        "ships": {
            T.SHIP_IDS[ship]: {
                "step": table.ship_steps[ship],
                "demands": table.demands[ship],
                "objective": box.objective_ids[table.objectives[ship]],
            }
            for ship in range(T.SHIPS)
        },
        "hatch": {"tile": box.hatch_ids[table.hatch], "open": table.hatch_open},
        "belt": named(T.CYLINDROID_IDS, table.belt),
        "cylindroids": [{"kind": T.CYLINDROID_IDS[one & 3], "at": places[one >> 2]} for one in table.cylindroids],
        "boxes": named(places, table.boxes),
        "elite": None if table.elite_at == T.NONE else {"at": places[table.elite_at], "hits": table.elite_hits},
        "alphabot": _alphabot(table),
        "offers": {
            "standby": name(box.item_ids, table.offers[T.STANDBY]),
            "server": [name(box.item_ids, item) for item in table.offers[T.FIRST_SERVED : T.FIRST_SOLD]],
            "board": [name(box.item_ids, item) for item in table.offers[T.FIRST_SOLD :]],
            "loose": [_goods(loose) for loose in table.loose[T.ITEM_BOARD :]],
        },
        "used": {T.DECK_IDS[deck]: _used(table, deck) for deck in range(T.EVENT_DECK, T.ITEM_DECK)},
        "bots": [_betabot(box, bot) for bot in table.bots],
        "pending": _pending(table),
    }


def _used(table: Table, deck: int) -> list[str]:
    """The cards turned up since the deck was last shuffled."""
    ids, left = table.box.deck_ids[deck], table.decks[deck]
    return [ids[card] for card in table.box.full_decks[deck] if card not in left]


def _alphabot(table: Table) -> Json:
    return {
        "vault": "surface" if table.surfaced() else table.box.place_ids[table.her_vault],
        "at": table.box.place_ids[table.her_place],
        "heading": T.HEADING_IDS[table.her_heading],
        "sidestepped": table.sidestepped,
        "shields": table.her_shields,
        "batteries": {T.TERM_IDS[colour]: table.her_batteries[colour] for colour in range(T.CUBES)},
        "tank": _goods(table.loose[T.HER_TANK]),
        "delivered_by": None if table.delivered_by == T.NONE else table.delivered_by,
    }


def _tank(bot: Betabot, tank: int) -> list[str]:
    contents: list[str] = []
    if bot.filled[tank] > 0:
        for resource in _LAVA_FIRST:
            for _ in range(bot.count(tank, resource)):
                contents.append(T.TERM_IDS[resource])
    return contents


def _betabot(box: Box, bot: Betabot) -> Json:
    return {
        "at": box.place_ids[bot.at],
        "stress": bot.stress,
        "shields": bot.shields,
        "batteries": named(T.TERM_IDS, bot.batteries),
        "boost": name(T.TERM_IDS, bot.boost),
        "tanks": [_tank(bot, tank) for tank in range(T.HAZARD)],
        "hazard": _tank(bot, T.HAZARD),
        "melted": _bits(T.TANK_IDS, bot.melted),
        "markers": bot.markers,
        "cargo": _bits(T.LETTER_IDS, bot.cargo_cards),
        "deliveries": [
            {"ship": T.SHIP_IDS[made.ship], "letter": T.LETTER_IDS[made.letter], "cargo": _goods(made.cargo)}
            for made in bot.deliveries
        ],
        "captives": [name(T.CYLINDROID_IDS, captive) for captive in bot.captives],
        "items": [name(box.item_ids, item) for item in bot.items],
        "covered": [box.item_ids[item] for item in bot.covered],
        "friendly": _bits(box.vault_ids, bot.friendly),
        "slot": bot.slot,
        "ready": bot.ready,
    }


def subjects(box: Box, kind: int) -> list[str]:
    """The ids that a step's `what` stands for. Empty if it has none, or (for a draw) holds bits."""
    if kind == S.GAIN or kind == S.PAY:
        return T.TERM_IDS
    if kind == S.DISCOUNT or kind == S.INSTALL:
        return box.item_ids
    if kind == S.RELIEF or kind == S.LOAD:
        return T.SHIP_IDS
    return T.CYLINDROID_IDS if kind == S.FATE else S.STAGE_IDS if kind == S.MAINTAIN else []


def _step(box: Box, step: Step) -> Json:
    data: Json = {"kind": S.STEP_IDS[step.kind], "seat": step.seat}
    ids = subjects(box, step.kind)
    if ids:
        data["what"] = ids[step.what]
    if step.kind == S.DRAW:
        data["drawn"] = _bits(T.ACTION_IDS, step.what)
    if step.count > 0:
        data["count"] = step.count
    if step.source != T.SUPPLY:
        data["source"] = box.source_ids[step.source]
    return data


def _pending(table: Table) -> Json:
    box = table.box
    turn: Json | None = None
    if table.card != T.NONE:
        turn = {
            "card": box.card_ids[table.card],
            "doing": T.DOING_IDS[table.doing],
            "uses": table.uses,
            "boosted": table.boosted,
            "captive_used": table.captive_used,
            "origin": box.place_ids[table.origin],
            "spent": table.spent,
            "pace": table.pace,
            "station": name(box.place_ids, table.station),
        }
    return {
        "next": table.cursor,
        "steps": [_step(box, step) for step in table.pending],
        "turn": turn,
        "bill": table.bill.to_json(),
        "cargo": _goods(table.cargo),
        "shifted": [
            {"tank": T.TANK_IDS[stock // T.RESOURCES], "resource": T.TERM_IDS[stock % T.RESOURCES]}
            for stock in table.shifted
        ],
    }
