"""Phase 1: events (section 4)."""

from . import effects
from . import notes as N
from . import terms as T
from .pieces import EventCard
from .table import Table


def begin_round(table: Table) -> bool:
    """Turn up an event and apply it. False if its ships end the game, which stops it there (13.1)."""
    table.round += 1
    table.phase = T.EVENTS
    table.event = table.turn_up(T.EVENT_DECK)
    table.log(N.ROUND, table.round, table.event)
    card = table.box.events[table.event]
    for ship in range(T.SHIPS):
        _advance(table, ship, (1 if table.round > 1 else 0) if table.box.base else card.ships[ship])
    if all_ships_gone(table):
        return False
    table.core_tick = (table.core_tick + card.turn) % table.box.planet.ticks[table.core_side]
    table.log(N.CORE_TURNS, max(0, card.turn), table.core_tick)
    if card.pressure != 0 and 1 <= table.pressure + card.pressure <= 4:
        table.pressure += card.pressure
        table.log(N.PRESSURE, table.pressure)
    _auto_produce(table, card)
    if not table.surfaced():
        if card.spawns_a:
            _spawn(table, table.box.spawn_a)
        if card.spawns_b:
            _spawn(table, table.box.spawn_b)
        set_hatch(table, card.hatch_open)
    return True


def all_ships_gone(table: Table) -> bool:
    for ship in range(T.SHIPS):  # noqa: SIM110
        if table.ship_steps[ship] < table.box.ships[ship].length:
            return False
    return True


def letter_under(table: Table, ship: int) -> int:
    """The letter that a ship is on, or T.NONE."""
    for letter in range(3):
        if table.box.ships[ship].steps[letter] == table.ship_steps[ship]:
            return letter
    return T.NONE


def set_hatch(table: Table, is_open: bool) -> None:
    if table.hatch_open != is_open:
        table.hatch_open = is_open
        table.log(N.HATCH_SET, 1 if is_open else 0)


def _advance(table: Table, ship: int, steps: int) -> None:
    """A ship stops on reaching a letter (4.8). One that leaves with a demand open stresses everyone (4.3)."""
    length = table.box.ships[ship].length
    if steps == 0 or table.ship_steps[ship] == length:
        return
    letter = T.NONE
    while steps > 0 and letter == T.NONE and table.ship_steps[ship] < length:
        table.ship_steps[ship] += 1
        steps -= 1
        letter = letter_under(table, ship)
    gone = table.ship_steps[ship] == length
    kind = N.SHIP_GONE if gone else N.SHIP if letter == T.NONE else N.SHIP_ON_LETTER
    table.log(kind, ship, table.ship_steps[ship], letter)
    if gone and table.demands[ship] > 0:
        table.demands[ship] = 0
        table.log(N.MISSED, ship)
        for seat in table.order:
            effects.stress(table, table.bots[seat], table.box.missed_stress)


def _auto_produce(table: Table, card: EventCard) -> None:
    """A tile that this fills flips, and so does the one that the card pictures; neither flips twice (4.5)."""
    for vault in range(T.VAULTS):
        pictures = table.box.vaults[vault].pictures
        place = T.VAULT + vault
        filled = _produce(table, place, card.produce, pictures.amounts[card.produce])
        for resource in pictures.terms:
            filled = filled and effects.count_loose(table, place, resource) >= pictures.amounts[resource]
        if filled or vault == card.flip:
            table.flipped ^= 1 << vault
            table.log(N.FLIP, place, table.side_of(place))
    for position in range(len(table.box.board_pictures)):
        _produce(table, T.ITEM_BOARD + position, card.produce, table.box.board_pictures[position].amounts[card.produce])


def _produce(table: Table, source: int, resource: int, pictured: int) -> bool:
    if pictured == 0 or effects.count_loose(table, source, resource) >= pictured:
        return False
    effects.add_loose(table, source, resource)
    table.log(N.PRODUCED, resource, source)
    return True


def _spawn(table: Table, place: int) -> None:
    """Everything on the belt's nearest occupied space goes to a combat space (4.6)."""
    if not table.belt:
        return
    box = table.box
    belt_space = len(box.belt) - len(table.belt) + 1
    colour = table.belt.pop(0)
    if belt_space == box.belt_elite:
        table.elite_at = _landing(table, T.ELITE, place)
    at = _landing(table, colour, place)
    if at != T.NONE:
        table.cylindroids.append(at * 4 + colour)
    if belt_space in box.belt_boxes:
        at = _landing(table, T.BOX, place)
        if at != T.NONE:
            table.boxes.append(at)


def _landing(table: Table, thing: int, place: int) -> int:
    """What does not fit goes to the next combat space clockwise, or else to the supply (4.9)."""
    if table.free_room(place) <= 0:
        place = T.CONSOLE + (place - T.CONSOLE + 1) % 4
        if table.free_room(place) <= 0:
            place = T.NONE
    table.log(N.SPAWN, thing, place)
    return place
