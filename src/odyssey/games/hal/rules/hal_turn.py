"""What HAL's actions do (5), with the crew's answer to a Scan. Each is known to be legal."""

from mypy_extensions import i64

from odyssey.games.hal.rules import flow, notes
from odyssey.games.hal.rules.cards import DOOR_CARD, SCAN, SYSTEM_COUNT, TARGET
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


def show(table: Table, card: i64) -> None:
    """1.5, 3.1"""
    table.hidden.remove(card)
    table.shown.add(card)
    jot(table, notes.SHOWED, HAL, card)
    flow.settle_hals_hand(table)


def play_card(table: Table, card: i64, hidden: bool) -> None:
    """5.1"""
    (table.hidden if hidden else table.shown).remove(card)
    if card < SYSTEM_COUNT:
        table.malfunctions[card] += 1
        jot(table, notes.PLAYED, HAL, card, i64(hidden), table.malfunctions[card])
        _resolve_malfunction(table, card)
        return
    jot(table, notes.PLAYED, HAL, card, i64(hidden))
    if card < SCAN:
        table.closed_doors |= 1 << (card - DOOR_CARD)
        flow.refill_hals_hand(table)
    else:
        table.hal_discard.append(card)
        table.wait_for(HAL, AIMING_SCAN if card == SCAN else AIMING_TARGET)


def _resolve_malfunction(table: Table, system: i64) -> None:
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


def pick(table: Table, seat: i64) -> None:
    """Aim a Scan or a Target (5.4, 5.5, 5.7)."""
    is_scan = table.step == AIMING_SCAN
    is_empty = not table.hands[seat]
    jot(table, notes.PICKED, HAL, seat, SCAN if is_scan else TARGET, i64(is_empty))
    if not is_scan:
        table.subject = seat
        table.wait_for(HAL, NAMING)
    elif is_empty:
        flow.refill_hals_hand(table)
    else:
        table.subject = seat
        table.wait_for(seat, BEING_SCANNED)


def answer_scan(table: Table, seat: i64, card: i64) -> None:
    """5.4"""
    table.hands[seat].remove(card)
    table.crew_discard.append(card)
    table.subject = NOBODY
    jot(table, notes.SCANNED, seat, card)
    flow.refill_hals_hand(table)


def name_card(table: Table, card: i64) -> None:
    """5.5"""
    hand = table.hands[table.subject]
    hit = hand.holds(card)
    if hit:
        hand.remove(card)
        table.crew_discard.append(card)
    jot(table, notes.TARGETED, HAL, table.subject, card, i64(hit))
    table.subject = NOBODY
    flow.refill_hals_hand(table)


def discard(table: Table, card: i64, hidden: bool) -> None:
    """Down to the new hand size after a Disconnect (6.9)."""
    (table.hidden if hidden else table.shown).remove(card)
    table.hal_discard.append(card)
    jot(table, notes.HAL_DISCARDED, HAL, card, i64(hidden))
    flow.settle_hals_hand(table)
