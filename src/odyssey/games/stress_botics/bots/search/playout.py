"""Playing a sampled world to the end of the round's decisions, and stopping before any more cards are turned up."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.stress_botics.rules import flow, programming
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.table import Table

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


def _mix(number: i64, value: i64) -> i64:
    return (number * 8191 + value + 2) % _PRIME


def _mix_all(number: i64, values: list[int]) -> i64:
    for value in values:
        number = _mix(number, value)
    return _mix(number, len(values))


def fingerprint(table: Table, seat: int) -> int:
    """A number for what a seat sees, in all that commonly changes in one round. Most playouts share most of them."""
    bot = table.bots[seat]
    hand: i64 = 0  # a sum, since the order of a hand does not matter
    for card in bot.hand:
        spread = _mix(_mix(card + 1, 0), 0) % 9999991
        hand = (hand + spread * spread % 1000000007 * spread) % _PRIME
    number = _mix(_mix(_mix(_mix(hand, seat), bot.secondary), bot.stress), bot.shields * 4 + bot.boost)
    number = _mix_all(_mix_all(_mix_all(_mix_all(number, bot.filled), bot.held), bot.batteries), bot.program)
    number = _mix_all(_mix_all(_mix_all(number, bot.captives), bot.items), table.cylindroids)
    for other in table.bots:
        number = _mix(number, other.at + 64 * other.markers)
    number = _mix(_mix(_mix(number, table.marked), table.her_place + 64 * len(table.boxes)), table.card)
    number = _mix(number, table.uses + 4 * table.spent)
    if table.pending:
        step = table.pending[-1]
        number = _mix_all(_mix(_mix(number, step.kind + 16 * step.count), step.what), table.legal)
    return int(number)
