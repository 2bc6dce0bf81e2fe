"""Effects between two crew members: the actor, and the partner whom the step names."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect, Picks, at_random
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.table import Table


class BetweenTwo(Effect):
    def __init__(self, picks: i64 = Picks.NOTHING, is_reversed: bool = False) -> None:
        super().__init__(picks, repeats=picks == Picks.CARD, is_secret=picks == Picks.CARD)
        self.has_partner = True
        self._is_reversed = is_reversed

    def first(self, task: Task) -> i64:
        return task.partner() if self._is_reversed else task.actor

    def second(self, task: Task) -> i64:
        return task.actor if self.first(task) != task.actor else task.partner()


class Give(BetweenTwo):
    """The first gives the second a card of the giver's choice. Lip Read stops it as it stops Give (4.2)."""

    def __init__(self, is_reversed: bool) -> None:
        super().__init__(Picks.CARD, is_reversed)

    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hands[self.first(task)]) and not table.is_hushed(task.holder)

    def chooser(self, task: Task) -> i64:
        return self.first(task)

    def choices(self, table: Table, task: Task) -> Cards:
        return table.hands[self.first(task)].kinds()

    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.hand_over(table, self.first(task), self.second(task), card)


@final
class Trade(Give):
    """The actor gives a card, and then the partner gives one back."""

    def begin(self, table: Table, task: Task) -> i64:
        return 2 * task.amount()

    def first(self, task: Task) -> i64:
        return task.partner() if task.left % 2 else task.actor


@final
class TakeAtRandom(BetweenTwo):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hands[task.partner()]) and not table.is_hushed(task.holder)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        for card in at_random(table, table.hands[task.partner()].cards(), task.amount()):
            effects.hand_over(table, task.partner(), task.actor, card)


@final
class SwapHands(BetweenTwo):
    def is_possible(self, table: Table, task: Task) -> bool:
        has_cards = bool(table.hands[task.actor]) or bool(table.hands[task.partner()])
        return has_cards and not table.is_hushed(task.holder)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        one, other = task.actor, task.partner()
        in_return = sorted(table.hands[other].cards())
        for card in sorted(table.hands[one].cards()):
            effects.hand_over(table, one, other, card)
        for card in in_return:
            effects.hand_over(table, other, one, card)


@final
class SeeHand(BetweenTwo):
    """The first looks at the second's hand."""

    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hands[self.second(task)])

    def do(self, table: Table, task: Task, choice: i64) -> None:
        owner = self.second(task)
        deeds.looked(table, self.first(task), "hand", sorted(table.hands[owner].cards()), owner)


@final
class SwapPlaces(BetweenTwo):
    def is_possible(self, table: Table, task: Task) -> bool:
        return table.at[task.actor] != table.at[task.partner()]

    def do(self, table: Table, task: Task, choice: i64) -> None:
        start = table.at[task.actor]
        effects.place(table, task.actor, table.at[task.partner()])
        effects.place(table, task.partner(), start)


@final
class Join(BetweenTwo):
    """The first goes straight to the second."""

    def is_possible(self, table: Table, task: Task) -> bool:
        mover, there = self.first(task), table.at[self.second(task)]
        return table.at[mover] != there and table.has_room_for(mover, there)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        effects.place(table, self.first(task), table.at[self.second(task)])
