"""Effects on the ship: moving, opening doors, and removing or adding malfunctions."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect, Picks
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM, SYSTEM_COUNT
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Doors, SmallSet, Spaces, span
from odyssey.games.hal.rules.pieces.ship import SYSTEM_SPACES, systems_on
from odyssey.games.hal.rules.table import Table


class Where:
    """Which doors or systems an effect can reach. A number below these is that one system."""

    HERE: Final = 10
    NEARBY: Final = 11
    ANYWHERE: Final = 12
    OF_THE_EVENT: Final = 13


def _with_room(table: Table, seat: i64, spaces: Spaces) -> Spaces:
    for space in table.rules.ship.cramped.members():
        if not table.has_room_for(seat, space):
            spaces = spaces.without(space)
    return spaces.without(table.at[seat])


@final
class Move(Effect):
    """At least one space, and never through a closed door."""

    def __init__(self) -> None:
        super().__init__(Picks.SPACE)

    def choices(self, table: Table, task: Task) -> Spaces:
        seat = task.actor
        reach = table.reach_of(seat, task.amount())
        return _with_room(table, seat, reach)

    def do(self, table: Table, task: Task, space: i64) -> None:
        effects.walk(table, task.actor, space)


@final
class GoTo(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.SPACE)

    def choices(self, table: Table, task: Task) -> Spaces:
        ship = table.rules.ship
        return _with_room(table, task.actor, ship.spaces_named(task.named()) if task.named() else ship.spaces)

    def do(self, table: Table, task: Task, space: i64) -> None:
        effects.place(table, task.actor, space)


@final
class GoToThatSystem(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.SPACE)

    def choices(self, table: Table, task: Task) -> Spaces:
        system = task.cause.system
        return EMPTY if system == NO_SYSTEM else _with_room(table, task.actor, EMPTY.plus(SYSTEM_SPACES[system]))

    def do(self, table: Table, task: Task, space: i64) -> None:
        effects.place(table, task.actor, space)


@final
class OpenDoor(Effect):
    def __init__(self, where: i64) -> None:
        super().__init__(Picks.DOOR, repeats=True)
        self._where = where

    def choices(self, table: Table, task: Task) -> Doors:
        if self._where == Where.HERE:
            return table.closed_doors & table.rules.ship.doors_beside(table.at[task.actor])
        if self._where == Where.OF_THE_EVENT:
            return EMPTY if task.cause.door == NONE else table.closed_doors & EMPTY.plus(task.cause.door)
        return table.closed_doors

    def do(self, table: Table, task: Task, door: i64) -> None:
        effects.open_for_good(table, task.actor, door, without_card=True)


class OnASystem(Effect):
    def __init__(self, where: i64) -> None:
        super().__init__(Picks.SYSTEM)
        self._where = where

    def systems(self, table: Table, task: Task) -> SmallSet:
        space = table.at[task.actor]
        if self._where == Where.HERE:
            return systems_on(EMPTY.plus(space))
        if self._where == Where.NEARBY:
            return systems_on(table.nearby(space))
        if self._where == Where.OF_THE_EVENT:
            return EMPTY if task.cause.system == NO_SYSTEM else EMPTY.plus(task.cause.system)
        return span(0, SYSTEM_COUNT) if self._where == Where.ANYWHERE else EMPTY.plus(self._where)


@final
class Fix(OnASystem):
    def choices(self, table: Table, task: Task) -> SmallSet:
        return self.systems(table, task) & table.faulty_systems()

    def do(self, table: Table, task: Task, system: i64) -> None:
        _fix(table, task, system)


@final
class FixEach(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.malfunctions)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        for system in table.faulty_systems().members():
            _fix(table, task, system)


def _fix(table: Table, task: Task, system: i64) -> None:
    removed = effects.remove_malfunctions(table, system, task.amount())
    deeds.changed_malfunctions(table, task.actor, system, -removed)
    effects.after_repairing(table, task.actor, system, removed)


@final
class Damage(OnASystem):
    """The cards come from HAL's deck, with its discards shuffled in so that neither pile gives anything away."""

    def choices(self, table: Table, task: Task) -> SmallSet:
        return self.systems(table, task)

    def is_foreseeable(self, task: Task) -> bool:
        return task.left == 0

    def do(self, table: Table, task: Task, system: i64) -> None:
        effects.shuffle_in_discards(table, task.actor, is_hals=True)
        added: i64 = min(task.amount(), table.hal_deck.count(int(system)))
        for _ in range(added):
            table.hal_deck.remove(system)
        table.malfunctions[system] += added
        deeds.changed_malfunctions(table, task.actor, system, added)
        if added:
            effects.after_malfunctions(table, system, added)
