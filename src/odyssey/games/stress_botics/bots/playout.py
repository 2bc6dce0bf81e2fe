"""Playing a sampled world to the end of the round's decisions, and stopping before any more cards are turned up."""

from typing import Final

from ..rules import flow, programming
from ..rules import steps as S
from ..rules import terms as T
from ..rules.table import Table

_PRIME: Final = 281474976710597
"""Below 2**48, so that a fingerprint's arithmetic stays in a machine word."""


def advance(table: Table, seat: int, action: int) -> None:
    """As `table.play`, but with nothing left pending once the actions phase or a later step is over."""
    if table.pending[-1].kind == S.PROGRAM:
        if not programming.program(table, table.bots[seat], action):
            return
        table.pending.pop()
        table.phase = T.ACTIONS
        table.cursor = 0
    else:
        flow.answer(table, action)
        _settle(table)
    if not table.pending and (table.phase == T.PROGRAMMING or (table.phase == T.ACTIONS and _cards_are_left(table))):
        flow.run(table)


def maintain(table: Table, seat: int) -> None:
    """Begin one seat's maintenance, where `advance` has stopped."""
    table.phase = T.MAINTENANCE
    table.push(S.MAINTAIN, seat, S.REARRANGING)
    _settle(table)


def _settle(table: Table) -> None:
    while table.pending and flow.settle(table):
        pass


def _cards_are_left(table: Table) -> bool:
    for bot in table.bots:  # noqa: SIM110
        if bot.program:
            return True
    return False


def _mix(number: int, values: list[int]) -> int:
    for value in values:
        number = (number * 8191 + value + 2) % _PRIME
    return number * 8191 % _PRIME


def fingerprint(table: Table, seat: int) -> int:
    """A number for what a seat sees, in all that commonly changes in one round. Most playouts share most of them."""
    bot = table.bots[seat]
    number = seat + 4 * (bot.at + 64 * (bot.boost + 1 + 4 * (bot.shields + 128 * (bot.stress + 1024 * bot.secondary))))
    for tank in range(T.TANKS):
        number = (number * 127 + bot.filled[tank]) % _PRIME
    for held in bot.hand:
        number += (held + 1) * (held + 1) * (held + 977) * 1048573
    number = _mix(_mix(_mix(_mix(number % _PRIME, bot.held), bot.batteries), bot.program), bot.captives)
    number = _mix(_mix(number, bot.items), table.cylindroids)
    for other in table.bots:
        number = (number * 8191 + other.at + 64 * other.markers) % _PRIME
    turn = table.uses + 4 * (table.spent + 64 * (table.card + 1 + 256 * (table.her_place + 64 * table.marked)))
    number = (number * 8191 + turn * 8 + len(table.boxes)) % _PRIME
    if table.pending:
        step = table.pending[-1]
        number = _mix((number * 8191 + step.kind + 16 * (step.what + 256 * step.count)) % _PRIME, table.legal)
    return number
