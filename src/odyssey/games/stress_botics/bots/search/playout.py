"""Playing a sampled world a round at a time. A round stops with its last decision, before any card is turned up."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.stress_botics.bots.knowledge.reach import distance
from odyssey.games.stress_botics.bots.policy.judge import Judge, best_draw, decide, plan_round
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.state import StressBoticsState

_SMALL_LOAD: Final = 6
_PRIME: Final = 281474976710597
"""Below 2**48, so that a fingerprint's arithmetic stays in a machine word."""


def advance(table: StressBoticsState, seat: int, action: int) -> None:
    """As `table.play`, but with nothing left pending once the actions phase or a later step is over."""
    table.referee.answer(table, seat, action)
    _settle(table)
    if not table.pending and (table.phase == T.PROGRAMMING or (table.phase == T.ACTIONS and _cards_are_left(table))):
        table.referee.run(table)


def follow(table: StressBoticsState, seat: int, plan: list[int]) -> None:
    for action in plan:
        # A last card, with one deck left to draw from, is drawn unasked.
        if table.allows(seat, action):
            advance(table, seat, action)


def habit(table: StressBoticsState, judge: Judge, seat: int) -> list[int]:
    """By rule of thumb: one action, or all those of a draw or a program."""
    legal, step, bot = table.choices(seat), table.asked(), table.bots[seat]
    if len(legal) == 1:
        return legal
    prices = Prices(table, bot, judge.survey(table, seat))
    if step.kind == S.DRAW:
        return best_draw(Places(prices), step)
    if step.kind == S.PROGRAM:
        program = plan_round(Places(prices), bot.hand.cards).program()
        return [*[table.actions.program.number(card) for card in program], table.actions.ready.number()]
    return [decide(prices, legal)]


def who_plays(table: StressBoticsState, judge: Judge, seat: int) -> list[bool]:
    """Rivals that cannot deliver this round sit it out, which saves most of a playout and most of its noise."""
    return [one == seat or may_deliver(table, judge, one, _SMALL_LOAD) for one in range(table.players)]


def may_deliver(table: StressBoticsState, judge: Judge, seat: int, least_load: int) -> bool:
    """In this round."""
    bot = table.bots[seat]
    if table.phase > T.ACTIONS or bot.markers == 0:
        return False
    if table.surfaced() and table.delivered_by == T.NONE:
        return True
    for ship in range(T.SHIPS):
        for letter in range(3):
            if delivery.is_open(table, bot, ship, letter):
                far = distance(table.routes_for(bot), table.space_of(bot.at), T.MANUAL + table.letters.index(letter))
                if far <= 3 * table.speed(bot) and judge.cargo.load(table, bot, ship) >= least_load:
                    return True
    return False


def begin_next_round(table: StressBoticsState, judge: Judge) -> None:
    """From the end of a maintenance, which is taken for the round's last."""
    table.cursor = table.players
    table.referee.run(table)
    while table.phase == T.CYLINDROIDS or table.phase == T.STATUS:
        table.play(table.actor(), judge.decide(table, table.actor()))


def maintain(table: StressBoticsState, seat: int) -> None:
    """Begin one seat's maintenance, where `advance` has stopped."""
    table.phase = T.MAINTENANCE
    table.push(S.MAINTAIN, seat, S.REARRANGING)
    _settle(table)


def _settle(table: StressBoticsState) -> None:
    while (table.pending or table.agenda) and table.referee.settle(table):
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
    number = _mix(_mix(_mix(_mix(_mix(0, seat), bot.secondary), bot.stress), bot.shields), bot.boost)
    number = _mix_all(_mix_all(_mix_all(number, bot.tanks.filled), bot.tanks.held), bot.batteries)
    number = _mix_all(_mix_all(_mix_all(_mix_all(number, bot.hand.cards), bot.program), bot.captives), bot.items)
    for cylindroid in table.cylindroids:
        number = _mix(number, cylindroid.number)
    for other in table.bots:
        number = _mix(_mix(number, other.at), other.markers)
    number = _mix(_mix(_mix(_mix(number, table.marked.bits), table.her_place), len(table.boxes)), table.card)
    number = _mix(_mix(number, table.uses), table.spent)
    number = _mix(_mix(_mix(number, len(table.agenda)), len(bot.usage.lasting)), len(bot.kept))
    if table.pending:
        step = table.asked()
        number = _mix_all(
            _mix(_mix(_mix(_mix(number, step.kind), step.count), step.what), step.drawn.bits), table.legal
        )
    return int(number)


def rough_fingerprint(table: Table, seat: int) -> int:
    """A number for as much as a seat's choice of windows hangs on while none is open."""
    bot = table.bots[seat]
    return int(_mix(_mix(_mix(_mix(_mix(0, seat), bot.secondary), bot.at), table.phase), table.marked.bits))
