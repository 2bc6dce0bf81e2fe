"""Writing a position. `odyssey.games.hal.positions` reads one.

`pending` is there only in the middle of a turn or before HAL's last opening turn. It has `step` (as in the view), and
where they apply `opening_turns`, `used` and `subject`. At set-up, all the opening turns are still to come.
"""

from odyssey.core.json_types import Json
from odyssey.games.hal.rules.cards import SYSTEM_IDS, crew_ids, hal_ids, members
from odyssey.games.hal.rules.ship import DOOR_IDS, SPACE_IDS
from odyssey.games.hal.rules.table import ACTING, NOBODY, OVER, PLAYING, STEP_IDS, USED_IDS, Table


def position_of(table: Table) -> Json:
    position: Json = {
        "turn": "hal" if table.hals_turn else "crew",
        "monolith": table.monolith,
        "hal": {
            "size": table.hal_size(),
            "shown": hal_ids(table.shown.cards()),
            "hidden": hal_ids(table.hidden.cards()),
            "deck": hal_ids(table.hal_deck[::-1]),
            "discard": hal_ids(table.hal_discard),
            "trash": hal_ids(table.hal_trash()),
        },
        "crew": [
            {
                "character": table.character(seat).id,
                "at": SPACE_IDS[table.at[seat]],
                "hand": crew_ids(table.hands[seat].cards()),
            }
            for seat in range(1, table.players)
        ],
        "crew_cards": {
            "deck": crew_ids(table.crew_deck[::-1]),
            "discard": crew_ids(table.crew_discard),
            "trash": crew_ids(table.crew_trash()),
        },
        "malfunctions": {system_id: table.malfunctions[system] for system, system_id in enumerate(SYSTEM_IDS)},
        "doors": {DOOR_IDS[door]: table.door_state(door) for door in members(table.closed_doors | table.opened_doors)},
    }
    pending: Json = {"step": STEP_IDS[table.step]}
    if table.opening_turns:
        pending["opening_turns"] = table.opening_turns
    if table.used:
        pending["used"] = [USED_IDS[part] for part in members(table.used)]
    if table.subject != NOBODY:
        pending["subject"] = table.subject
    if len(pending) > 1 or table.step not in (PLAYING, ACTING, OVER):
        position["pending"] = pending
    return position
