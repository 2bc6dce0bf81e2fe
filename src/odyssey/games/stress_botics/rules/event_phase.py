"""Phase 1: events (section 4)."""

from . import effects
from . import terms as T
from .events import log
from .numbers import Number
from .pieces.cards import EventCard
from .pieces.cylindroid import cylindroid_at
from .table import Table


def begin_round(table: Table) -> bool:
    """Turn up an event and apply it. False if its ships end the game, which stops it there (13.1)."""
    table.round += 1
    table.phase = T.EVENTS
    table.event = table.turn_up(T.EVENT_DECK)
    log.round(table, table.round, table.event)
    card = table.rules.events[table.event]
    for ship in range(T.SHIPS):
        _advance(table, ship, (1 if table.round > 1 else 0) if table.rules.base else card.ships[ship])
    if all_ships_gone(table):
        return False
    table.core_tick = (table.core_tick + card.turn) % table.rules.planet.ticks[table.core_side]
    table.redraw_map()
    log.core_turns(table, max(0, card.turn), table.core_tick)
    if card.pressure != 0 and 1 <= table.pressure + card.pressure <= 4:
        table.pressure += card.pressure
        log.pressure(table, table.pressure)
    _auto_produce(table, card)
    if not table.surfaced():
        if card.spawns_a:
            _spawn(table, table.rules.spawn_a)
        if card.spawns_b:
            _spawn(table, table.rules.spawn_b)
        set_hatch(table, card.hatch_open)
    return True


def all_ships_gone(table: Table) -> bool:
    for ship in range(T.SHIPS):  # noqa: SIM110
        if table.ship_steps[ship] < table.rules.ships[ship].length:
            return False
    return True


def set_hatch(table: Table, is_open: bool) -> None:
    if table.hatch_open != is_open:
        table.hatch_open = is_open
        log.hatch_set(table, 1 if is_open else 0)


def _advance(table: Table, ship: int, steps: int) -> None:
    """A ship stops on reaching a letter (4.8). One that leaves with a demand open stresses everyone (4.3)."""
    length = table.rules.ships[ship].length
    if steps == 0 or table.ship_steps[ship] == length:
        return
    letter = T.NONE
    while steps > 0 and letter == T.NONE and table.ship_steps[ship] < length:
        table.ship_steps[ship] += 1
        steps -= 1
        letter = table.letter_under(ship)
    gone = table.ship_steps[ship] == length
    log.ship(table, ship, table.ship_steps[ship], letter)
    if gone and table.demands[ship] > 0:
        table.demands[ship] = 0
        log.missed(table, ship)
        for seat in table.order:
            bot = table.bots[seat]
            effects.stress(table, bot, table.number(bot, Number.MISSED_STRESS, table.rules.missed_stress))


def _auto_produce(table: Table, card: EventCard) -> None:
    """A tile that this fills flips, and so does the one that the card pictures; neither flips twice (4.5)."""
    for vault in range(T.VAULTS):
        pictures = table.rules.vaults[vault].pictures
        place = T.VAULT + vault
        filled = _produce(table, place, card.produce, pictures.amounts[card.produce])
        for resource in pictures.terms:
            filled = filled and table.count_loose(place, resource) >= pictures.amounts[resource]
        if filled or vault == card.flip:
            flip(table, place)
    for position in range(len(table.rules.board_pictures)):
        _produce(
            table, T.ITEM_BOARD + position, card.produce, table.rules.board_pictures[position].amounts[card.produce]
        )


def flip(table: Table, place: int) -> None:
    table.flipped = table.flipped.without(place) if table.flipped.has(place) else table.flipped.plus(place)
    log.flip(table, place, table.side_of(place))


def _produce(table: Table, source: int, resource: int, pictured: int) -> bool:
    if pictured == 0 or table.count_loose(source, resource) >= pictured:
        return False
    table.add_loose(source, resource)
    log.produced(table, resource, source)
    return True


def _spawn(table: Table, place: int) -> None:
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
        place = T.CONSOLE + (place - T.CONSOLE + 1) % 4
        if table.free_room(place) <= 0:
            place = T.NONE
    log.spawn(table, thing, place)
    return place
