"""Set-up (1.3 to 1.5)."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.tabletop import CREW_STREAM, HAL_STREAM
from odyssey.games.hal.rules.triggers import When, set_off

MONOLITH_STREAM: Final = "monolith"


def deal(table: Table) -> None:
    """Shuffle both decks and deal, on a bare table. HAL then chooses which cards to show."""
    rules = table.rules
    table.hal_deck = rules.hal_cards.copy()
    table.closed_doors = rules.ship.closed_at_first
    if table.closed_doors:
        for card in table.door_cards_played():
            table.hal_deck.remove(card)
    table.crew_deck = rules.crew_cards.copy()
    table.shuffle(HAL_STREAM, table.hal_deck)
    table.shuffle(CREW_STREAM, table.crew_deck)
    table.monolith = random_crew_seat(table)
    log.began(table)
    for seat in range(1, rules.players):
        hand = table.hands[seat]
        for _ in range(min(starting_hand(table, seat), len(table.crew_deck))):
            hand.add(table.crew_deck.pop())
        log.dealt(table, seat, hand)
    for _ in range(min(rules.hal_hand_size, len(table.hal_deck))):
        table.hidden.add(table.hal_deck.pop())
    log.dealt(table, HAL, table.hidden)
    # Set-up stands in for one more opening turn, which ends when HAL has shown its cards.
    table.opening_turns = rules.opening_turns
    table.turn_is_spent = True
    set_off(table, When.GAME_BEGINS)
    carry_on(table)


def starting_hand(table: Table, seat: i64) -> i64:
    return min(table.number(seat, Number.STARTING_HAND, table.rules.starting_hand), table.hand_limit(seat))


def random_crew_seat(table: Table) -> i64:
    seats = table.rules.crew_seats.copy()
    table.shuffle(MONOLITH_STREAM, seats)
    return seats[0]
