"""Whose decision a position waits for, and whether the table could look so at that decision."""

from odyssey.games.hal.positions.agenda import take_up_abilities
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import LIP_READ, SCAN, TARGET
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.steps import (
    ACTING,
    HAL,
    NO_ENDING,
    NOBODY,
    OVER,
    OVER_LIMIT,
    PLAYING,
    SHOWING,
    SHRINKING,
    SIFTING,
    SPENDING,
    TAKING,
    Part,
)
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import STEP_IDS
from odyssey.games.hal.schema.position import SIDES, Pending, Position, impossible


def resume(referee: Referee, table: Table, position: Position) -> None:
    table.hals_turn = position.turn is None or SIDES[position.turn] == "hal"
    if table.ending != NO_ENDING:
        table.wait_for(NOBODY, OVER)
    elif position.pending is not None:
        _resume_turn(referee, table, position.pending)
    elif not table.hals_turn:
        table.wait_for(table.monolith, ACTING)
    elif position.turn is None:
        is_choosing = not table.shown and len(table.hidden) == table.hal_size()
        table.opening_turns = table.rules.opening_turns - (not is_choosing)
        table.wait_for(HAL, SHOWING if is_choosing else PLAYING)
        table.turn_is_spent = is_choosing


def _resume_turn(referee: Referee, table: Table, pending: Pending) -> None:
    phase = referee.phases[pending.step]
    step = STEP_IDS[pending.step]
    is_usual = table.rules.is_usual
    could_be_an_effect = not is_usual and phase.step in (SIFTING, TAKING)
    if phase.side is (Side.CREW_TURN if table.hals_turn else Side.HALS_TURN) and not could_be_an_effect:
        side = "HAL's" if table.hals_turn else "a crew member's"
        raise impossible("pending.step", f"{step} does not happen in {side} turn")
    most_opening_turns = table.rules.opening_turns - (is_usual and phase.step != SHOWING) if table.hals_turn else 0
    if pending.opening_turns > most_opening_turns:
        raise impossible("pending.opening_turns", f"at most {most_opening_turns} can be left here")
    table.opening_turns = pending.opening_turns
    for part in pending.used:
        table.done[part] += 1
    if is_usual and not _could_have_used(table, phase):
        raise impossible("pending.used", f"that cannot lead to the step {step}")
    if not phase.has_subject and pending.subject is not None:
        raise impossible("pending.subject", f"the step {step} has none")
    if phase.has_subject:
        if pending.subject is None or not 1 <= pending.subject < table.players:
            raise impossible("pending.subject", f"it must be a crew seat, 1 to {table.players - 1}")
        table.subject = pending.subject
    table.step = phase.step
    take_up_abilities(table, pending.under_way)
    table.decider = pending.under_way.get("decider", table.monolith) if could_be_an_effect else phase.decider(table)
    # Abilities can move cards about after a decision has come up, so the cards prove nothing.
    fits = phase.fits(table) or not (is_usual or phase.step == SPENDING)
    if table.decider == NOBODY or not fits or not referee.legal(table, table.decider):
        raise impossible("pending.step", f"{step} cannot happen with the cards and the crew where they are")


def _could_have_used(table: Table, phase: Phase) -> bool:
    if table.hals_turn:
        return not table.done
    if table.done[Part.DRAW] and phase.step not in (SIFTING, OVER_LIMIT):
        return False
    return not phase.follows() or any(table.done[part] for part in phase.follows())


def check_hands(table: Table) -> None:
    for seat in range(1, table.players):
        if len(table.hands[seat]) > _most_cards(table, seat):
            cause = f"{len(table.hands[seat])} cards is over the hand limit of {table.hand_limit(seat)}"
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
    if table.done[Part.DRAW]:
        return table.hand_limit(seat) + (table.draw_count(seat, table.at[seat]) if seat == table.monolith else 0)
    if table.step == TAKING and seat == table.monolith:
        return table.hand_limit(seat) - 1
    return table.hand_limit(seat) + (table.step == OVER_LIMIT)


def _can_run_dry(table: Table) -> bool:
    """Whether so much of HAL's deck can leave play that a refill finds nothing to draw (3.6)."""
    always_return = sum(card in (SCAN, TARGET, LIP_READ) for card in table.rules.hal_cards)
    return always_return < table.hal_size()
