"""Action numbers and their permanent names.

Each verb is the number of its first action, so `SHOW + card` is an action, `verb_of` it is SHOW, and `object_of` it
is the card. The actions that name a seat come last, one block a seat, so that smaller crews just have fewer.
"""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.cards import CREW_CARD_IDS, HAL_CARD_IDS, LOGIC_COUNT
from odyssey.games.hal.rules.ship import DOOR_IDS, SPACE_IDS

MOST_CREW: Final = 4

SHOW: Final = 0
PLAY_SHOWN: Final = SHOW + 14
PLAY_HIDDEN: Final = PLAY_SHOWN + 14
PASS: Final = PLAY_HIDDEN + 14
NAME: Final = PASS + 1
DISCARD_SHOWN: Final = NAME + 20
DISCARD_HIDDEN: Final = DISCARD_SHOWN + 14
MOVE: Final = DISCARD_HIDDEN + 14
REPAIR: Final = MOVE + 8
OPEN: Final = REPAIR + 1
CANCEL: Final = OPEN + 7
RECOVER: Final = CANCEL + 14
DISCONNECT: Final = RECOVER + 1
DRAW: Final = DISCONNECT + 12
END: Final = DRAW + 1
SPEND: Final = END + 1
DONE: Final = SPEND + 20
TAKE: Final = DONE + 1
DISCARD: Final = TAKE + 20
DECLINE: Final = DISCARD + 20
PICK: Final = DECLINE + 1
ASK: Final = PICK + 1
GIVE: Final = ASK + 1
SEAT_BLOCK: Final = 22

_NO_OBJECT: Final = [""]
_VERBS: Final = [
    (SHOW, "show", HAL_CARD_IDS),
    (PLAY_SHOWN, "play shown", HAL_CARD_IDS),
    (PLAY_HIDDEN, "play hidden", HAL_CARD_IDS),
    (PASS, "pass", _NO_OBJECT),
    (NAME, "name", CREW_CARD_IDS),
    (DISCARD_SHOWN, "discard shown", HAL_CARD_IDS),
    (DISCARD_HIDDEN, "discard hidden", HAL_CARD_IDS),
    (MOVE, "move", SPACE_IDS),
    (REPAIR, "repair", _NO_OBJECT),
    (OPEN, "open", DOOR_IDS),
    (CANCEL, "cancel", HAL_CARD_IDS),
    (RECOVER, "recover", _NO_OBJECT),
    (DISCONNECT, "disconnect", [str(number) for number in range(1, LOGIC_COUNT + 1)]),
    (DRAW, "draw", _NO_OBJECT),
    (END, "end", _NO_OBJECT),
    (SPEND, "spend", CREW_CARD_IDS),
    (DONE, "done", _NO_OBJECT),
    (TAKE, "take", CREW_CARD_IDS),
    (DISCARD, "discard", CREW_CARD_IDS),
    (DECLINE, "decline", _NO_OBJECT),
]


def _list_actions() -> list[tuple[int, int, str]]:
    """Every action's verb, object and name, by number."""
    blocks = list(_VERBS)
    for seat in range(1, MOST_CREW + 1):
        blocks.append((PICK, f"pick {seat}", _NO_OBJECT))
        blocks.append((ASK, f"ask {seat}", _NO_OBJECT))
        blocks.append((GIVE, f"give {seat}", CREW_CARD_IDS))
    return [
        (verb, number, f"{words} {thing}".strip())
        for verb, words, things in blocks
        for number, thing in enumerate(things)
    ]


_ACTIONS: Final = _list_actions()
_VERB_OF: Final = bytes([action[0] for action in _ACTIONS])
_OBJECT_OF: Final = bytes([action[1] for action in _ACTIONS])
ACTION_NAMES: Final = [action[2] for action in _ACTIONS]


def action_count(players: i64) -> i64:
    return PICK + (players - 1) * SEAT_BLOCK


def verb_of(action: i64) -> i64:
    return _VERB_OF[action]


def object_of(action: i64) -> i64:
    """The card, space or door that an action names; for DISCONNECT, the run's lowest card."""
    return _OBJECT_OF[action]


def aimed_at(verb: i64, seat: i64) -> i64:
    """PICK, ASK or GIVE for a crew seat. Add the card to a GIVE."""
    return verb + (seat - 1) * SEAT_BLOCK


def seat_of(action: i64) -> i64:
    """The seat that a PICK, ASK or GIVE names."""
    return (action - PICK) // SEAT_BLOCK + 1


def is_hals(verb: i64) -> bool:
    return verb < MOVE or verb == PICK
