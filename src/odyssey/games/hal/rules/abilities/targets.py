"""Who does a step of an ability, and which teammate its holder can choose."""

from mypy_extensions import i64

from odyssey.games.hal.rules.abilities.effects.catalogue import effect_of
from odyssey.games.hal.rules.characters.script import THE_HOLDER, Among, Whom
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.pieces.packed import EMPTY, Seats
from odyssey.games.hal.rules.steps import NOBODY
from odyssey.games.hal.rules.table import Table


def needs_a_teammate(task: Task) -> bool:
    return task.teammate == NOBODY and task.deed().chosen.is_chosen


def teammates_to_choose_from(table: Table, task: Task) -> Seats:
    """Those with whom the step in hand could do anything."""
    found = EMPTY
    for teammate in range(1, table.rules.players):
        task.teammate = teammate
        if next_actor(table, task) != NOBODY:
            found = found.plus(teammate)
    task.teammate = NOBODY
    return found


def next_actor(table: Table, task: Task) -> i64:
    """The next after the task's actor for whom the step is possible, or NOBODY."""
    deed, last = task.deed(), task.actor
    if deed.chosen.is_chosen and not _is_among(table, task, deed.chosen, task.teammate):
        return NOBODY
    if deed.actors is THE_HOLDER or deed.actors.is_chosen:
        task.actor = task.teammate if deed.actors.is_chosen else task.holder
        seat = task.actor if last == NOBODY and is_possible(table, task) else NOBODY
    else:
        task.actor = _after(table, task, last)
        while task.actor != NOBODY and not (
            _is_among(table, task, deed.actors, task.actor) and is_possible(table, task)
        ):
            task.actor = _after(table, task, task.actor)
        seat = task.actor
    task.actor = last
    return seat


def _after(table: Table, task: Task, last: i64) -> i64:
    """In seat order, but with the holder last, so that those who are "here" stay so until they have had their go."""
    if last == task.holder:
        return NOBODY
    seat = max(last, 0) + 1
    seat += i64(seat == task.holder)
    return seat if seat < table.rules.players else task.holder


def is_possible(table: Table, task: Task) -> bool:
    """For the task's actor."""
    effect = effect_of(task)
    return not (effect.has_partner and task.partner() == task.actor) and effect.is_possible(table, task)


def _is_among(table: Table, task: Task, whom: Whom, seat: i64) -> bool:
    if whom.among == Among.EVENT:
        return seat == task.that_teammate()
    if seat == task.holder:
        return whom.has_holder
    space = table.at[seat]
    if whom.among == Among.HERE:
        return space == table.at[task.holder]
    if whom.among == Among.NEARBY:
        return table.nearby(table.at[task.holder]).has(space)
    if whom.among == Among.LEFT_BEHIND:
        return space == task.cause.left_space
    return whom.among == Among.ANYWHERE or table.rules.ship.is_phone(space)
