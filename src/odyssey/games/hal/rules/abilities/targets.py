"""Who does a step of an ability, and which teammate its holder can choose."""

from typing import Final

from mypy_extensions import i64

from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.hal.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Seats, Spaces
from odyssey.games.hal.rules.situation import Seen
from odyssey.games.hal.rules.steps import NOBODY
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.vocabulary.names import TEAMMATES

_BY_CHOICE: Final = frozenset(TEAMMATES) - {"that-teammate"}


def needs_a_teammate(task: Task) -> bool:
    return task.teammate == NOBODY and bool(_teammate_named(task))


def teammates_to_choose_from(table: Table, task: Task) -> Seats:
    """Those with whom the step in hand could do anything."""
    found, trial = EMPTY, task.copy()
    for teammate in _seats_named(table, task, _teammate_named(task)).members():
        trial.teammate = teammate
        if next_actor(table, trial) != NOBODY:
            found = found.plus(teammate)
    return found


def next_actor(table: Table, task: Task) -> i64:
    """The next after the task's actor for whom the step is possible."""
    step = task.step()
    effect, last = EFFECTS[step.term], task.actor
    if step.who == YOU and not effect.has_partner:
        task.actor = task.holder
        seat = task.holder if last == NOBODY and effect.is_possible(table, task) else NOBODY
        task.actor = last
        return seat
    named = _teammate_named(task)
    if named and not _seats_named(table, task, named).has(task.teammate):
        return NOBODY
    actors = EMPTY.plus(task.teammate) if step.who in _BY_CHOICE else _seats_named(table, task, step.who)
    task.actor = _after(actors, last, task.holder)
    while task.actor != NONE and not is_possible(table, task):
        task.actor = _after(actors, task.actor, task.holder)
    seat, task.actor = task.actor, last
    return seat


def _after(actors: Seats, last: i64, holder: i64) -> i64:
    """In seat order, but with the holder last, so that those who are "here" stay so until they have had their go."""
    if last == holder:
        return NONE
    seat = actors.without(holder).after(last)
    return holder if seat == NONE and actors.has(holder) else seat


def is_possible(table: Table, task: Task) -> bool:
    """For the task's actor."""
    effect = EFFECTS[task.step().term]
    return not (effect.has_partner and task.partner() == task.actor) and effect.is_possible(table, task)


def _teammate_named(task: Task) -> str:
    step = task.step()
    if step.who in _BY_CHOICE:
        return step.who
    return step.value if isinstance(step.value, str) and step.value in _BY_CHOICE else ""


def _seats_named(table: Table, task: Task, name: str) -> Seats:
    if name in (YOU, "that-teammate"):
        return EMPTY.plus(task.holder if name == YOU else task.that_teammate())
    crew = table.crew_on(_spaces_named(table, task, name))
    return crew if name.startswith("everyone") else crew.without(task.holder)


def _spaces_named(table: Table, task: Task, name: str) -> Spaces:
    seen = Seen(table, task.holder, table.at[task.holder], task.cause)
    if name.endswith("-here"):
        return seen.here()
    if name == "teammate-nearby":
        return seen.nearby()
    if name == "teammate-left-behind":
        return EMPTY if task.cause.left_space == NONE else EMPTY.plus(task.cause.left_space)
    return table.rules.ship.phones if name == "teammate-at-phone" else table.rules.ship.spaces
