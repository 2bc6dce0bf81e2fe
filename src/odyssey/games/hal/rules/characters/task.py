"""An ability that has been set off or is being carried out. All of it is public."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules.characters.script import Among, Deed, Script
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import HAL, NOBODY


@final
class Cause:
    """The event that an ability reacts to. It never changes once it is made."""

    def __init__(
        self,
        seat: i64,
        card: i64 = NONE,
        hals_card: i64 = NONE,
        system: i64 = NO_SYSTEM,
        door: i64 = NONE,
        left_space: i64 = NONE,
        amount: i64 = 0,
        other: i64 = NOBODY,
    ) -> None:
        self.seat = seat
        """Whose event it is, or HAL for one that is no crew member's."""
        self.card = card
        self.hals_card = hals_card
        self.system = system
        self.door = door
        self.left_space = left_space
        self.amount = amount
        """Cards spent, malfunctions removed, or 1 for a card of HAL's that was hidden."""
        self.other = other
        """The other party to a gift."""


NO_CAUSE: Final = Cause(HAL)


@final
class Task:
    def __init__(self, holder: i64, script: Script, cause: Cause) -> None:
        self.holder = holder
        self.script = script
        self.ability = script.ability
        self.cause = cause
        self.option: i64 = NONE
        """Which way the ability is being taken, once it has begun."""
        self.times: i64 = 1
        self.place: i64 = 0
        """Which of the option's costs and steps is in hand."""
        self.actor: i64 = NOBODY
        """Who is doing that step, or did it last."""
        self.left: i64 = 0
        """How many more rounds of it the actor has to do."""
        self.teammate: i64 = NOBODY
        """The one whom the holder has chosen."""

    def copy(self) -> "Task":
        twin = Task(self.holder, self.script, self.cause)
        twin.option, twin.times, twin.place = self.option, self.times, self.place
        twin.actor, twin.left, twin.teammate = self.actor, self.left, self.teammate
        return twin

    def deed(self) -> Deed:
        return self.script.ways[self.option][self.place]

    def has_deeds_left(self) -> bool:
        return self.place < len(self.script.ways[self.option])

    def is_paying(self) -> bool:
        return self.has_deeds_left() and self.deed().is_cost

    def is_done(self) -> bool:
        """With a count of 0, the costs are paid and no step is done."""
        return not self.has_deeds_left() or not (self.times or self.deed().is_cost)

    def amount(self) -> i64:
        """The step's number, or else 1. A count multiplies it, but never multiplies a cost."""
        deed = self.deed()
        return deed.amount if deed.is_cost else deed.amount * self.times

    def named(self) -> list[str]:
        return self.deed().named

    def partner(self) -> i64:
        """The other crew member in an effect that takes two."""
        among = self.deed().partner.among
        return self.holder if among == Among.HOLDER else self.that_teammate() if among == Among.EVENT else self.teammate

    def that_teammate(self) -> i64:
        cause = self.cause
        return cause.other if cause.seat == self.holder and cause.other != NOBODY else cause.seat
