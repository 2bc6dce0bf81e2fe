"""What a seat may do now, in rising order. `refusals` holds the same rules from the other side."""

from typing import Final

from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import aimed_at
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    CREW_CARD_KINDS,
    LIP_READ,
    OPEN_CARD,
    RECOVER_CARD,
    has,
    kinds_in,
    run_starts,
)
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


def _offer(legal: list[int], action: int, objects: int) -> None:
    """Add a verb's action for each card, space or door in a set."""
    while objects:
        if objects & 1:
            legal.append(action)
        objects >>= 1
        action += 1


def legal_actions(table: Table, seat: int) -> list[int]:
    legal: list[int] = []
    if not table.is_deciding(seat):
        return legal
    step = table.step
    if step == ACTING:
        offer_turn(legal, table, seat, kinds_in(table.hands[seat]))
    elif step == PLAYING:
        _offer(legal, actions.PLAY_SHOWN, playable(table.shown))
        _offer(legal, actions.PLAY_HIDDEN, playable(table.hidden))
        if not legal:
            legal.append(actions.PASS)
    elif step == SHOWING:
        _offer(legal, actions.SHOW, kinds_in(table.hidden))
    elif step in (AIMING_SCAN, AIMING_TARGET):
        for crew in range(1, table.players):
            legal.append(aimed_at(actions.PICK, crew))
    elif step == NAMING:
        _offer(legal, actions.NAME, EVERY_CREW_CARD)
    elif step == SHRINKING:
        _offer(legal, actions.DISCARD_SHOWN, kinds_in(table.shown))
        _offer(legal, actions.DISCARD_HIDDEN, kinds_in(table.hidden))
    elif step == SPENDING:
        _offer(legal, actions.SPEND, kinds_in(table.hands[seat]) & table.repair_cards(seat, SYSTEM_AT[table.at[seat]]))
        if table.used & USED_REPAIR:
            legal.append(actions.DONE)
    elif step == TAKING:
        _offer(legal, actions.TAKE, kinds_in(table.crew_discard))
    elif step == ANSWERING:
        legal.append(actions.DECLINE)
        _offer(legal, aimed_at(actions.GIVE, table.monolith), kinds_in(table.hands[seat]))
    else:
        _offer(legal, actions.DISCARD, kinds_in(table.hands[seat]))
    return legal


def playable(cards: list[int]) -> int:
    """5.6"""
    return kinds_in(cards) & ~(1 << LIP_READ)


def destinations(table: Table, seat: int) -> int:
    """The set of spaces that the seat can move to (6.2, 2.3)."""
    speed = table.speed(seat)
    spaces = 0
    for route in table.rules.routes[table.at[seat]]:
        if route.length > speed:
            break
        if not route.doors & table.closed_doors:
            spaces |= 1 << route.destination
    if has(spaces, POD) and table.is_pod_taken():
        spaces &= ~(1 << POD)
    return spaces


def offer_turn(legal: list[int], table: Table, seat: int, held: int) -> None:
    """Add what is left of a crew turn (6) for a seat that holds this set of cards."""
    space = table.at[seat]
    used = table.used
    if not used:
        _offer(legal, actions.MOVE, destinations(table, seat))
    if not used & USED_REPAIR and table.needs_repair(space) and held & table.repair_cards(seat, SYSTEM_AT[space]):
        legal.append(actions.REPAIR)
    if space == POD:
        legal.append(actions.END)
        return
    if has(held, OPEN_CARD) and not used & USED_OPEN:
        _offer(legal, actions.OPEN, table.rules.doors_beside[space] & table.closed_doors)
    if has(held, CANCEL_CARD) and not used & USED_CANCEL and table.may_cancel_at(seat, space):
        _offer(legal, actions.CANCEL, kinds_in(table.shown))
    if has(held, RECOVER_CARD) and not used & USED_RECOVER and is_phone(space):
        legal.append(actions.RECOVER)
    if space == CORE and not used & USED_DISCONNECT:
        _offer(legal, actions.DISCONNECT, run_starts(held))
    if table.draw_count(seat, space):
        legal.append(actions.DRAW)
    legal.append(actions.END)
    if not used & USED_GIVE:
        for teammate in range(1, table.players):
            if table.at[teammate] == space and teammate != seat and not table.is_lip_reading():
                if table.character(seat).may_ask:
                    legal.append(aimed_at(actions.ASK, teammate))
                _offer(legal, aimed_at(actions.GIVE, teammate), held)
