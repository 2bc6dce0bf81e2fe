"""What the crew's actions do (6, 7.3). Each is known to be legal."""

from mypy_extensions import i64

from odyssey.games.hal.rules import flow, notes
from odyssey.games.hal.rules.cards import CANCEL_CARD, OPEN_CARD, RECOVER_CARD, RUN, RUN_LENGTH
from odyssey.games.hal.rules.flow import jot
from odyssey.games.hal.rules.ship import SYSTEM_AT
from odyssey.games.hal.rules.table import (
    ACTING,
    ANSWERING,
    HAL,
    NO_ENDING,
    NOBODY,
    SHRINKING,
    SIFTING,
    SPENDING,
    TAKING,
    USED_CANCEL,
    USED_DISCONNECT,
    USED_DRAW,
    USED_GIVE,
    USED_MOVE,
    USED_OPEN,
    USED_RECOVER,
    USED_REPAIR,
    Table,
    repair_strength,
)


def _to_discards(table: Table, seat: i64, card: i64) -> None:
    table.hands[seat].remove(card)
    table.crew_discard.append(card)


def move(table: Table, seat: i64, destination: i64) -> None:
    """6.2"""
    jot(table, notes.MOVED, seat, table.at[seat], destination, table.closed_doors)
    table.at[seat] = destination
    table.used |= USED_MOVE


def give(table: Table, seat: i64, receiver: i64, card: i64) -> None:
    """On one's own turn (6.4), or when asked (7.3)."""
    table.hands[seat].remove(card)
    table.hands[receiver].add(card)
    table.used |= USED_GIVE
    table.subject = NOBODY
    jot(table, notes.GAVE, seat, receiver, card)
    flow.enforce_hand_limit(table)


def ask(table: Table, seat: i64, teammate: i64) -> None:
    """7.3"""
    table.used |= USED_GIVE
    table.subject = teammate
    jot(table, notes.ASKED, seat, teammate)
    table.wait_for(teammate, ANSWERING)


def decline(table: Table, seat: i64) -> None:
    table.subject = NOBODY
    jot(table, notes.DECLINED, seat, table.monolith)
    table.wait_for(table.monolith, ACTING)


def begin_repair(table: Table, seat: i64) -> None:
    jot(table, notes.BEGAN_REPAIR, seat, SYSTEM_AT[table.at[seat]])
    table.wait_for(seat, SPENDING)


def spend(table: Table, seat: i64, card: i64) -> None:
    """One card of a repair (6.5). What it cannot remove is wasted (6.11)."""
    system = SYSTEM_AT[table.at[seat]]
    before = table.malfunctions[system]
    removed = min(before, repair_strength(table.rules, seat, card, system))
    _to_discards(table, seat, card)
    table.malfunctions[system] = before - removed
    for _ in range(removed):
        table.hal_discard.append(system)
    table.used |= USED_REPAIR
    jot(table, notes.SPENT, seat, card, system, before)
    if before >= table.rules.thresholds[system] > before - removed:
        jot(table, notes.RESTORED, seat, system)


def finish_repair(table: Table, seat: i64) -> None:
    system = SYSTEM_AT[table.at[seat]]
    jot(table, notes.FINISHED_REPAIR, seat, system, table.malfunctions[system])
    table.wait_for(seat, ACTING)


def open_door(table: Table, seat: i64, door: i64) -> None:
    """6.6"""
    table.hands[seat].remove(OPEN_CARD)
    table.closed_doors &= ~(1 << door)
    table.opened_doors |= 1 << door
    table.used |= USED_OPEN
    jot(table, notes.OPENED, seat, door)


def cancel(table: Table, seat: i64, hals_card: i64) -> None:
    """6.7"""
    _to_discards(table, seat, CANCEL_CARD)
    table.shown.remove(hals_card)
    table.hal_discard.append(hals_card)
    table.used |= USED_CANCEL
    jot(table, notes.CANCELLED, seat, hals_card)
    flow.refill_hals_hand(table)


def recover(table: Table, seat: i64) -> None:
    """6.8. The card is discarded first, so it may be taken back (6.11)."""
    _to_discards(table, seat, RECOVER_CARD)
    table.used |= USED_RECOVER
    flow.jot_discards(table, notes.RECOVERED, seat)
    table.wait_for(seat, TAKING)


def take(table: Table, seat: i64, card: i64) -> None:
    table.crew_discard.remove(card)
    table.hands[seat].add(card)
    jot(table, notes.TOOK, seat, card)
    table.wait_for(seat, ACTING)


def disconnect(table: Table, seat: i64, lowest: i64) -> None:
    """6.9, 8.2, 8.4"""
    for card in range(lowest, lowest + RUN_LENGTH):
        table.hands[seat].remove(card)
    table.trashed_logic |= RUN << lowest
    table.disconnects += 1
    table.used |= USED_DISCONNECT
    jot(table, notes.DISCONNECTED, seat, lowest, table.disconnects)
    ending = flow.ending_by_disconnects(table)
    if ending != NO_ENDING:
        flow.end_game(table, ending)
    elif len(table.shown) + len(table.hidden) > table.hal_size():
        table.wait_for(HAL, SHRINKING)


def draw(table: Table, seat: i64) -> None:
    """6.10, and Hunter's discard before the limit is checked (7.3)."""
    table.used |= USED_DRAW
    flow.draw_crew_cards(table, seat, table.draw_count(seat, table.at[seat]))
    if table.character(seat).extra_draw and table.hands[seat]:
        table.wait_for(seat, SIFTING)
    else:
        flow.enforce_hand_limit(table)


def discard(table: Table, seat: i64, card: i64) -> None:
    """Face down, and unseen (3.4)."""
    _to_discards(table, seat, card)
    jot(table, notes.DISCARDED, seat, card)
    flow.enforce_hand_limit(table)


def end_turn(table: Table, seat: i64) -> None:
    jot(table, notes.ENDED_TURN, seat)
    flow.end_crew_turn(table)
