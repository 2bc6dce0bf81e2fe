"""What a viewer sees now. Cards, spaces, doors and systems are ids; a list that the viewer may not see is null.

    seat            the viewer's, or null
    turn            "hal" or "crew"
    monolith        the crew seat whose turn it is, or is next
    opening_turns   the turns that HAL takes after this one before the crew's first
    step            {kind, seats, subject, rule, text}: what play waits for (`table.STEP_IDS`), who decides, the seat
                    being scanned, targeted or asked (or null), and all that in a sentence
    used            what the crew member has used this turn (`table.USED_IDS`)
    silenced        whether Lip Read stops the crew from talking and giving
    hand_limit      the crew's, now
    disconnects     how many have been made
    hal             {size, shown, hidden, hidden_count, deck, deck_count, discard, discard_count, trash}
    crew            from seat 1: [{seat, character, name, at, speed, draws ({space: cards}), hand, hand_count}]
    crew_cards      {deck, deck_count, discard, discard_count, trash}; `discard` shows to whoever is recovering
    systems         {id: {malfunctions, threshold, terminated}}
    doors           {id: "open", "closed" or "opened" (open for good)}
    result          null, or {winners, scores, reason, text}

Once the game is over, everyone sees every list. Decks are top first, HAL's shown cards are in the order in which they
were shown, and the rest are sorted, so that their order tells nothing.
"""

from odyssey.core.events import ALL_SEEING
from odyssey.core.json_types import Json
from odyssey.games.hal.rules.cards import SYSTEM_IDS, crew_ids, hal_ids, members
from odyssey.games.hal.rules.ship import DOOR_IDS, SPACE_IDS
from odyssey.games.hal.rules.table import HAL, NOBODY, OVER, STEP_IDS, TAKING, USED_IDS, Table
from odyssey.games.hal.rules.wording import deciders, result_of, step_rule, step_text


def view_of(table: Table, viewer: int) -> Json:
    is_over = table.step == OVER
    sees_all = is_over or viewer == ALL_SEEING
    sees_discards = sees_all or (table.step == TAKING and viewer == table.decider)
    return {
        "seat": viewer if viewer >= 0 else None,
        "turn": "hal" if table.hals_turn else "crew",
        "monolith": table.monolith,
        "opening_turns": table.opening_turns,
        "step": {
            "kind": STEP_IDS[table.step],
            "seats": deciders(table),
            "subject": None if table.subject == NOBODY else table.subject,
            "rule": step_rule(table),
            "text": step_text(table),
        },
        "used": [USED_IDS[part] for part in members(table.used)],
        "silenced": table.is_lip_reading() and not is_over,
        "hand_limit": table.hand_limit(),
        "disconnects": table.disconnects,
        "hal": {
            "size": table.hal_size(),
            "shown": hal_ids(table.shown.cards()),
            "hidden": hal_ids(sorted(table.hidden.cards())) if sees_all or viewer == HAL else None,
            "hidden_count": len(table.hidden),
            "deck": hal_ids(table.hal_deck[::-1]) if sees_all else None,
            "deck_count": len(table.hal_deck),
            "discard": hal_ids(sorted(table.hal_discard)) if sees_all else None,
            "discard_count": len(table.hal_discard),
            "trash": hal_ids(table.hal_trash()),
        },
        "crew": [_crew_member(table, seat, sees_all or viewer == seat) for seat in range(1, table.players)],
        "crew_cards": {
            "deck": crew_ids(table.crew_deck[::-1]) if sees_all else None,
            "deck_count": len(table.crew_deck),
            "discard": crew_ids(sorted(table.crew_discard)) if sees_discards else None,
            "discard_count": len(table.crew_discard),
            "trash": crew_ids(table.crew_trash()),
        },
        "systems": {system_id: _system(table, system) for system, system_id in enumerate(SYSTEM_IDS)},
        "doors": {door_id: table.door_state(door) for door, door_id in enumerate(DOOR_IDS)},
        "result": result_of(table.ending, table.players).to_json() if is_over else None,
    }


def _crew_member(table: Table, seat: int, sees_hand: bool) -> Json:
    return {
        "seat": seat,
        "character": table.character(seat).id,
        "name": table.character(seat).name,
        "at": SPACE_IDS[table.at[seat]],
        "speed": table.speed(seat),
        "draws": {space_id: table.draw_count(seat, space) for space, space_id in enumerate(SPACE_IDS)},
        "hand": crew_ids(sorted(table.hands[seat].cards())) if sees_hand else None,
        "hand_count": len(table.hands[seat]),
    }


def _system(table: Table, system: int) -> Json:
    return {
        "malfunctions": table.malfunctions[system],
        "threshold": table.rules.thresholds[system],
        "terminated": table.is_terminated(system),
    }
