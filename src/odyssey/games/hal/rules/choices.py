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
from odyssey.games.hal.rules.packed import HeldCards, lowest
from odyssey.games.hal.rules.ship import CORE, POD, SYSTEM_AT, is_phone
from odyssey.games.hal.rules.table import (
    ACTING,
    AIMING_SCAN,
    AIMING_TARGET,
    ANSWERING,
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


def legal_actions(table: Table, seat: i64) -> list[int]:
    if not table.is_deciding(seat):
        return []
    step = table.step
    if step == ACTING:
        held = table.hands[seat].kinds
        legal = offer(table, actions.MOVE, own_actions(table, seat, held))
        teammates = table.crew_at(table.at[seat]) & ~(1 << seat)
        if teammates and not table.used & USED_GIVE and not table.is_lip_reading():
            _add_trades(legal, table, seat, held, teammates)
        return legal
    if step == PLAYING:
        cards = playable(table.shown) | playable(table.hidden) << HAL_CARD_KINDS
        return offer(table, actions.PLAY_SHOWN, cards) if cards else [actions.PASS]
    if step == SHOWING:
        return offer(table, actions.SHOW, table.hidden.kinds)
    if step in (AIMING_SCAN, AIMING_TARGET):
        return table.rules.picks.copy()
    if step == NAMING:
        return offer(table, actions.NAME, EVERY_CREW_CARD)
    if step == SHRINKING:
        return offer(table, actions.DISCARD_SHOWN, table.shown.kinds | table.hidden.kinds << HAL_CARD_KINDS)
    if step == TAKING:
        return offer(table, actions.TAKE, kinds_in(table.crew_discard))
    held = table.hands[seat].kinds
    if step == SPENDING:
        spends = listed(actions.SPEND, held & table.repair_cards(seat, SYSTEM_AT[table.at[seat]]))
        return [*spends, actions.DONE] if table.used & USED_REPAIR else spends
    if step == ANSWERING:
        return [actions.DECLINE, *listed(aimed_at(actions.GIVE, table.monolith), held)]
    return offer(table, actions.DISCARD, held) if seat == table.decider else listed(actions.DISCARD, held)


def playable(cards: HeldCards) -> i64:
    """5.6"""
    return cards.kinds & ~(1 << LIP_READ)


def destinations(table: Table, seat: i64) -> i64:
    """The set of spaces that the seat can move to (6.2, 2.3)."""
    spaces = table.reach(seat)
    if has(spaces, POD) and table.is_pod_taken():
        spaces &= ~(1 << POD)
    return spaces


def _in_turn(verb: i64, objects: i64) -> i64:
    return objects << verb - actions.MOVE


def own_actions(table: Table, seat: i64, held: i64) -> i64:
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
    # A product in place of an `if` spares the processor guessing at a random hand.
    may_open = has(held, OPEN_CARD) & (used & USED_OPEN == 0)
    may_cancel = has(held, CANCEL_CARD) & (used & USED_CANCEL == 0) & table.may_cancel_at(seat, space)
    may_recover = has(held, RECOVER_CARD) & (used & USED_RECOVER == 0) & is_phone(space)
    may_disconnect = (space == CORE) & (used & USED_DISCONNECT == 0)
    offered |= _in_turn(actions.OPEN, table.rules.doors_beside[space] & table.closed_doors) * may_open
    offered |= _in_turn(actions.CANCEL, table.shown.kinds) * may_cancel
    offered |= _in_turn(actions.RECOVER, may_recover)
    offered |= _in_turn(actions.DISCONNECT, run_starts(held)) * may_disconnect
    return offered | _in_turn(actions.DRAW, table.draw_count(seat, space) > 0)


def _add_trades(legal: list[int], table: Table, seat: i64, held: i64, teammates: i64) -> None:
    """Give (6.4, 4.2), and Kaminsky's asking (7.3), with a set of seats."""
    trades = i64(table.character(seat).may_ask) | held << actions.GIVE - actions.ASK
    while teammates:
        legal.extend(listed(aimed_at(actions.ASK, lowest(teammates)), trades))
        teammates &= teammates - 1
