"""One function for each thing that can happen. The rules call it once the thing has happened."""

from mypy_extensions import i64

from odyssey.games.hal.rules.events.notes import Kind, pack, pack_cards
from odyssey.games.hal.rules.pieces.cards import is_malfunction
from odyssey.games.hal.rules.pieces.packed import Cards, Doors, Hand
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table


def _log(table: Table, kind: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0, last: i64 = 0) -> None:
    if table.recording:
        table.note(pack(kind, seat, first, second, third, last))


def _log_cards(table: Table, kind: i64, seat: i64, hand: Hand, start: i64) -> None:
    if table.recording:
        table.note(pack_cards(kind, seat, hand, start))


# The course of the game


def began(table: Table) -> None:
    _log(table, Kind.BEGAN, table.monolith)


def dealt(table: Table, seat: i64, hand: Hand) -> None:
    _log_cards(table, Kind.DEALT, seat, hand, 0)


def turn_began(table: Table, seat: i64) -> None:
    _log(table, Kind.TURN_BEGAN, seat, table.opening_turns)


def reshuffled(table: Table, drawer: i64, count: i64) -> None:
    _log(table, Kind.RESHUFFLED, drawer, last=count)


def game_ended(table: Table, ending: i64) -> None:
    _log(table, Kind.GAME_ENDED, HAL, ending)


# HAL


def hal_drew(table: Table, card: i64) -> None:
    _log(table, Kind.HAL_DREW, HAL, card)


def showed(table: Table, card: i64) -> None:
    _log(table, Kind.SHOWED, HAL, card)


def played(table: Table, card: i64, hidden: bool) -> None:
    _log(table, Kind.PLAYED, HAL, card, i64(hidden), table.malfunctions[card] if is_malfunction(card) else 0)


def passed(table: Table) -> None:
    _log(table, Kind.PASSED, HAL)


def terminated(table: Table, system: i64) -> None:
    _log(table, Kind.TERMINATED, HAL, system)


def picked(table: Table, member: i64, card: i64) -> None:
    _log(table, Kind.PICKED, HAL, member, card, i64(not table.hands[member]))


def scanned(table: Table, seat: i64, card: i64) -> None:
    _log(table, Kind.SCANNED, seat, card)


def targeted(table: Table, member: i64, card: i64, hit: bool) -> None:
    _log(table, Kind.TARGETED, HAL, member, card, i64(hit))


def hal_discarded(table: Table, card: i64, hidden: bool) -> None:
    _log(table, Kind.HAL_DISCARDED, HAL, card, i64(hidden))


# The crew


def moved(table: Table, seat: i64, start: i64, avoiding: Doors) -> None:
    _log(table, Kind.MOVED, seat, start, table.at[seat], last=avoiding.bits)


def placed(table: Table, seat: i64, start: i64) -> None:
    _log(table, Kind.PLACED, seat, start, table.at[seat])


def gave(table: Table, giver: i64, receiver: i64, card: i64) -> None:
    _log(table, Kind.GAVE, giver, receiver, card)


def asked(table: Table, seat: i64, teammate: i64) -> None:
    _log(table, Kind.ASKED, seat, teammate)


def declined(table: Table, seat: i64, asker: i64) -> None:
    _log(table, Kind.DECLINED, seat, asker)


def began_repair(table: Table, seat: i64, system: i64) -> None:
    _log(table, Kind.BEGAN_REPAIR, seat, system)


def spent(table: Table, seat: i64, card: i64, system: i64, removed: i64) -> None:
    _log(table, Kind.SPENT, seat, card, system, removed, table.malfunctions[system])


def repaired(table: Table, seat: i64, system: i64) -> None:
    _log(table, Kind.REPAIRED, seat, system, table.malfunctions[system])


def restored(table: Table, seat: i64, system: i64) -> None:
    _log(table, Kind.RESTORED, seat, system)


def opened(table: Table, seat: i64, door: i64, without_card: bool) -> None:
    _log(table, Kind.OPENED, seat, door, i64(without_card))


def cancelled(table: Table, seat: i64, hals_card: i64, without_card: bool) -> None:
    _log(table, Kind.CANCELLED, seat, hals_card, i64(without_card))


def recovered(table: Table, seat: i64, without_card: bool) -> None:
    if table.recording:
        table.note((pack(Kind.RECOVERED, seat, 0, i64(without_card)), table.crew_discard.copy()))


def took(table: Table, seat: i64, card: i64) -> None:
    _log(table, Kind.TOOK, seat, card)


def disconnected(table: Table, seat: i64, run: Cards) -> None:
    _log(table, Kind.DISCONNECTED, seat, table.disconnects, last=run.bits)


def drew_so_far(table: Table, seat: i64, start: i64) -> None:
    """The cards of the seat's hand from `start` on, in a draw that goes on after a reshuffle."""
    _log_cards(table, Kind.DREW, seat, table.hands[seat], start)


def drew(table: Table, seat: i64, start: i64) -> None:
    """The cards of the seat's hand from `start` on."""
    drew_so_far(table, seat, start)


def discarded(table: Table, seat: i64, card: i64) -> None:
    _log(table, Kind.DISCARDED, seat, card)


def ended_turn(table: Table, seat: i64) -> None:
    _log(table, Kind.ENDED_TURN, seat)


# Abilities. `deeds` logs what only they can do.


def used_ability(table: Table, seat: i64, ability: i64, option: i64) -> None:
    _log(table, Kind.USED_ABILITY, seat, ability, last=option)


def turned_down(table: Table, seat: i64, ability: i64) -> None:
    _log(table, Kind.TURNED_DOWN, seat, ability)
