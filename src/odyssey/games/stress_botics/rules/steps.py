"""Pending decisions as data. The table keeps a stack of them, and the top one is being asked."""

from typing import Final, final

from odyssey.games.stress_botics.rules.pieces.packed import SmallSet

DRAW: Final = 0
"""Phase 2's draw. `drawn`: the decks already drawn from; `count`: cards still to draw."""
PROGRAM: Final = 1
"""Everyone who is not ready programs at once."""
TURN: Final = 2
"""Reveal the leftmost card, or take it back."""
ACT: Final = 3
"""The rest of the turn, up to discarding or keeping the card. The table holds how far it has got."""
GAIN: Final = 4
"""`count` of the term `what` are coming from `source`."""
PAY: Final = 5
"""`count` of the term `what` are owed."""
FATE: Final = 6
"""What becomes of an attacked cylindroid of the kind `what`."""
DISCOUNT: Final = 7
"""Up to `count` resources come off the table's bill for the item `what`: from her tank, if that is the `source`."""
INSTALL: Final = 8
"""A slot for the item `what`, which is paid for and still on offer."""
REWARD: Final = 9
"""A repair's reward. `count`: resources that may still be taken."""
DELIVERY: Final = 10
"""Which ship an automatic delivery goes to."""
RELIEF: Final = 11
"""Which cargo card goes, to get under the limit of the ship `what`."""
LOAD: Final = 12
"""What the ship `what` is sent. The table holds the cargo so far."""
MAINTAIN: Final = 13
"""Phase 4. `what`: the stage reached."""
DISCARD: Final = 14
"""A card over the hand limit in phase 6 or, with a `count`, so many cards that an ability takes."""
ABILITY: Final = 15
"""What the ability at the head of the table's agenda asks: whether or how it is taken, or what it picks."""
FREE_ACTION: Final = 16
"""An action that an ability gives. `what`: which; `count`: its uses."""

STEP_IDS: Final = [
    *["draw", "program", "turn", "act", "gain", "pay", "fate", "discount", "install"],
    *["reward", "delivery", "relief", "load", "maintain", "discard", "ability", "free-action"],
]

REARRANGING: Final = 0
CONVERTING: Final = 1
STAGE_IDS: Final = ["rearranging", "converting"]


@final
class Step:
    """Never changed once made, so clones share it."""

    def __init__(self, kind: int, seat: int, what: int, count: int, source: int, drawn: SmallSet) -> None:
        self.kind = kind
        self.seat = seat
        self.what = what
        self.count = count
        self.source = source
        self.drawn = drawn
