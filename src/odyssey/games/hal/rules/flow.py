"""What happens between one decision and the next: hand limits, HAL's hand, and the order of turns."""

from mypy_extensions import i64

from odyssey.games.hal.rules.effects import refill_hals_hand
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.steps import ACTING, HAL, NOBODY, OVER, OVER_LIMIT, PLAYING, SHOWING, SHRINKING
from odyssey.games.hal.rules.table import Table


def carry_on(table: Table) -> None:
    """An action is complete. Settle what it has left unsettled, and go on to the next decision."""
    if table.step == OVER:
        return
    table.subject = NOBODY
    table.cards_so_far = 0
    if _waits_for_discards(table) or _waits_for_hals_hand(table):
        return
    if table.turn_is_spent:
        _begin_next_turn(table)
    if table.hals_turn:
        table.wait_for(HAL, PLAYING)
    else:
        table.wait_for(table.monolith, ACTING)


def _waits_for_discards(table: Table) -> bool:
    """A hand over its limit is discarded down at once, before HAL refills (2.5, 3.9, 6.10)."""
    seat: i64 = table.first_over_limit()
    if seat != NOBODY:
        table.wait_for(seat, OVER_LIMIT)
    return seat != NOBODY


def _waits_for_hals_hand(table: Table) -> bool:
    """HAL's hand is always full, with the right number of cards shown (3.1, 5.1, 6.9)."""
    if table.hals_turn and table.turn_is_spent:
        refill_hals_hand(table)
    if table.hal_holds() > table.hal_size():
        table.wait_for(HAL, SHRINKING)
    elif len(table.shown) < table.rules.shown_cards and table.hidden:
        table.wait_for(HAL, SHOWING)
    else:
        return False
    return True


def _begin_next_turn(table: Table) -> None:
    """HAL's opening turns, and then the monolith's holder and HAL by turns, with the monolith passing on (1.6)."""
    if not table.is_setting_up():
        table.turns += 1
    table.turn_is_spent = False
    if not table.hals_turn:
        table.done.clear()
        table.monolith = table.monolith + 1 if table.monolith + 1 < table.rules.players else 1
        table.hals_turn = True
    elif table.opening_turns:
        table.opening_turns -= 1
    else:
        table.hals_turn = False
    log.turn_began(table, HAL if table.hals_turn else table.monolith)
