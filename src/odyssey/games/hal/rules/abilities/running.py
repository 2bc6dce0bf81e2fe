"""Carrying abilities out (7.4): one at a time, in the order in which they were set off, costs first.

The task at the head of the table's agenda is the one in hand. A step that can do nothing is passed over.
"""

from mypy_extensions import i64

from odyssey.core.abilities.ability import Ability
from odyssey.core.abilities.usage import UNUSED
from odyssey.games.hal.rules.abilities.effects.catalogue import effect_of
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.abilities.targets import (
    is_possible,
    needs_a_teammate,
    next_actor,
    teammates_to_choose_from,
)
from odyssey.games.hal.rules.characters.script import THE_HOLDER
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.pieces.packed import NONE, SmallSet
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.situation import Seen
from odyssey.games.hal.rules.steps import CHOOSING, NOBODY, OFFERED
from odyssey.games.hal.rules.table import Table


def waits_for_abilities(table: Table) -> bool:
    """Carry on with the agenda. Gives whether it stopped: at a decision, at the end of the game, or of a forecast."""
    table.wait_for(NOBODY, CHOOSING)
    while table.agenda and _is_running(table):
        task = table.agenda[0]
        if task.option == NONE:
            _consider(table, task)
        elif task.is_done():
            del table.agenda[0]
        elif table.is_forecast and not effect_of(task).is_foreseeable(task):
            return True
        elif task.left:
            _do_a_round(table, task)
        else:
            _find_an_actor(table, task)
    return not _is_running(table)


def _is_running(table: Table) -> bool:
    return table.step == CHOOSING and table.decider == NOBODY


# Beginning


def is_within_limit(table: Table, holder: i64, ability: Ability) -> bool:
    usage = table.usages[holder]
    return usage is UNUSED or usage.allows(ability)


def obstacle_to_option(table: Table, task: Task, option: i64, in_private: bool) -> Why:
    """What stops an ability from being taken one way: as its holder knows, or else as far as everyone can see."""
    trial = task.copy()
    trial.option, trial.actor, trial.times = option, task.holder, _times(table, task)
    cards_needed: i64 = 0
    while trial.is_paying():
        cost = effect_of(trial)
        cards_needed += cost.cards_needed(trial)
        is_short = cards_needed > len(table.hands[task.holder]) or (in_private and not cost.is_held(table, trial))
        if is_short or not cost.is_possible(table, trial):
            return Why.CANNOT_PAY
        trial.place += 1
    if task.ability.alters_rules() or not trial.has_deeds_left():
        return Why.OK
    trial.actor = NOBODY
    while not trial.is_done():
        if bool(teammates_to_choose_from(table, trial)) if needs_a_teammate(trial) else next_actor(table, trial) >= 0:
            return Why.OK
        trial.place += 1
    return Why.NO_EFFECT


def _times(table: Table, task: Task) -> i64:
    ability = task.ability
    return ability.times(Seen(table, task.holder, table.at[task.holder], task.cause)) if ability.counted else 1


def _consider(table: Table, task: Task) -> None:
    """An ability that has been set off is begun, offered, or passed over if everyone can see that it can do nothing."""
    if not is_within_limit(table, task.holder, task.ability) or not _has_a_way(table, task):
        del table.agenda[0]
    elif task.ability.asks_first():
        table.wait_for(task.holder, OFFERED)
    else:
        begin(table, task, 0)


def _has_a_way(table: Table, task: Task) -> bool:
    for option in range(len(task.ability.options)):
        if obstacle_to_option(table, task, option, in_private=False) is Why.OK:
            return True
    return False


def begin(table: Table, task: Task, option: i64) -> None:
    ability, holder = task.ability, task.holder
    task.option, task.times = option, _times(table, task)
    if task.script.could_run_out:
        table.set_usage(holder, table.usages[holder].after(ability))
    if not table.rules.is_usual:
        log.used_ability(table, holder, task.script.place, option)


# Going on


def _find_an_actor(table: Table, task: Task) -> None:
    if needs_a_teammate(task):
        teammates = teammates_to_choose_from(table, task)
        if len(teammates) > 1:
            table.wait_for(task.holder, CHOOSING)
        elif teammates:
            task.teammate = teammates.first()
        else:
            _pass_to_next_step(task)
        return
    task.actor = next_actor(table, task)
    if task.actor == NOBODY:
        _pass_to_next_step(task)
    else:
        task.left = effect_of(task).begin(table, task)


def _pass_to_next_step(task: Task) -> None:
    task.place += 1
    task.actor = NOBODY


def _do_a_round(table: Table, task: Task) -> None:
    effect = effect_of(task)
    if not is_possible(table, task):
        task.left = 0
    elif effect.picks == Picks.NOTHING:
        _do(table, task, NONE)
    elif effect.is_secret or len(effect.choices(table, task)) > 1:
        table.wait_for(effect.chooser(task), CHOOSING)
    else:
        _do(table, task, effect.choices(table, task).first())


def _do(table: Table, task: Task, choice: i64) -> None:
    effect_of(task).do(table, task, choice)
    task.left -= 1
    if not task.left and task.deed().actors is THE_HOLDER:
        _pass_to_next_step(task)
        if table.agenda and task.is_done():
            del table.agenda[0]


# The choice that the task in hand waits for


def kind_of_choice(task: Task) -> i64:
    return effect_of(task).picks if task.left else Picks.SEAT


def chooser(task: Task) -> i64:
    return effect_of(task).chooser(task) if task.left else task.holder


def choices(table: Table, task: Task) -> SmallSet:
    return effect_of(task).choices(table, task) if task.left else teammates_to_choose_from(table, task)


def sight(table: Table) -> list[int]:
    """The cards of a deck that the decider is looking at, top first."""
    is_looking = table.step == CHOOSING and table.agenda[0].left > 0
    return effect_of(table.agenda[0]).sight(table, table.agenda[0]) if is_looking else []


def choose(table: Table, task: Task, choice: i64) -> bool:
    """Gives whether play can go on from it."""
    table.wait_for(NOBODY, CHOOSING)
    if not task.left:
        task.teammate = choice
    elif table.is_forecast and not effect_of(task).is_foreseeable(task):
        return False
    else:
        _do(table, task, choice)
    return _is_running(table)
