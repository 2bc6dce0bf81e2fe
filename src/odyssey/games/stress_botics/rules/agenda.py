"""Abilities that have been set off or are being carried out (15.3)."""

from typing import Final, final

from odyssey.core.abilities.ability import Ability, Step
from odyssey.games.stress_botics.rules import terms as T


@final
class Cause:
    """The event that set an ability off. Never changed once made."""

    def __init__(self, seat: int, other: int = T.NONE, subject: str = "", amount: int = 0) -> None:
        self.seat = seat
        """Whose event it was, or T.NONE."""
        self.other = other
        """A second betabot in it."""
        self.subject = subject
        """The id of the goods, cylindroid, ship or kind of card that it was about."""
        self.amount = amount


NO_CAUSE: Final = Cause(T.NONE)


@final
class Task:
    def __init__(self, holder: int, ability: Ability, cause: Cause, leads: bool = True) -> None:
        self.holder = holder
        self.ability = ability
        self.cause = cause
        self.leads = leads
        """Of the tasks that one event gives all who share a card, only the first does what concerns the whole table."""
        self.option: int = T.NONE
        """How it is being taken, once it has begun."""
        self.times: int = 1
        self.place: int = 0
        """Of the step in hand."""
        self.rival: int = T.NONE
        """The one that its holder has chosen."""
        self.actor: int = T.NONE
        """Who is doing the step in hand."""
        self.left: int = 0
        """How often the actor has still to do it."""
        self.waiting: tuple[int, ...] = ()
        """Who does it after the actor."""

    def copy(self) -> "Task":
        twin = Task(self.holder, self.ability, self.cause, self.leads)
        twin.option, twin.times, twin.place, twin.rival = self.option, self.times, self.place, self.rival
        twin.actor, twin.left, twin.waiting = self.actor, self.left, self.waiting
        return twin

    def has_a_step(self) -> bool:
        return self.option != T.NONE and self.times > 0 and self.place < len(self.ability.options[self.option].steps)

    def step(self) -> Step:
        return self.ability.options[self.option].steps[self.place]
