"""What HAL's actions do (5), with the crew's answer to a Scan. Each is known to be legal."""

from odyssey.games.hal.rules import flow, notes
from odyssey.games.hal.rules.cards import DOOR_CARD, SCAN, SYSTEM_COUNT, TARGET, holds, take_out
from odyssey.games.hal.rules.flow import jot
from odyssey.games.hal.rules.table import (
    AIMING_SCAN,
    AIMING_TARGET,
    BEING_SCANNED,
    HAL,
    NAMING,
    NO_ENDING,
    NOBODY,
    Table,
)


def show(table: Table, card: int) -> None:
    """1.5, 3.1"""
    take_out(table.hidden, card)
    table.shown.append(card)
    jot(table, notes.SHOWED, HAL, card)
    flow.settle_hals_hand(table)


def play_card(table: Table, card: int, hidden: bool) -> None:
    """5.1"""
    take_out(table.hidden if hidden else table.shown, card)
    if card < SYSTEM_COUNT:
        table.malfunctions[card] += 1
        jot(table, notes.PLAYED, HAL, card, int(hidden), table.malfunctions[card])
        _resolve_malfunction(table, card)
        return
    jot(table, notes.PLAYED, HAL, card, int(hidden))
    if card < SCAN:
        table.closed_doors |= 1 << (card - DOOR_CARD)
        flow.refill_hals_hand(table)
    else:
        table.hal_discard.append(card)
        table.wait_for(HAL, AIMING_SCAN if card == SCAN else AIMING_TARGET)


def _resolve_malfunction(table: Table, system: int) -> None:
    """2.4, 2.5, 8.1"""
    if table.malfunctions[system] != table.rules.thresholds[system]:
        flow.refill_hals_hand(table)
        return
    jot(table, notes.TERMINATED, HAL, system)
    ending = flow.ending_by_malfunctions(table)
    if ending == NO_ENDING:
        flow.enforce_hand_limit(table)
    else:
        flow.end_game(table, ending)


def pass_turn(table: Table) -> None:
    """5.7"""
    jot(table, notes.PASSED, HAL)
    flow.refill_hals_hand(table)


def pick(table: Table, seat: int) -> None:
    """Aim a Scan or a Target (5.4, 5.5, 5.7)."""
    is_scan = table.step == AIMING_SCAN
    is_empty = not table.hands[seat]
    jot(table, notes.PICKED, HAL, seat, SCAN if is_scan else TARGET, int(is_empty))
    if not is_scan:
        table.subject = seat
        table.wait_for(HAL, NAMING)
    elif is_empty:
        flow.refill_hals_hand(table)
    else:
        table.subject = seat
        table.wait_for(seat, BEING_SCANNED)


def answer_scan(table: Table, seat: int, card: int) -> None:
    """5.4"""
    take_out(table.hands[seat], card)
    table.crew_discard.append(card)
    table.subject = NOBODY
    jot(table, notes.SCANNED, seat, card)
    flow.refill_hals_hand(table)


def name_card(table: Table, card: int) -> None:
    """5.5"""
    hand = table.hands[table.subject]
    hit = holds(hand, card)
    if hit:
        take_out(hand, card)
        table.crew_discard.append(card)
    jot(table, notes.TARGETED, HAL, table.subject, card, int(hit))
    table.subject = NOBODY
    flow.refill_hals_hand(table)


def discard(table: Table, card: int, hidden: bool) -> None:
    """Down to the new hand size after a Disconnect (6.9)."""
    take_out(table.hidden if hidden else table.shown, card)
    table.hal_discard.append(card)
    jot(table, notes.HAL_DISCARDED, HAL, card, int(hidden))
    flow.settle_hals_hand(table)
