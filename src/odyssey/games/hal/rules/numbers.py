"""The numbers that an ability can change for its holder. `Table.number` reads them."""

from typing import Final


class Number:
    # How often each of these parts of a turn may be done. They are numbered as in `Part`.
    MOVES: Final = 0
    GIVES: Final = 1
    REPAIRS: Final = 2
    OPENS: Final = 3
    CANCELS: Final = 4
    RECOVERS: Final = 5
    DISCONNECTS: Final = 6

    MOVE: Final = 7
    HAND_LIMIT: Final = 8
    STARTING_HAND: Final = 9
    DRAW: Final = 10
    EXTRA_DRAW: Final = 11
    GIVE_CARDS: Final = 12
    GIVE_RANGE: Final = 13
    OPEN_RANGE: Final = 14
    RECOVER_CARDS: Final = 15
    REPAIR: Final = 16
    SPECIALTY_REPAIR: Final = 17
    WILD_REPAIR: Final = 18


NUMBER_IDS: Final = [
    "moves-a-turn",
    "gives-a-turn",
    "repairs-a-turn",
    "opens-a-turn",
    "cancels-a-turn",
    "recovers-a-turn",
    "disconnects-a-turn",
    "move",
    "hand-limit",
    "starting-hand",
    "draw",
    "extra-draw",
    "give-cards",
    "give-range",
    "open-range",
    "recover-cards",
    "repair",
    "specialty-repair",
    "wild-repair",
]
