"""Phase 1: events (section 4)."""

from odyssey.core.abilities.ability import ROUND
from odyssey.games.stress_botics.rules import effects, triggers
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.cards import step_reached
from odyssey.games.stress_botics.rules.pieces.console import next_clockwise
from odyssey.games.stress_botics.rules.pieces.cylindroid import cylindroid_at
from odyssey.games.stress_botics.rules.table import Table


def begin_round(table: Table) -> bool:
    """Turn up an event and apply it. False if its ships end the game, which stops it there (13.1)."""
    table.round += 1
    table.phase = T.EVENTS
    table.end_period(ROUND)
    last, table.event = table.event, table.turn_up(T.EVENT_DECK)
    log.round(table, table.round, table.event)
    card = table.rules.events[table.event]
    if card.abilities or (last != T.NONE and table.rules.events[last].abilities):
        table.count_powers()
    # Each ship advances, in the first round too (4.2), except in the base game.
    for ship in range(T.SHIPS):
        advance(table, ship, (1 if table.round > 1 else 0) if table.rules.base else card.ships[ship])
    if all_ships_gone(table):
        return False
    open_due_locks(table)
    turn_core(table, card.turn)
    set_pressure(table, table.pressure + card.pressure)
    auto_produce(table, card.produce, card.flip)
    if not table.surfaced():
        if card.spawns_a:
            spawn(table, table.rules.spawn_a)
        if card.spawns_b:
            spawn(table, table.rules.spawn_b)
        set_hatch(table, card.hatch_open)
    triggers.bring_into_play(table, card.abilities, table.order)
    return True


def open_due_locks(table: Table) -> None:
    """2.8"""
    for lock in table.shut.members():
        if table.rules.planet.locks[lock].is_due(table.vaults_reached(), table.round):
            open_lock(table, lock)


def open_lock(table: Table, lock: int) -> None:
    if table.shut.has(lock):
        table.shut = table.shut.without(lock)
        table.redraw_map()
        log.lock_opens(table, lock)


def turn_core(table: Table, way: int) -> None:
    """One tick: 1 is clockwise, and -1 the other way (4.4)."""
    table.core_tick = (table.core_tick + way) % table.rules.planet.ticks[table.core_side]
    table.redraw_map()
    log.core_turns(table, max(0, way), table.core_tick)


def set_pressure(table: Table, wanted: int) -> None:
    """It stays within 1 to 4 (4.4)."""
    pressure = max(1, min(4, wanted))
    if pressure != table.pressure:
        table.pressure = pressure
        log.pressure(table, pressure)


def all_ships_gone(table: Table) -> bool:
    for ship in range(T.SHIPS):  # noqa: SIM110
        if not table.is_gone(ship):
            return False
    return True


def set_hatch(table: Table, is_open: bool) -> None:
    """4.7"""
    if table.hatch_open != is_open:
        table.hatch_open = is_open
        log.hatch_set(table, 1 if is_open else 0)


def advance(table: Table, ship: int, steps: int) -> None:
    """A ship that leaves with a demand open stresses everyone (4.3)."""
    length = table.rules.ships[ship].length
    if steps == 0 or table.ship_steps[ship] == length:
        return
    table.ship_steps[ship] = step_reached(table.ship_steps[ship], steps, table.rules.ships[ship].stops)
    gone = table.ship_steps[ship] == length
    log.ship(table, ship, table.ship_steps[ship], table.letter_under(ship))
    if gone and table.demands[ship] > 0:
        table.demands[ship] = 0
        log.missed(table, ship)
        for seat in table.order:
            bot = table.bots[seat]
            effects.stress(table, bot, table.number(bot, Number.MISSED_STRESS, table.rules.missed_stress))


def auto_produce(table: Table, resources: list[int], pictured: list[int]) -> None:
    """One of each resource. A tile that this fills flips, and so do those pictured; none flips twice (4.5)."""
    for vault in range(T.VAULTS):
        pictures = table.rules.vaults[vault].pictures
        place = T.VAULT + vault
        filled = False
        for resource in resources:
            filled = _produce(table, place, resource, pictures.amounts[resource]) or filled
        for resource in pictures.terms:
            filled = filled and table.count_loose(place, resource) >= pictures.amounts[resource]
        if filled or vault in pictured:
            flip(table, place)
    for position in range(len(table.rules.board_pictures)):
        for resource in resources:
            _produce(table, T.ITEM_BOARD + position, resource, table.rules.board_pictures[position].amounts[resource])


def flip(table: Table, place: int) -> None:
    table.flipped = table.flipped.without(place) if table.flipped.has(place) else table.flipped.plus(place)
    log.flip(table, place, table.side_of(place))


def _produce(table: Table, source: int, resource: int, pictured: int) -> bool:
    if pictured == 0 or table.count_loose(source, resource) >= pictured:
        return False
    table.add_loose(source, resource)
    log.produced(table, resource, source)
    return True


def spawn(table: Table, place: int) -> None:
    """Everything on the belt's nearest occupied space goes to a combat space (4.6)."""
    if not table.belt:
        return
    rules = table.rules
    belt_space = len(rules.belt) - len(table.belt) + 1
    colour = table.belt.pop(0)
    if belt_space == rules.belt_elite:
        table.elite_at = _landing(table, T.ELITE, place)
    at = _landing(table, colour, place)
    if at != T.NONE:
        table.cylindroids.append(cylindroid_at(at, colour))
    if belt_space in rules.belt_boxes:
        at = _landing(table, T.BOX, place)
        if at != T.NONE:
            table.boxes.append(at)


def _landing(table: Table, thing: int, place: int) -> int:
    """What does not fit goes to the next combat space clockwise, or else to the supply (4.9)."""
    if table.free_room(place) <= 0:
        place = next_clockwise(place)
        if table.free_room(place) <= 0:
            place = T.NONE
    log.spawn(table, thing, place)
    return place
