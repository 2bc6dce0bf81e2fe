"""Whose decision a position waits for, and whether the table could look so at that decision."""

from odyssey.games.hal.positions.schema import SIDES, Pending, Position, impossible
from odyssey.games.hal.rules import flow
from odyssey.games.hal.rules.cards import LIP_READ, SCAN, TARGET, kinds_in
from odyssey.games.hal.rules.choices import legal_actions
from odyssey.games.hal.rules.ship import NO_SYSTEM, POD, SYSTEM_AT, is_phone
from odyssey.games.hal.rules.table import (
    ACTING,
    AIMING_SCAN,
    AIMING_TARGET,
    ANSWERING,
    BEING_SCANNED,
    HAL,
    NAMING,
    NO_ENDING,
    NOBODY,
    OVER,
    OVER_LIMIT,
    PLAYING,
    SHOWING,
    SHRINKING,
    SIFTING,
    SPENDING,
    STEP_IDS,
    TAKING,
    USED_CANCEL,
    USED_DISCONNECT,
    USED_DRAW,
    USED_GIVE,
    USED_RECOVER,
    Table,
)

_IN_HALS_TURN = (SHOWING, PLAYING, AIMING_SCAN, AIMING_TARGET, NAMING, BEING_SCANNED, OVER_LIMIT)
_IN_A_CREW_TURN = (SHOWING, SHRINKING, ACTING, SPENDING, TAKING, ANSWERING, SIFTING, OVER_LIMIT)
_WITH_A_SUBJECT = (NAMING, BEING_SCANNED, ANSWERING)
_FOLLOWS = {
    SHOWING: USED_CANCEL | USED_DISCONNECT,
    SHRINKING: USED_DISCONNECT,
    TAKING: USED_RECOVER,
    ANSWERING: USED_GIVE,
    SIFTING: USED_DRAW,
    OVER_LIMIT: USED_GIVE | USED_DRAW,
}
"""For a step in a crew turn, the parts of the turn that can lead to it."""


def resume(table: Table, position: Position) -> None:
    table.hals_turn = position.turn is None or SIDES[position.turn] == "hal"
    if table.ending != NO_ENDING:
        table.wait_for(NOBODY, OVER)
    elif position.pending is not None:
        _resume_turn(table, position.pending)
    elif not table.hals_turn:
        table.wait_for(table.monolith, ACTING)
    elif position.turn is None:
        is_choosing = not table.shown and len(table.hidden) == table.hal_size()
        table.opening_turns = table.rules.opening_turns - (not is_choosing)
        table.wait_for(HAL, SHOWING if is_choosing else PLAYING)


def _resume_turn(table: Table, pending: Pending) -> None:
    step = pending.step
    if step not in (_IN_HALS_TURN if table.hals_turn else _IN_A_CREW_TURN):
        side = "HAL's" if table.hals_turn else "a crew member's"
        raise impossible("pending.step", f"{STEP_IDS[step]} does not happen in {side} turn")
    most_opening_turns = table.rules.opening_turns - (step != SHOWING) if table.hals_turn else 0
    if pending.opening_turns > most_opening_turns:
        raise impossible("pending.opening_turns", f"at most {most_opening_turns} can be left here")
    table.opening_turns = pending.opening_turns
    table.used = kinds_in(pending.used)
    if not _could_have_used(table, step):
        raise impossible("pending.used", f"that cannot lead to the step {STEP_IDS[step]}")
    if step not in _WITH_A_SUBJECT and pending.subject is not None:
        raise impossible("pending.subject", f"the step {STEP_IDS[step]} has none")
    if step in _WITH_A_SUBJECT:
        if pending.subject is None or not 1 <= pending.subject < table.players:
            raise impossible("pending.subject", f"it must be a crew seat, 1 to {table.players - 1}")
        table.subject = pending.subject
    table.wait_for(_decider(table, step), step)
    if table.decider == NOBODY or not _fits_the_table(table) or not legal_actions(table, table.decider):
        raise impossible("pending.step", f"{STEP_IDS[step]} cannot happen with the cards and the crew where they are")


def _could_have_used(table: Table, step: int) -> bool:
    if table.hals_turn:
        return not table.used
    if table.used & USED_DRAW and step not in (SIFTING, OVER_LIMIT):
        return False
    return step not in _FOLLOWS or table.used & _FOLLOWS[step] != 0


def _decider(table: Table, step: int) -> int:
    if step <= SHRINKING:
        return HAL
    if step == OVER_LIMIT:
        return flow.first_over_limit(table)
    return table.subject if step in _WITH_A_SUBJECT else table.monolith


def _fits_the_table(table: Table) -> bool:
    step = table.step
    holder = table.monolith
    space = table.at[holder]
    if step == SHOWING:
        return len(table.shown) < table.rules.shown_cards
    if step in (AIMING_SCAN, BEING_SCANNED):
        return SCAN in table.hal_discard
    if step in (AIMING_TARGET, NAMING):
        return TARGET in table.hal_discard
    if step == SHRINKING:
        return table.disconnects > 0
    if step == SPENDING:
        return SYSTEM_AT[space] != NO_SYSTEM
    if step == TAKING:
        return is_phone(space)
    if step == ANSWERING:
        are_together = table.subject != holder and table.at[table.subject] == space
        return are_together and table.character(holder).may_ask and not table.is_lip_reading()
    if step == SIFTING:
        return space != POD and table.character(holder).extra_draw > 0
    return True


def check_hands(table: Table) -> None:
    for seat in range(1, table.players):
        if len(table.hands[seat]) > _most_cards(table, seat):
            cause = f"{len(table.hands[seat])} cards is over the hand limit of {table.hand_limit()}"
            raise impossible(f"crew[{seat - 1}].hand", cause)
    shown = len(table.shown)
    to_show = table.rules.shown_cards
    card_is_out = table.hals_turn and table.step not in (SHOWING, PLAYING)
    fewest_shown = 0 if table.is_setting_up() else to_show - (card_is_out or table.step in (SHOWING, OVER))
    if shown > to_show or (shown < fewest_shown and (table.hidden or not _can_run_dry(table))):
        raise impossible("hal.shown", f"HAL shows exactly {to_show} cards, not {shown} (rule 3.1)")
    held = shown + len(table.hidden)
    # The game ends before HAL refills or discards, so a finished hand may be one card off.
    fewest = table.hal_size() - (card_is_out or table.step == OVER) + (table.step == SHRINKING)
    most = table.hal_size() + 1 if table.step == OVER else fewest
    may_be_short = _can_run_dry(table) and not table.hal_deck and table.step != SHRINKING
    if held > most or (held < fewest and not may_be_short):
        cause = f"with hal.shown it must make a hand of {min(most, max(fewest, table.hal_size()))}, not {held}"
        raise impossible("hal.hidden", f"{cause} (rule 3.1)")


def _most_cards(table: Table, seat: int) -> int:
    """The most that a seat can be holding at this step."""
    if table.step == OVER or (table.step == OVER_LIMIT and table.hals_turn):
        return table.rules.hand_limit
    if table.used & USED_DRAW:
        return table.hand_limit() + (table.draw_count(seat, table.at[seat]) if seat == table.monolith else 0)
    if table.step == TAKING and seat == table.monolith:
        return table.hand_limit() - 1
    return table.hand_limit() + (table.step == OVER_LIMIT)


def _can_run_dry(table: Table) -> bool:
    """Whether so much of HAL's deck can leave play that a refill finds nothing to draw (3.6)."""
    always_return = sum(card in (SCAN, TARGET, LIP_READ) for card in table.rules.hal_cards)
    return always_return < table.hal_size()
