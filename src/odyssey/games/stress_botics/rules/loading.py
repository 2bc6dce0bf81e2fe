"""Laying out a table from the public keys of a position or a view. Ids are trusted, and missing keys are skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from odyssey.core.json_types import Json
from odyssey.core.streams import Streams

from . import flow
from . import steps as S
from . import terms as T
from .betabot import Betabot, Delivery
from .pieces import effect
from .saving import decks_in_play, subjects
from .state import StressBoticsState
from .table import Table

if TYPE_CHECKING:
    from ..game import StressBoticsGame


def state_from_view(game: StressBoticsGame, view: Json) -> StressBoticsState:
    """A state that looks like this to its viewer, and keeps no events.

    What the viewer cannot see is filled in with the unseen cards in their own order, at the right sizes: fit for
    working out what is legal or certain, and for a sampler to deal again.
    """
    box = game.box
    table = StressBoticsState(game, box, Streams("view", {}), None)
    table.recording = False
    lay_out(table, view)
    unseen = list(range(len(box.cards)))
    secondaries = list(range(len(box.secondaries)))
    for bot in table.bots:
        seen = view["bots"][bot.seat]
        bot.hand = numbers(box.card_ids, seen["hand"] or [])
        bot.program = numbers(box.card_ids, seen["program"] or [])
        unseen = [card for card in unseen if card not in bot.hand and card not in bot.program and card != table.card]
        if seen["secondary"] is not None:
            bot.secondary = box.secondary_ids.index(seen["secondary"])
            secondaries.remove(bot.secondary)
    owned = [item for bot in table.bots for item in bot.items + list(bot.covered)] + table.offers
    for deck in decks_in_play(box):
        if deck < T.EVENT_DECK:
            shown = view["decks"][T.DECK_IDS[deck]]
            cards = numbers(box.card_ids, [shown["top"]] if shown["size"] else [])
            cards += [card for card in unseen if box.cards[card].action == deck and card not in cards]
            table.decks[deck] = cards[: shown["size"]]
            unseen = [card for card in unseen if card not in table.decks[deck]]
        else:
            gone = owned if deck >= T.ITEM_DECK else numbers(box.deck_ids[deck], view["used"][T.DECK_IDS[deck]])
            cards = [card for card in table.decks[deck] if card not in gone]
            calm = [card for card in cards if deck == T.EVENT_DECK and box.events[card].calm]
            table.decks[deck] = calm + [card for card in cards if card not in calm]
    for bot in table.bots:
        seen = view["bots"][bot.seat]
        if seen["hand"] is None:
            bot.hand = [unseen.pop() for _ in range(seen["hand_size"])]
            bot.program = [unseen.pop() for _ in range(seen["program_size"] or 0)]
        if seen["secondary"] is None:
            bot.secondary = secondaries.pop()
    flow.run(table)
    return table


def numbers(ids: list[str], names: Any) -> list[int]:
    """None stands for an empty slot."""
    return [number(ids, name) for name in names]


def number(ids: list[str], name: Any) -> int:
    return T.NONE if name is None else ids.index(name)


def _goods(names: Any) -> tuple[int, ...]:
    return tuple(sorted(numbers(T.TERM_IDS, names)))


def _bits(ids: list[str], names: Any) -> int:
    bits = 0
    for name in names:
        bits |= 1 << ids.index(name)
    return bits


def _fill(slots: list[int], first: int, values: list[int]) -> None:
    for position in range(len(values)):
        slots[first + position] = values[position]


def lay_out(table: Table, data: Json) -> None:
    """Everything but the decks, the hands, the programs and the secondary objectives."""
    box = table.box
    table.round = data.get("round", 1)
    table.phase = T.PHASE_IDS.index(data.get("phase", "programming"))
    table.order = list(data.get("order", table.order))
    table.event = number(box.event_ids, data.get("event"))
    for name, ship in data.get("ships", {}).items():
        which = T.SHIP_IDS.index(name)
        table.ship_steps[which] = ship.get("step", table.ship_steps[which])
        table.demands[which] = ship.get("demands", table.demands[which])
        if "objective" in ship:
            table.objectives[which] = box.objective_ids.index(ship["objective"])
    _lay_out_planet(table, data)
    _lay_out_console(table, data)
    _lay_out_alphabot(table, data.get("alphabot", {}))
    for seat, bot in enumerate(data.get("bots", [])):
        _lay_out_betabot(table, table.bots[seat], bot)
    _lay_out_pending(table, data.get("pending", {}))


def _lay_out_planet(table: Table, data: Json) -> None:
    box = table.box
    if "letters" in data:
        table.letters = numbers(T.LETTER_IDS, data["letters"])
    table.pressure = data.get("pressure", table.pressure)
    core = data.get("core", {})
    table.core_lava = core.get("lava", 0 if core.get("side") == "B" else table.core_lava)
    table.core_side = T.LETTER_IDS.index(core.get("side", "A" if table.core_lava else "B"))
    table.core_tick = core.get("tick", 0)
    for name, vault in data.get("vaults", {}).items():
        table.flipped |= (1 if vault.get("flipped") else 0) << box.vault_ids.index(name)
        table.loose[box.place_ids.index(name)] = _goods(vault.get("loose", []))
    for name, left in data.get("tunnels", {}).items():
        table.loose[box.place_ids.index(name)] = _goods(left)
    offers = data.get("offers", {})
    table.offers[T.STANDBY] = number(box.item_ids, offers.get("standby"))
    _fill(table.offers, T.FIRST_SERVED, numbers(box.item_ids, offers.get("server", [])))
    _fill(table.offers, T.FIRST_SOLD, numbers(box.item_ids, offers.get("board", [])))
    for position, loose in enumerate(offers.get("loose", [])):
        table.loose[T.ITEM_BOARD + position] = _goods(loose)


def _lay_out_console(table: Table, data: Json) -> None:
    places = table.box.place_ids
    hatch = data.get("hatch", {})
    table.hatch = number(table.box.hatch_ids, hatch.get("tile"))
    table.hatch_open = hatch.get("open", True)
    if "belt" in data:
        table.belt = numbers(T.CYLINDROID_IDS, data["belt"])
    table.cylindroids = [
        places.index(one["at"]) * 4 + T.CYLINDROID_IDS.index(one["kind"]) for one in data.get("cylindroids", [])
    ]
    table.boxes = numbers(places, data.get("boxes", []))
    elite = data.get("elite") or {}
    table.elite_at = number(places, elite.get("at"))
    table.elite_hits = elite.get("hits", 0)


def _lay_out_alphabot(table: Table, her: Json) -> None:
    places = table.box.place_ids
    table.her_vault = T.NONE if her.get("vault") == "surface" else places.index(her.get("vault", "main-1"))
    table.her_place = places.index(her.get("at", "manual-3" if table.surfaced() else "console-w"))
    table.her_heading = T.HEADING_IDS.index(her.get("heading", "straight"))
    table.sidestepped = her.get("sidestepped", False)
    table.her_shields = her.get("shields", table.her_shields)
    table.her_batteries = [her.get("batteries", {}).get(colour, 0) for colour in T.TERM_IDS[: T.CUBES]]
    table.loose[T.HER_TANK] = _goods(her.get("tank", []))
    table.delivered_by = T.NONE if her.get("delivered_by") is None else her["delivered_by"]


def _lay_out_betabot(table: Table, bot: Betabot, data: Json) -> None:
    box = table.box
    bot.at = box.place_ids.index(data.get("at", "core"))
    bot.stress = data.get("stress", 0)
    bot.shields = data.get("shields", bot.shields)
    bot.batteries = (
        numbers(T.TERM_IDS, data["batteries"]) if "batteries" in data else bot.batteries[: bot.battery_room()]
    )
    bot.boost = number(T.TERM_IDS, data.get("boost"))
    for tank, contents in [*enumerate(data.get("tanks", [])), (T.HAZARD, data.get("hazard", []))]:
        for resource in contents:
            bot.add(tank, T.TERM_IDS.index(resource), 1)
    bot.melted = _bits(T.TANK_IDS, data.get("melted", []))
    for made in data.get("deliveries", []):
        ship, letter, cargo = T.SHIP_IDS.index(made["ship"]), T.LETTER_IDS.index(made["letter"]), _goods(made["cargo"])
        points = box.objectives[table.objectives[ship]].score(cargo)
        bot.deliveries = (*bot.deliveries, Delivery(ship, letter, cargo, points))
        bot.cargo_cards &= ~(1 << letter)
        table.marked |= 1 << (ship * 3 + letter)
    bot.markers = data.get("markers", bot.markers - len(bot.deliveries) - (1 if table.delivered_by == bot.seat else 0))
    if "cargo" in data:
        bot.cargo_cards = _bits(T.LETTER_IDS, data["cargo"])
    _fill(bot.captives, 0, numbers(T.CYLINDROID_IDS, data.get("captives", [])))
    _fill(bot.items, 0, numbers(box.item_ids, data.get("items", [])))
    bot.covered = tuple(numbers(box.item_ids, data.get("covered", [])))
    bot.count_perks()
    bot.friendly = _bits(box.vault_ids, data.get("friendly", []))
    bot.slot = data.get("slot", 0)
    bot.ready = data.get("ready", False)


def _lay_out_pending(table: Table, data: Json) -> None:
    box = table.box
    table.cursor = data.get("next", 0)
    for step in data.get("steps", []):
        kind = S.STEP_IDS.index(step["kind"])
        ids = subjects(box, kind)
        what = ids.index(step["what"]) if ids else _bits(T.ACTION_IDS, step.get("drawn", []))
        table.push(kind, step["seat"], what, step.get("count", 0), box.source_ids.index(step.get("source", "supply")))
    table.bill = effect(data.get("bill", {}))
    table.cargo = _goods(data.get("cargo", []))
    table.shifted = tuple(
        [
            T.TANK_IDS.index(one["tank"]) * T.RESOURCES + T.TERM_IDS.index(one["resource"])
            for one in data.get("shifted", [])
        ]
    )
    turn = data.get("turn")
    if turn is not None:
        table.card = box.card_ids.index(turn["card"])
        table.doing = T.DOING_IDS.index(turn["doing"])
        table.uses = turn["uses"]
        table.boosted = turn["boosted"]
        table.captive_used = turn["captive_used"]
        table.origin = box.place_ids.index(turn["origin"])
        table.spent = turn["spent"]
        table.pace = turn["pace"]
        table.station = number(box.place_ids, turn["station"])
