"""Writing a position. `odyssey.games.hal.positions` reads one.

`pending` is there only in the middle of a turn or before HAL's last opening turn. At set-up, all the opening turns are
still to come.
"""

from odyssey.games.hal.rules.pieces.cards import crew_ids
from odyssey.games.hal.rules.steps import ACTING, NOBODY, OVER, PLAYING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.under_way import parts_done, under_way
from odyssey.games.hal.rules.view import door_state
from odyssey.games.hal.schema.ids import STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.written import WrittenMember, WrittenPending, WrittenPosition


def position_of(table: Table) -> WrittenPosition:
    rules, ship = table.rules, table.rules.ship
    position: WrittenPosition = {
        "turn": "hal" if table.hals_turn else "crew",
        "monolith": table.monolith,
        "hal": {
            "size": table.hal_size(),
            "shown": rules.hal_ids(table.shown.cards()),
            "hidden": rules.hal_ids(table.hidden.cards()),
            "deck": rules.hal_ids(table.hal_deck[::-1]),
            "discard": rules.hal_ids(table.hal_discard),
            "trash": rules.hal_ids(table.hal_trash()),
        },
        "crew": [_member(table, seat) for seat in rules.crew_seats],
        "crew_cards": {
            "deck": crew_ids(table.crew_deck[::-1]),
            "discard": crew_ids(table.crew_discard),
            "trash": crew_ids(table.crew_trash()),
        },
        "malfunctions": {system_id: table.malfunctions[system] for system, system_id in enumerate(SYSTEM_IDS)},
        "doors": {
            ship.door_ids[door]: door_state(table, door) for door in (table.closed_doors | table.opened_doors).members()
        },
    }
    pending = _pending(table)
    if len(pending) > 1 or table.step not in (PLAYING, ACTING, OVER):
        position["pending"] = pending
    return position


def _member(table: Table, seat: int) -> WrittenMember:
    member: WrittenMember = {
        "character": table.character(seat).id,
        "at": table.rules.ship.space_ids[table.at[seat]],
        "hand": crew_ids(table.hands[seat].cards()),
    }
    if used := table.usages[seat].to_data():
        member["abilities_used"] = used
    return member


def _pending(table: Table) -> WrittenPending:
    pending: WrittenPending = {"step": STEP_IDS[table.step]}
    if table.opening_turns:
        pending["opening_turns"] = table.opening_turns
    if table.done:
        pending["used"] = parts_done(table)
    if table.subject != NOBODY:
        pending["subject"] = table.subject
    if more := under_way(table):
        pending["under_way"] = more
    return pending
