"""What both sides' turns share: the deal, the order of turns, drawing, hand limits and the end."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules import notes
from odyssey.games.hal.rules.cards import COMMS, GRAVITY, LIFE, MEMORY
from odyssey.games.hal.rules.notes import pack
from odyssey.games.hal.rules.packed import HeldCards
from odyssey.games.hal.rules.table import (
    ACTING,
    DISCONNECTED,
    HAL,
    LIFE_SUPPORT,
    NO_ENDING,
    NO_SEQUENCE,
    NOBODY,
    OVER,
    OVER_LIMIT,
    PLAYING,
    SHOWING,
    SYSTEMS,
    USED_DRAW,
    Table,
)

HAL_STREAM: Final = "hal"
CREW_STREAM: Final = "crew"
MONOLITH_STREAM: Final = "monolith"


def jot(table: Table, kind: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
    if table.recording:
        table.note(pack(kind, seat, first, second, third))


def jot_cards(table: Table, kind: i64, seat: i64, hand: HeldCards, start: i64 = 0) -> None:
    """Note the cards of a hand from `start` on, as they are now."""
    if table.recording:
        table.note(notes.pack_cards(kind, seat, hand, start))


def jot_discards(table: Table, kind: i64, seat: i64) -> None:
    if table.recording:
        table.note((pack(kind, seat, 0, 0, 0), table.crew_discard.copy()))


def deal(table: Table) -> None:
    """Set-up (1.3, 1.5), from two full decks. HAL then chooses which cards to show."""
    rules = table.rules
    table.shuffle(HAL_STREAM, table.hal_deck)
    table.shuffle(CREW_STREAM, table.crew_deck)
    table.monolith = random_crew_seat(table)
    jot(table, notes.BEGAN, table.monolith)
    for seat in range(1, table.rules.players):
        hand = table.hands[seat]
        for _ in range(rules.starting_hand):
            hand.add(table.crew_deck.pop())
        jot_cards(table, notes.DEALT, seat, hand)
    for _ in range(rules.hal_hand_size):
        table.hidden.add(table.hal_deck.pop())
    jot_cards(table, notes.DEALT, HAL, table.hidden)
    table.opening_turns = rules.opening_turns
    settle_hals_hand(table)


def random_crew_seat(table: Table) -> i64:
    seats = table.rules.crew_seats.copy()
    table.shuffle(MONOLITH_STREAM, seats)
    return seats[0]


def begin_hals_turn(table: Table) -> None:
    table.hals_turn = True
    table.wait_for(HAL, PLAYING)
    jot(table, notes.TURN, HAL, table.opening_turns)


def end_hals_turn(table: Table) -> None:
    """On to another opening turn, or to the monolith's holder (1.6)."""
    if not table.is_setting_up():
        table.turns += 1
    if table.opening_turns:
        table.opening_turns -= 1
        begin_hals_turn(table)
    else:
        table.hals_turn = False
        table.wait_for(table.monolith, ACTING)
        jot(table, notes.TURN, table.monolith)


def end_crew_turn(table: Table) -> None:
    table.turns += 1
    table.used = 0
    table.monolith = table.monolith + 1 if table.monolith + 1 < table.rules.players else 1
    begin_hals_turn(table)


def refill_hals_hand(table: Table) -> None:
    """HAL first draws in secret, and only then chooses what to show (3.1, 3.5, 3.6)."""
    while len(table.shown) + len(table.hidden) < table.hal_size():
        if not table.hal_deck:
            if not table.hal_discard:
                break
            table.hal_deck, table.hal_discard = table.hal_discard, table.hal_deck
            reshuffle(table, HAL, HAL_STREAM, table.hal_deck)
        card: i64 = table.hal_deck.pop()
        table.hidden.add(card)
        jot(table, notes.HAL_DREW, HAL, card)
    settle_hals_hand(table)


def settle_hals_hand(table: Table) -> None:
    """Have HAL show a card if too few are shown. Otherwise HAL's turn ends, or the crew member's goes on."""
    if len(table.shown) < table.rules.shown_cards and table.hidden:
        table.wait_for(HAL, SHOWING)
    elif table.hals_turn:
        end_hals_turn(table)
    else:
        table.wait_for(table.monolith, ACTING)


def draw_crew_cards(table: Table, seat: i64, count: i64) -> None:
    """Draw from the crew's deck, making a new one from the discards when it is empty (3.5, 3.6)."""
    hand = table.hands[seat]
    unnoted: i64 = len(hand)
    for _ in range(count):
        if not table.crew_deck:
            if not table.crew_discard:
                break
            if len(hand) > unnoted:
                jot_cards(table, notes.DREW, seat, hand, unnoted)
                unnoted = len(hand)
            table.crew_deck, table.crew_discard = table.crew_discard, table.crew_deck
            reshuffle(table, seat, CREW_STREAM, table.crew_deck)
        hand.add(table.crew_deck.pop())
    jot_cards(table, notes.DREW, seat, hand, unnoted)


def reshuffle(table: Table, seat: i64, stream: str, deck: list[int]) -> None:
    table.shuffle(stream, deck)
    jot(table, notes.RESHUFFLED, seat, third=len(deck))


def first_over_limit(table: Table) -> i64:
    limit = table.hand_limit()
    for seat in range(1, table.rules.players):
        if len(table.hands[seat]) > limit:
            return seat
    return NOBODY


def enforce_hand_limit(table: Table) -> None:
    """Wait for everyone over the limit to discard down (2.5, 3.9, 6.10), then carry on from what caused it."""
    seat = first_over_limit(table)
    if seat != NOBODY:
        table.wait_for(seat, OVER_LIMIT)
    elif table.hals_turn:
        refill_hals_hand(table)
    elif table.used & USED_DRAW:
        end_crew_turn(table)
    else:
        table.wait_for(table.monolith, ACTING)


def ending_by_malfunctions(table: Table) -> i64:
    """8.1"""
    if table.is_terminated(LIFE):
        return LIFE_SUPPORT
    if table.is_terminated(GRAVITY) and table.is_terminated(MEMORY) and table.is_terminated(COMMS):
        return SYSTEMS
    return NO_ENDING


def ending_by_disconnects(table: Table) -> i64:
    """8.2, 8.4"""
    if table.disconnects >= table.rules.disconnects_to_win:
        return DISCONNECTED
    return NO_SEQUENCE if table.is_dead_end(table.trashed_logic, table.disconnects) else NO_ENDING


def end_game(table: Table, ending: i64) -> None:
    table.turns += 1
    table.ending = ending
    table.used = 0
    table.opening_turns = 0
    table.wait_for(NOBODY, OVER)
    jot(table, notes.ENDED_GAME, HAL, ending)
