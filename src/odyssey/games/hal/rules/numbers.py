"""The numbers that an ability can change. `Table.number` reads them, and `schema.vocabulary` has their ids."""

from typing import Final


class Number:
    # How often each of these parts of a turn may be done. They are numbered as in `Part`.
    MOVES_A_TURN: Final = 0
    GIVES_A_TURN: Final = 1
    REPAIRS_A_TURN: Final = 2
    OPENS_A_TURN: Final = 3
    CANCELS_A_TURN: Final = 4
    RECOVERS_A_TURN: Final = 5
    DISCONNECTS_A_TURN: Final = 6

    MOVE: Final = 7
    HAND_LIMIT: Final = 8
    STARTING_HAND: Final = 9
    DRAW: Final = 10
    EXTRA_DRAW: Final = 11
    GIVE_CARDS: Final = 12
    GIVE_RANGE: Final = 13
    OPEN_RANGE: Final = 14
    REPAIR_RANGE: Final = 15
    RECOVER_CARDS: Final = 16
    REPAIR: Final = 17
    MATCHING_REPAIR: Final = 18
    SPECIALTY_REPAIR: Final = 19
    WILD_REPAIR: Final = 20
    RUN_LENGTH: Final = 21
    RUN_GAPS: Final = 22
    DOORS_PASSED: Final = 23
