"""What happens between one decision and the next: abilities, hand limits, HAL's hand, and the order of turns."""

from mypy_extensions import i64

from odyssey.core.abilities.ability import ROUND, TURN
from odyssey.core.abilities.usage import UNUSED
from odyssey.games.hal.rules import hals_cards
from odyssey.games.hal.rules.abilities.running import waits_for_abilities
from odyssey.games.hal.rules.effects import refill_hals_hand
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.steps import ACTING, HAL, NOBODY, OVER_LIMIT, PLAYING, SHOWING, SHRINKING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


def carry_on(table: Table) -> None:
    """An action is complete. Settle what it has left unsettled, and go on to the next decision."""
    table.subject = NOBODY
    table.cards_so_far = 0
    if _is_unsettled(table):
        return
    while table.turn_is_spent:
        _begin_next_turn(table)
        if (table.agenda or table.rules.hand_limits_vary) and _is_unsettled(table):
            return
    if table.hals_turn:
        table.wait_for(HAL, PLAYING)
    else:
        table.wait_for(table.monolith, ACTING)


def _is_unsettled(table: Table) -> bool:
    if table.is_over() or _waits_for_hal_to_shrink(table):
        return True
    while table.agenda or table.interrupted is not None:
        if waits_for_abilities(table) or (table.interrupted is not None and hals_cards.resume(table)):
            return True
        if table.is_over():
            return True
    return _waits_for_discards(table) or _waits_for_hal_to_show(table)


def _waits_for_hal_to_shrink(table: Table) -> bool:
    """6.9"""
    is_too_full = table.hal_holds() > table.hal_size()
    if is_too_full:
        table.wait_for(HAL, SHRINKING)
    return is_too_full


def _waits_for_discards(table: Table) -> bool:
    """A hand over its limit is discarded down at once, before HAL refills (2.5, 3.9, 6.10)."""
    seat: i64 = table.first_over_limit()
    if seat != NOBODY:
        table.wait_for(seat, OVER_LIMIT)
    return seat != NOBODY


def _waits_for_hal_to_show(table: Table) -> bool:
    """HAL's hand is always full, with the right number of cards shown (3.1, 5.1)."""
    if table.hals_turn and table.turn_is_spent:
        refill_hals_hand(table)
    shows_too_few = len(table.shown) < table.rules.shown_cards and bool(table.hidden)
    if shows_too_few:
        table.wait_for(HAL, SHOWING)
    return shows_too_few


def _begin_next_turn(table: Table) -> None:
    """HAL's opening turns, and then the monolith's holder and HAL by turns, with the monolith passing on (1.6)."""
    # Turns are counted for simulations. The game itself has no limit on them (8.5).
    if not table.is_setting_up():
        table.turns += 1
    table.turn_is_spent = False
    if not table.hals_turn:
        _pass_the_monolith(table)
    elif table.opening_turns:
        table.opening_turns -= 1
    elif table.extra_hal_turns > 0:
        table.extra_hal_turns -= 1
        table.hal_had_an_extra_turn = True
    else:
        table.hals_turn = table.hal_had_an_extra_turn = False
    seat = HAL if table.hals_turn else table.monolith
    log.turn_began(table, seat)
    if not table.rules.is_usual:
        _renew_abilities(table, seat)
        set_off(table, When.HAL_TURN_BEGINS if table.hals_turn else When.TURN_BEGINS, seat)


def _pass_the_monolith(table: Table) -> None:
    """HAL plays next, unless an ability has made it miss its turn."""
    table.done.clear()
    table.monolith = table.next_to_play()
    table.next_monolith = NOBODY
    table.hal_missed_a_turn = table.extra_hal_turns < 0
    table.hals_turn = not table.hal_missed_a_turn
    if table.hal_missed_a_turn:
        table.extra_hal_turns = 0


def _renew_abilities(table: Table, whose_turn: i64) -> None:
    """A crew member's round runs from the start of one of their turns to the start of the next."""
    for seat in range(1, table.rules.players):
        usage = table.usages[seat]
        if usage is not UNUSED:
            table.set_usage(seat, usage.after_the(ROUND if seat == whose_turn else TURN))
