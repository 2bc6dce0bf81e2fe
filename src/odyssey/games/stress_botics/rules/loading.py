"""Laying out a table from the public keys of a position or a view. Ids are trusted, and missing keys are skipped."""

from collections.abc import Iterable

from odyssey.core.abilities.usage import usage_from
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import Cause, Task
from odyssey.games.stress_botics.rules.betabot import Betabot, Delivery
from odyssey.games.stress_botics.rules.pieces.amounts import amounts_of
from odyssey.games.stress_botics.rules.pieces.cylindroid import cylindroid_at
from odyssey.games.stress_botics.rules.pieces.packed import set_of
from odyssey.games.stress_botics.rules.pieces.tanks import stock_of
from odyssey.games.stress_botics.rules.steps import STEP_IDS
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import decks_in_play, subjects
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    DECK_IDS,
    DOING_IDS,
    HEADING_IDS,
    LETTER_IDS,
    PHASE_IDS,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
)
from odyssey.games.stress_botics.schema.view import TaskView, View
from odyssey.games.stress_botics.schema.written import (
    OpenBetabot,
    OpenPosition,
    WrittenAlphabot,
    WrittenElite,
    WrittenPending,
)


def table_from_view(table: Table, view: View) -> None:
    """Make an empty table look like this to its viewer.

    What the viewer cannot see is filled in with the unseen cards in their own order, at the right sizes: fit for
    working out what is legal or certain, and for a sampler to deal again.
    """
    rules = table.rules
    lay_out(table, view)
    unseen = [card for card in range(len(rules.cards)) if card != table.card]
    secondaries = list(range(len(rules.secondaries)))
    for bot, seen in zip(table.bots, view["bots"], strict=True):
        for card in numbers(rules.card_ids, seen["hand"] or []):
            bot.hand.add(card)
        bot.program = numbers(rules.card_ids, seen["program"] or [])
        unseen = [card for card in unseen if not bot.hand.holds(card) and card not in bot.program]
        if seen["secondary"] is not None:
            bot.secondary = rules.secondary_ids.index(seen["secondary"])
            secondaries.remove(bot.secondary)
    _fill_decks(table, view, unseen)
    for bot, seen in zip(table.bots, view["bots"], strict=True):
        if seen["hand"] is None:
            for _ in range(seen["hand_size"]):
                bot.hand.add(unseen.pop())
            bot.program = [unseen.pop() for _ in range(seen["program_size"] or 0)]
        if seen["secondary"] is None:
            bot.secondary = secondaries.pop()


def _fill_decks(table: Table, view: View, unseen: list[int]) -> None:
    """The action cards that go into decks are taken out of `unseen`."""
    rules = table.rules
    owned = [item for bot in table.bots for item in bot.items_owned()] + table.offers
    for deck in decks_in_play(rules):
        if deck < T.EVENT_DECK:
            shown = view["decks"][DECK_IDS[deck]]
            cards = numbers(rules.card_ids, [shown["top"]] if shown["size"] else [])
            cards += [card for card in unseen if rules.cards[card].action == deck and card not in cards]
            table.decks[deck] = cards[: shown["size"]]
            unseen[:] = [card for card in unseen if card not in table.decks[deck]]
        else:
            gone = owned if deck >= T.ITEM_DECK else numbers(rules.deck_ids[deck], view["used"][DECK_IDS[deck]])
            cards = [card for card in table.decks[deck] if card not in gone]
            calm = [card for card in cards if deck == T.EVENT_DECK and rules.events[card].calm]
            table.decks[deck] = calm + [card for card in cards if card not in calm]


def numbers(ids: list[str], names: Iterable[str | None]) -> list[int]:
    """None stands for an empty slot."""
    return [number(ids, name) for name in names]


def number(ids: list[str], name: str | None) -> int:
    return T.NONE if name is None else ids.index(name)


def _goods(names: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted(numbers(TERM_IDS, names)))


def _fill(slots: list[int], first: int, values: list[int]) -> None:
    for position in range(len(values)):
        slots[first + position] = values[position]


def lay_out(table: Table, data: OpenPosition) -> None:
    """Everything but the decks, the hands, the programs and the secondary objectives."""
    rules = table.rules
    table.round = data.get("round", 1)
    table.phase = PHASE_IDS.index(data.get("phase", "programming"))
    table.order = list(data.get("order", table.order))
    table.event = number(rules.event_ids, data.get("event"))
    for name, ship in data.get("ships", {}).items():
        which = SHIP_IDS.index(name)
        table.ship_steps[which] = ship.get("step", table.ship_steps[which])
        table.demands[which] = ship.get("demands", table.demands[which])
        if "objective" in ship:
            table.objectives[which] = rules.objective_ids.index(ship["objective"])
    _lay_out_planet(table, data)
    _lay_out_console(table, data)
    _lay_out_alphabot(table, data.get("alphabot", {}))
    for seat, bot in enumerate(data.get("bots", [])):
        _lay_out_betabot(table, table.bots[seat], bot)
    _lay_out_pending(table, data.get("pending", {}))
    _lay_out_locks(table, data)
    table.count_powers()


def _lay_out_locks(table: Table, data: OpenPosition) -> None:
    """Unless they are named, all are shut that Alphabot and the round have not opened."""
    locks = table.rules.planet.locks
    shut = numbers(table.rules.lock_ids, data.get("locks", table.rules.lock_ids))
    table.shut = set_of([lock for lock in shut if not locks[lock].is_due(table.vaults_reached(), table.round)])
    table.redraw_map()


def _lay_out_planet(table: Table, data: OpenPosition) -> None:
    rules = table.rules
    if "letters" in data:
        table.letters = numbers(LETTER_IDS, data["letters"])
    table.pressure = data.get("pressure", table.pressure)
    core = data.get("core", {})
    table.core_lava = core.get("lava", 0 if core.get("side") == "B" else table.core_lava)
    table.core_side = LETTER_IDS.index(core.get("side", "A" if table.core_lava else "B"))
    table.core_tick = core.get("tick", 0)
    for name, vault in data.get("vaults", {}).items():
        if vault.get("flipped"):
            table.flipped = table.flipped.plus(rules.place_ids.index(name))
        table.loose[rules.place_ids.index(name)] = _goods(vault.get("loose", []))
    for name, left in data.get("tunnels", {}).items():
        table.loose[rules.place_ids.index(name)] = _goods(left)
    offers = data.get("offers", {})
    table.offers[T.STANDBY] = number(rules.item_ids, offers.get("standby"))
    _fill(table.offers, T.FIRST_SERVED, numbers(rules.item_ids, offers.get("server", [])))
    _fill(table.offers, T.FIRST_SOLD, numbers(rules.item_ids, offers.get("board", [])))
    for position, loose in enumerate(offers.get("loose", [])):
        table.loose[T.ITEM_BOARD + position] = _goods(loose)


def _lay_out_console(table: Table, data: OpenPosition) -> None:
    places = table.rules.place_ids
    hatch = data.get("hatch", {})
    table.hatch = number(table.rules.hatch_ids, hatch.get("tile"))
    table.hatch_open = hatch.get("open", True)
    if "belt" in data:
        table.belt = numbers(CYLINDROID_IDS, data["belt"])
    table.cylindroids = [
        cylindroid_at(places.index(one["at"]), CYLINDROID_IDS.index(one["kind"])) for one in data.get("cylindroids", [])
    ]
    table.boxes = numbers(places, data.get("boxes", []))
    elite: WrittenElite = data.get("elite") or {}
    table.elite_at = number(places, elite.get("at"))
    table.elite_hits = elite.get("hits", 0)


def _lay_out_alphabot(table: Table, her: WrittenAlphabot) -> None:
    places = table.rules.place_ids
    table.her_vault = T.NONE if her.get("vault") == "surface" else places.index(her.get("vault", "main-1"))
    table.her_place = places.index(her.get("at", "manual-3" if table.surfaced() else "console-w"))
    table.her_heading = HEADING_IDS.index(her.get("heading", "straight"))
    table.sidestepped = her.get("sidestepped", False)
    table.her_shields = her.get("shields", table.her_shields)
    is_provoked = table.rules.marker_follows_damage and table.damaged()
    table.aggressive = her["marker"] == "aggressive" if "marker" in her else is_provoked
    table.ai_card = number(table.rules.ai_ids, her.get("card"))
    table.her_batteries = [her.get("batteries", {}).get(colour, 0) for colour in TERM_IDS[: T.CUBES]]
    table.loose[T.HER_TANK] = _goods(her.get("tank", []))
    table.delivered_by = _or_none(her.get("delivered_by"))


def _lay_out_betabot(table: Table, bot: Betabot, data: OpenBetabot) -> None:
    rules = table.rules
    bot.at = rules.place_ids.index(data.get("at", "core"))
    bot.stress = data.get("stress", 0)
    bot.shields = data.get("shields", bot.shields)
    bot.batteries = numbers(TERM_IDS, data["batteries"]) if "batteries" in data else bot.batteries[: bot.battery_room()]
    bot.boost = number(TERM_IDS, data.get("boost"))
    for tank, contents in [*enumerate(data.get("tanks", [])), (T.HAZARD, data.get("hazard", []))]:
        for resource in contents:
            bot.tanks.add(tank, TERM_IDS.index(resource), 1)
    bot.melted = set_of(numbers(TANK_IDS, data.get("melted", [])))
    for made in data.get("deliveries", []):
        ship, letter, cargo = SHIP_IDS.index(made["ship"]), LETTER_IDS.index(made["letter"]), _goods(made["cargo"])
        points = rules.objectives[table.objectives[ship]].score(cargo)
        bot.deliveries = (*bot.deliveries, Delivery(ship, letter, cargo, points))
        bot.cargo_cards = bot.cargo_cards.without(letter)
        table.put_marker(ship, letter)
    bot.markers = data.get("markers", bot.markers - len(bot.deliveries) - (1 if table.delivered_by == bot.seat else 0))
    if "cargo" in data:
        bot.cargo_cards = set_of(numbers(LETTER_IDS, data["cargo"]))
    _fill(bot.captives, 0, numbers(CYLINDROID_IDS, data.get("captives", [])))
    _fill(bot.items, 0, numbers(rules.item_ids, data.get("items", [])))
    bot.covered = tuple(numbers(rules.item_ids, data.get("covered", [])))
    bot.kept = tuple(numbers(rules.box_ids, data.get("kept", [])))
    bot.bonus = data.get("bonus", 0)
    if data.get("usage"):
        bot.usage = usage_from(data["usage"], rules.repertoire.abilities)
    bot.friendly = set_of(numbers(rules.place_ids, data.get("friendly", [])))
    bot.slot = data.get("slot", 0)
    bot.ready = data.get("ready", False)


def _lay_out_pending(table: Table, data: WrittenPending) -> None:
    rules = table.rules
    table.cursor = data.get("next", 0)
    for step in data.get("steps", []):
        kind = STEP_IDS.index(step["kind"])
        ids = subjects(rules, kind)
        what, drawn = ids.index(step["what"]) if ids else 0, set_of(numbers(ACTION_IDS, step.get("drawn", [])))
        table.push(
            kind, step["seat"], what, step.get("count", 0), rules.source_ids.index(step.get("source", "supply")), drawn
        )
    table.agenda = [_task(table, task) for task in data.get("agenda", [])]
    table.bill = amounts_of(data.get("bill", {}))
    table.cargo = _goods(data.get("cargo", []))
    table.shifted = tuple(
        [stock_of(TANK_IDS.index(one["tank"]), TERM_IDS.index(one["resource"])) for one in data.get("shifted", [])]
    )
    turn = data.get("turn")
    if turn is not None:
        table.card = rules.card_ids.index(turn["card"])
        table.doing = DOING_IDS.index(turn["doing"])
        table.uses = turn["uses"]
        table.boosted = turn["boosted"]
        table.captive_used = turn["captive_used"]
        table.picking_up = turn.get("picking_up", False)
        table.origin = rules.place_ids.index(turn["origin"])
        table.spent = turn["spent"]
        table.pace = turn["pace"]
        table.station = number(rules.place_ids, turn["station"])


def _or_none(value: int | None) -> int:
    return T.NONE if value is None else value


def _task(table: Table, data: TaskView) -> Task:
    cause = Cause(_or_none(data["seat"]), _or_none(data["other"]), data["subject"], data["amount"])
    task = Task(data["holder"], table.rules.repertoire.abilities[data["ability"]], cause, data["leads"])
    task.option, task.times, task.place = _or_none(data["option"]), data["times"], data["place"]
    task.rival, task.actor = _or_none(data["rival"]), _or_none(data["actor"])
    task.left, task.waiting = data["left"], tuple(data["waiting"])
    return task
