"""An ability that has been set off or is being carried out. All of it is public."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import Ability, Option, Step
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import HAL, NOBODY

MOST_WAITING: Final = 100
"""No more abilities are set off while this many wait."""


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
    def __init__(self, holder: i64, ability: Ability, cause: Cause) -> None:
        self.holder = holder
        self.ability = ability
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
        twin = Task(self.holder, self.ability, self.cause)
        twin.option, twin.times, twin.place = self.option, self.times, self.place
        twin.actor, twin.left, twin.teammate = self.actor, self.left, self.teammate
        return twin

    def taken(self) -> Option:
        return self.ability.options[self.option]

    def is_paying(self) -> bool:
        return self.place < len(self.taken().costs)

    def is_done(self) -> bool:
        option = self.taken()
        return self.place >= len(option.costs) + (len(option.steps) if self.times else 0)

    def step(self) -> Step:
        option = self.taken()
        return option.costs[self.place] if self.is_paying() else option.steps[self.place - len(option.costs)]

    def amount(self) -> i64:
        """The step's number, or else 1. A count multiplies it, but never multiplies a cost."""
        value = self.step().value
        typed = sum(value.values()) if isinstance(value, dict) else value if isinstance(value, int) else 1
        return i64(int(typed)) * (1 if self.is_paying() else self.times)

    def named(self) -> list[str]:
        """The ids that the step names."""
        value = self.step().value
        return list(value) if isinstance(value, dict | list) else []

    def partner(self) -> i64:
        """The other crew member in an effect that takes two."""
        value = self.step().value
        return self.holder if value == "you" else self.that_teammate() if value == "that-teammate" else self.teammate

    def that_teammate(self) -> i64:
        cause = self.cause
        return cause.other if cause.seat == self.holder and cause.other != NOBODY else cause.seat
