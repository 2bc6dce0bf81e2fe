"""What a seat may do now, in rising order. `refusals` holds the same rules from the other side.

A verb's actions are numbered in the order of its cards, spaces or doors. So a set of those, shifted to the verb's
place, is a set of actions, and a decision is worked out in one machine word before any list is made.
"""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import aimed_at
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    CREW_CARD_KINDS,
    HAL_CARD_KINDS,
    LIP_READ,
    OPEN_CARD,
    RECOVER_CARD,
    REPAIR_CARDS,
    has,
    kinds_in,
    run_starts,
)
from odyssey.games.hal.rules.offers import listed, offer
from odyssey.games.hal.rules.ship import CORE, POD, SYSTEM_AT, is_phone
from odyssey.games.hal.rules.table import (
    ACTING,
    AIMING_SCAN,
    AIMING_TARGET,
    ANSWERING,
    HAL,
    NAMING,
    PLAYING,
    SHOWING,
    SHRINKING,
    SPENDING,
    TAKING,
    USED_CANCEL,
    USED_DISCONNECT,
    USED_GIVE,
    USED_OPEN,
    USED_RECOVER,
    USED_REPAIR,
    Table,
)

EVERY_CREW_CARD: Final = (1 << CREW_CARD_KINDS) - 1


def legal_actions(table: Table, seat: int) -> list[int]:
    if not table.is_deciding(seat):
        return []
    step = table.step
    if step == ACTING:
        held = kinds_in(table.hands[seat])
        legal = offer(table, actions.MOVE, own_actions(table, seat, held))
        if not table.used & USED_GIVE:
            _add_trades(legal, table, seat, held)
        return legal
    if step == PLAYING:
        cards = playable(table.shown) | playable(table.hidden) << HAL_CARD_KINDS
        return offer(table, actions.PLAY_SHOWN, cards) if cards else [actions.PASS]
    if step == SHOWING:
        return offer(table, actions.SHOW, kinds_in(table.hidden))
    if step in (AIMING_SCAN, AIMING_TARGET):
        return table.rules.picks.copy()
    if step == NAMING:
        return offer(table, actions.NAME, EVERY_CREW_CARD)
    if step == SHRINKING:
        return offer(table, actions.DISCARD_SHOWN, kinds_in(table.shown) | kinds_in(table.hidden) << HAL_CARD_KINDS)
    if step == TAKING:
        return offer(table, actions.TAKE, kinds_in(table.crew_discard))
    held = kinds_in(table.hands[seat])
    if step == SPENDING:
        spends = listed(actions.SPEND, held & table.repair_cards(seat, SYSTEM_AT[table.at[seat]]))
        return [*spends, actions.DONE] if table.used & USED_REPAIR else spends
    if step == ANSWERING:
        return [actions.DECLINE, *listed(aimed_at(actions.GIVE, table.monolith), held)]
    return offer(table, actions.DISCARD, held) if seat == table.decider else listed(actions.DISCARD, held)


def playable(cards: list[int]) -> i64:
    """5.6"""
    return kinds_in(cards) & ~(1 << LIP_READ)


def destinations(table: Table, seat: int) -> int:
    """The set of spaces that the seat can move to (6.2, 2.3)."""
    spaces = table.reach(seat)
    if has(spaces, POD) and table.is_pod_taken():
        spaces &= ~(1 << POD)
    return spaces


def _in_turn(verb: i64, objects: i64) -> i64:
    return objects << verb - actions.MOVE


def own_actions(table: Table, seat: int, held: int) -> i64:
    """What is left of a crew turn (6), trades apart, to a seat that holds this set of cards. Counted from MOVE."""
    space = table.at[seat]
    used = table.used
    offered = _in_turn(actions.END, 1)
    if not used:
        offered |= _in_turn(actions.MOVE, destinations(table, seat))
    if held & REPAIR_CARDS and not used & USED_REPAIR and table.needs_repair(space):
        offered |= _in_turn(actions.REPAIR, held & table.repair_cards(seat, SYSTEM_AT[space]) != 0)
    if space == POD:
        return offered
    if has(held, OPEN_CARD) and not used & USED_OPEN:
        offered |= _in_turn(actions.OPEN, table.rules.doors_beside[space] & table.closed_doors)
    if has(held, CANCEL_CARD) and not used & USED_CANCEL and table.may_cancel_at(seat, space):
        offered |= _in_turn(actions.CANCEL, kinds_in(table.shown))
    if has(held, RECOVER_CARD) and not used & USED_RECOVER and is_phone(space):
        offered |= _in_turn(actions.RECOVER, 1)
    if space == CORE and not used & USED_DISCONNECT:
        offered |= _in_turn(actions.DISCONNECT, run_starts(held))
    if table.draw_count(seat, space):
        offered |= _in_turn(actions.DRAW, 1)
    return offered


def _add_trades(legal: list[int], table: Table, seat: int, held: int) -> None:
    """Give (6.4, 4.2), and Kaminsky's asking (7.3)."""
    space = table.at[seat]
    for teammate, teammates_space in enumerate(table.at):
        if teammates_space == space and teammate not in (HAL, seat) and not table.is_lip_reading():
            if table.character(seat).may_ask:
                legal.append(aimed_at(actions.ASK, teammate))
            legal += listed(aimed_at(actions.GIVE, teammate), held)
