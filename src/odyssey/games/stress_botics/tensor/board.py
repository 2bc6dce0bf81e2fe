"""The fields for what is on the table outside the betabots' boards. Each class declares some, and then fills them."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.tensors.layout import Field, Layout, numbered
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import subjects
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    DOING_IDS,
    HEADING_IDS,
    LETTER_IDS,
    PHASE_IDS,
    SHIP_IDS,
    TERM_IDS,
)
from odyssey.games.stress_botics.tensor.betabots import COLOUR_IDS, RESOURCE_IDS, from_viewer, viewers_order

# Counts with no limit in the rules are cut off at these.
_MOST_ROUNDS: Final = 20
_MOST_AT_ONCE: Final = 8
_MOST_LOOSE: Final = 3
_MOST_CARGO: Final = 12


def _add_each(sheet: Sheet, field: Field, row: i64, goods: tuple[int, ...]) -> None:
    for term in goods:
        sheet.add_in(field, row, term)


@final
class Round:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        things: list[str] = []
        self._first_thing: list[int] = []
        """By kind of step, the column of the first thing that it can be about, or T.NONE."""
        firsts: dict[tuple[str, ...], int] = {(): T.NONE}
        for kind in range(len(S.STEP_IDS)):
            ids = tuple(subjects(rules, kind))
            if ids not in firsts:
                firsts[ids] = len(things)
                things += [f"item {one}" for one in ids] if list(ids) == rules.item_ids else list(ids)
            self._first_thing.append(firsts[ids])
        self._round = layout.declare("round", "The round", most=_MOST_ROUNDS)
        self._phase = layout.declare("phase", "The phase", PHASE_IDS)
        self._kind = layout.declare("step.kind", "The kind of decision", S.STEP_IDS)
        self._seat = layout.declare("step.seat", "Whose it is", viewers_order(rules))
        self._what = layout.declare("step.what", "What it is about", things)
        self._count = layout.declare("step.count", "How many of that", most=_MOST_AT_ONCE)
        self._drawn = layout.declare("step.drawn", "The decks already drawn from", ACTION_IDS)
        self._card = layout.declare("turn.card", "The card in play", rules.card_ids)
        self._doing = layout.declare("turn.doing", "Its action, or a captive's", DOING_IDS)
        self._uses = layout.declare("turn.uses", "How often that can still be done", most=2)
        self._spent = layout.declare("turn.spent", "The points used by a move that has paused", most=_MOST_AT_ONCE)
        self._used = layout.declare("turn.used", "Whether a boost and a captive are used", ["boost", "captive"])
        self._bill = layout.declare("bill", "What an item still costs", TERM_IDS, most=_MOST_AT_ONCE)
        self._cargo = layout.declare("cargo", "What has been loaded so far", TERM_IDS[: T.GOODS], most=_MOST_CARGO)

    def fill(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        sheet.put(self._round, 0, table.round)
        sheet.flag(self._phase, table.phase)
        if table.pending:
            step = table.asked()
            sheet.flag(self._kind, step.kind)
            sheet.flag(self._seat, from_viewer(table.rules, viewer, step.seat))
            first = self._first_thing[step.kind]
            sheet.flag_if(self._what, first + step.what, first != T.NONE)
            sheet.put(self._count, 0, step.count)
            sheet.flag_bits(self._drawn, 0, step.drawn.bits)
        if table.card != T.NONE:
            sheet.flag(self._card, table.card)
            sheet.flag(self._doing, table.doing)
            sheet.put(self._uses, 0, table.uses)
            sheet.put(self._spent, 0, table.spent)
            sheet.flag_if(self._used, 0, table.boosted)
            sheet.flag_if(self._used, 1, table.captive_used)
        for term in table.bill.terms:
            sheet.put(self._bill, term, table.bill.amounts[term])
        _add_each(sheet, self._cargo, 0, table.cargo)


@final
class Planet:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        planet, places = rules.planet, rules.place_ids
        self._exits_by_side = [
            [[main - T.MAIN for main in planet.core_exits(side, tick)] for tick in range(max(planet.ticks))]
            for side in range(len(planet.ticks))
        ]
        self._pressure = layout.declare("pressure", "The pressure", numbered(1, 4))
        self._letters = layout.declare("letters", "Each sector's letter", numbered(1, len(LETTER_IDS)), LETTER_IDS)
        self._side = layout.declare("core.flipped", "Whether the core has flipped")
        self._tick = layout.declare("core.tick", "How far it has turned", numbered(0, max(planet.ticks)))
        self._lava = layout.declare("core.lava", "Its lava", most=rules.core_lava)
        self._exits = layout.declare("core.exits", "The main vaults that it opens on", places[T.MAIN : T.MANUAL])
        self._flipped = layout.declare("flipped", "The side vaults whose tile has its back up", rules.vault_ids)
        self._loose = layout.declare(
            "loose", "What lies in each tunnel and vault", places[T.TUNNEL : T.CONSOLE], RESOURCE_IDS, most=_MOST_LOOSE
        )

    def fill(self, sheet: Sheet, table: Table) -> None:
        sheet.flag(self._pressure, table.pressure - 1)
        for sector in range(len(table.letters)):
            sheet.flag_in(self._letters, sector, table.letters[sector])
        sheet.put(self._side, 0, table.core_side)
        sheet.flag(self._tick, table.core_tick)
        sheet.put(self._lava, 0, table.core_lava)
        for main in self._exits_by_side[table.core_side][table.core_tick]:
            sheet.flag(self._exits, main)
        sheet.flag_bits(self._flipped, 0, table.flipped.counted_from(T.VAULT).bits)
        for place in range(i64(T.TUNNEL), i64(T.CONSOLE)):
            _add_each(sheet, self._loose, place - T.TUNNEL, table.loose[place])


@final
class Ships:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        lengths, demands = [ship.length for ship in rules.ships], [ship.demands for ship in rules.ships]
        self._step = layout.declare("ships.step", "How far each ship has come", SHIP_IDS, most=lengths)
        self._demands = layout.declare("ships.demands", "Its demands", SHIP_IDS, most=demands)
        self._letter = layout.declare("ships.letter", "The letter that it is on", SHIP_IDS, LETTER_IDS)
        self._objective = layout.declare("ships.objective", "The ships' objectives", rules.objective_ids)
        self._markers = layout.declare(
            "ships.markers", "Whose marker is on each delivery space", SHIP_IDS, LETTER_IDS, viewers_order(rules)
        )

    def fill(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        for ship in range(i64(T.SHIPS)):
            sheet.put(self._step, ship, table.ship_steps[ship])
            sheet.put(self._demands, ship, table.demands[ship])
            sheet.flag_in(self._letter, ship, table.letter_under(ship))
            sheet.flag(self._objective, table.objectives[ship])
        for bot in table.bots:
            for made in bot.deliveries:
                space = made.ship * len(LETTER_IDS) + made.letter
                sheet.flag_in(self._markers, space, from_viewer(table.rules, viewer, bot.seat))


@final
class Console:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        places, room = rules.place_ids, T.COMBAT_ROOM
        console, mains = places[T.CONSOLE : T.CONTROL], places[T.MAIN : T.MANUAL]
        self._hatch = layout.declare("hatch.tile", "The hatch's tile", rules.hatch_ids)
        self._open = layout.declare("hatch.open", "Whether it is open")
        self._belt = layout.declare("belt.length", "How many cylindroids are on the belt", most=len(rules.belt))
        self._next = layout.declare("belt.next", "The nearest two", numbered(1, 2), CYLINDROID_IDS[: T.ARMED])
        self._cylindroids = layout.declare(
            "cylindroids", "Where the others are", CYLINDROID_IDS, places[T.VAULT : T.ENTRY], most=room
        )
        self._boxes = layout.declare("boxes", "Where the boxes are", console, most=room)
        self._elite = layout.declare("elite.at", "Where the elite is", console)
        self._hits = layout.declare("elite.hits", "The hits that it has taken", most=rules.elite_hits)
        self._vault = layout.declare("alphabot.vault", "Alphabot's main vault, until she surfaces", mains)
        self._at = layout.declare("alphabot.at", "Her space on the console, until then", console)
        self._heading = layout.declare("alphabot.heading", "Her heading", HEADING_IDS)
        self._status = layout.declare("alphabot.is", "Whether she is so", ["surfaced", "sidestepped", "damaged"])
        self._by = layout.declare("alphabot.delivered-by", "Who has delivered her", viewers_order(rules))
        self._shields = layout.declare("alphabot.shields", "Her shields", most=rules.her_full_shields)
        self._batteries = layout.declare("alphabot.batteries", "Her tracks", COLOUR_IDS, most=rules.her_tracks)
        self._tank = layout.declare("alphabot.tank", "Her tank", RESOURCE_IDS, most=rules.her_tank_size)

    def fill(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        sheet.flag(self._hatch, table.hatch)
        sheet.flag_if(self._open, 0, table.hatch_open)
        sheet.put(self._belt, 0, len(table.belt))
        for space in range(min(len(table.belt), 2)):
            sheet.flag_in(self._next, space, table.belt[space])
        for cylindroid in table.cylindroids:
            sheet.add_in(self._cylindroids, cylindroid.kind, cylindroid.at - T.VAULT)
        for place in table.boxes:
            sheet.add(self._boxes, place - T.CONSOLE)
        if table.elite_at != T.NONE:
            sheet.flag(self._elite, table.elite_at - T.CONSOLE)
            sheet.put(self._hits, 0, table.elite_hits)
        self._fill_alphabot(sheet, table, viewer)

    def _fill_alphabot(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        if not table.surfaced():
            sheet.flag(self._vault, table.her_vault - T.MAIN)
            sheet.flag(self._at, table.her_place - T.CONSOLE)
        sheet.flag(self._heading, table.her_heading)
        sheet.flag_if(self._status, 0, table.surfaced())
        sheet.flag_if(self._status, 1, table.sidestepped)
        sheet.flag_if(self._status, 2, table.damaged())
        sheet.flag(self._by, from_viewer(table.rules, viewer, table.delivered_by))
        sheet.put(self._shields, 0, table.her_shields)
        for colour in range(i64(T.CUBES)):
            sheet.put(self._batteries, colour, table.her_batteries[colour])
        _add_each(sheet, self._tank, 0, table.loose[T.HER_TANK])


@final
class Cards:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        decks = ACTION_IDS[: rules.action_decks]
        sizes = [len(deck) for deck in rules.full_decks[: rules.action_decks]]
        self._tops = layout.declare("decks.top", "The action decks' top cards", rules.card_ids)
        self._sizes = layout.declare("decks.size", "Their sizes", decks, most=sizes)
        self._events = layout.declare("decks.events", "The events that are still in their deck", rules.event_ids)
        self._ai_cards = layout.declare("decks.ai", "The AI cards that are still in theirs", rules.ai_ids)
        self._standby = layout.declare("offers.standby", "The standby item", rules.item_ids)
        self._offers = layout.declare("offers.items", "The items on the server and the item board", rules.item_ids)

    def fill(self, sheet: Sheet, table: Table) -> None:
        for deck in range(table.rules.action_decks):
            if cards := table.decks[deck]:
                sheet.flag(self._tops, cards[0])
                sheet.put(self._sizes, deck, len(cards))
        for card in table.decks[T.EVENT_DECK]:
            sheet.flag(self._events, card)
        for card in table.decks[T.STANDARD_DECK]:
            sheet.flag(self._ai_cards, card)
        for card in table.decks[T.AGGRESSIVE_DECK]:
            sheet.flag(self._ai_cards, card)
        sheet.flag(self._standby, table.offers[T.STANDBY])
        for place in range(T.FIRST_SERVED, len(table.offers)):
            sheet.flag(self._offers, table.offers[place])
