"""Numbers for seats, steps, parts of a turn and endings. `schema.ids` has their ids, in the same order."""

from typing import Final

HAL: Final = 0
NOBODY: Final = -1

# Steps: the decision that play is waiting for. Each has its file in `phases`.
SHOWING: Final = 0
PLAYING: Final = 1
AIMING_SCAN: Final = 2
AIMING_TARGET: Final = 3
NAMING: Final = 4
SHRINKING: Final = 5
ACTING: Final = 6
SPENDING: Final = 7
TAKING: Final = 8
ANSWERING: Final = 9
BEING_SCANNED: Final = 10
SIFTING: Final = 11
GIVING_MORE: Final = 12
OFFERED: Final = 13
CHOOSING: Final = 14
OVER_LIMIT: Final = 15
OVER: Final = 16


class Part:
    """The parts of a crew turn (6.1, 6.3)."""

    MOVE: Final = 0
    GIVE: Final = 1
    REPAIR: Final = 2
    OPEN: Final = 3
    CANCEL: Final = 4
    RECOVER: Final = 5
    DISCONNECT: Final = 6
    DRAW: Final = 7
    ABILITY: Final = 8


# Endings (8).
NO_ENDING: Final = -1
LIFE_SUPPORT: Final = 0
SYSTEMS: Final = 1
DISCONNECTED: Final = 2
NO_SEQUENCE: Final = 3
ENDING_RULES: Final = ["8.1", "8.1", "8.2", "8.4"]


def winners_of(ending: int, players: int) -> list[int]:
    """The crew win or lose together (1.1)."""
    return list(range(1, players)) if ending == DISCONNECTED else [HAL]
