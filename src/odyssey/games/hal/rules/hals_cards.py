"""What each of HAL's cards does (5.2 to 5.5). An ability can hold a card up, and `resume` then goes on with it."""

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.characters.task import Cause
from odyssey.games.hal.rules.events import deeds, log
from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, NO_SYSTEM, SCAN, is_door_card, is_malfunction
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN, AIMING_TARGET, BEING_SCANNED, HAL, NAMING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off, set_off_by


def play(table: Table, card: i64, hidden: bool) -> bool:
    """Gives whether the card now waits for a decision of its own, as do `aim` and `resume`."""
    if table.rules.awaited.has(When.HAL_WOULD_PLAY) and _is_held_up(table, When.HAL_WOULD_PLAY, _playing(card, hidden)):
        if hidden:
            table.hidden.remove(card)
            table.shown.add(card)
        deeds.announced(table, card, hidden)
        return False
    return _resolve(table, card, hidden, hidden)


def aim(table: Table, card: i64, member: i64) -> bool:
    log.picked(table, member, card)
    if table.rules.awaited.has(When.PICKED) and _is_held_up(table, When.PICKED, Cause(member, hals_card=card)):
        return False
    return _strike(table, card, member)


def resume(table: Table) -> bool:
    held, table.interrupted = table.interrupted, None
    assert held is not None
    if held.seat == HAL:
        return _resolve(table, held.hals_card, False, held.amount > 0)
    return _strike(table, held.hals_card, held.seat)


def protection_from(table: Table, card: i64, member: i64) -> Why:
    protection = Why.CANNOT_BE_SCANNED if card == SCAN else Why.CANNOT_BE_TARGETED
    return protection if table.waives(member, protection) else Why.OK


def _is_held_up(table: Table, when: i64, cause: Cause) -> bool:
    set_off_by(table, when, cause)
    table.interrupted = cause if table.agenda else None
    return bool(table.agenda)


def _playing(card: i64, was_hidden: bool) -> Cause:
    system = card if is_malfunction(card) else NO_SYSTEM
    door = card - DOOR_CARD if is_door_card(card) else NONE
    return Cause(HAL, hals_card=card, system=system, door=door, amount=i64(was_hidden))


def _resolve(table: Table, card: i64, hidden: bool, was_hidden: bool) -> bool:
    (table.hidden if hidden else table.shown).remove(card)
    if is_malfunction(card):
        _add_malfunction(table, card, hidden)
    elif is_door_card(card):
        _close_door(table, card, hidden)
    else:
        table.hal_discard.append(card)
        log.played(table, card, hidden)
    if table.rules.awaited.has(When.HAL_PLAYS) and not table.is_over():
        set_off_by(table, When.HAL_PLAYS, _playing(card, was_hidden))
    return card >= SCAN and _waits_for_aim(table, card)


def _add_malfunction(table: Table, system: i64, hidden: bool) -> None:
    """5.2"""
    table.malfunctions[system] += 1
    log.played(table, system, hidden)
    effects.after_malfunctions(table, system, 1)


def _close_door(table: Table, card: i64, hidden: bool) -> None:
    """5.3"""
    table.closed_doors = table.closed_doors.plus(card - DOOR_CARD)
    log.played(table, card, hidden)
    set_off(table, When.DOOR_CLOSES, door=card - DOOR_CARD)


def _waits_for_aim(table: Table, card: i64) -> bool:
    """5.4, 5.5. With nobody to pick, a Scan or a Target does nothing."""
    for member in range(1, table.rules.players):
        if protection_from(table, card, member) is Why.OK:
            table.wait_for(HAL, AIMING_SCAN if card == SCAN else AIMING_TARGET)
            return True
    return False


def _strike(table: Table, card: i64, member: i64) -> bool:
    """A Scan of an empty hand does nothing (5.7)."""
    if card == SCAN and not table.hands[member]:
        set_off(table, When.AFTER_SCAN, member)
        return False
    table.subject = member
    if card == SCAN:
        table.wait_for(member, BEING_SCANNED)
    else:
        table.wait_for(HAL, NAMING)
    return True
