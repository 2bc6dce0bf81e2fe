"""What every action has. Listing, refusing, previewing and the bots all ask it."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.pieces.packed import NONE, SmallSet, set_of
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table

NO_TARGET: Final = 0
"""The one target of an action that names nothing."""
_ONLY_ITSELF: Final = set_of([NO_TARGET])


class Action:
    """An action is legal when nothing is an obstacle to it, its target is among its targets, and nothing is an
    obstacle to that target. A target is the card, space or door that it names."""

    def __init__(self, verb: str, rule: str, out_of_place: Why) -> None:
        self.verb = verb
        """How its name begins."""
        self.rule = rule
        self.out_of_place = out_of_place
        """Why a crew member cannot choose it as an action of their turn, or OK if they can."""
        self.numbers: list[int] = []
        """By target: the action's number. The catalogue fills this in."""
        self.steps: SmallSet = set_of([])
        """The steps that it answers. The phases fill this in."""

    def obstacle(self, table: Table, seat: i64) -> Why:
        """What stops the seat now, whatever the target."""
        return Why.OK

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        """The part of `obstacle` that depends on where the seat stands, for any space."""
        return Why.OK

    def targets(self, table: Table, seat: i64) -> SmallSet:
        return _ONLY_ITSELF

    def why_not_a_target(self, table: Table, seat: i64, target: i64) -> Why:
        """Why something is not among `targets`."""
        return Why.CARD_NOT_HELD

    def obstacle_to(self, table: Table, seat: i64, target: i64) -> Why:
        """What stops the seat from choosing one of its `targets`."""
        return Why.OK

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        """Do it, and run on to the next decision. It is known to be legal."""
        raise NotImplementedError

    def number(self, target: i64 = NO_TARGET) -> i64:
        return self.numbers[target]

    def why_not(self, table: Table, seat: i64, target: i64) -> Why:
        why = self.obstacle(table, seat)
        if why is not Why.OK:
            return why
        if not self.targets(table, seat).has(target):
            return self.why_not_a_target(table, seat, target)
        return self.obstacle_to(table, seat, target)

    def list_legal(self, table: Table, seat: i64, legal: list[int]) -> None:
        """Add the numbers of its legal forms to a list."""
        if self.obstacle(table, seat) is not Why.OK:
            return
        targets = self.targets(table, seat)
        target = targets.first()
        while target != NONE:
            if self.obstacle_to(table, seat, target) is Why.OK:
                legal.append(self.numbers[target])
            target = targets.after(target)


def is_confined(table: Table, seat: i64, space: i64) -> bool:
    """In the pod, one can only move and repair (2.3)."""
    return space == POD and not table.waives_at(seat, Why.IN_POD, space)
