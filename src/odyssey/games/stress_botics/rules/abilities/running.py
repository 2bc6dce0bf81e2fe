"""Carrying abilities out (15.3): one at a time, in the order in which they were set off, costs first.

The task at the head of the table's agenda is the one in hand. A step that can do nothing is passed over.
"""

from odyssey.core.abilities.ability import Option
from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import costs, targets
from odyssey.games.stress_botics.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.stress_botics.rules.abilities.effects.effect import Effect, Job, Picks
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE, Cause, Task
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.rules.table import Table


def is_due(table: Table) -> bool:
    """An ability waits until the action in hand is complete, and a move that has paused is not."""
    if not table.agenda:
        return False
    return not table.pending or (table.asked().kind == S.ACT and table.spent == 0) or table.asked().kind == S.MAINTAIN


def decider(task: Task) -> int:
    return task.holder if task.actor == T.NONE or _effect(task).holder_picks else task.actor


def _effect(task: Task) -> Effect:
    return EFFECTS[task.step().term]


def job_of(table: Table, task: Task) -> Job:
    return Job(table, table.bots[task.holder], table.bots[task.actor], task.step().scaled(task.times))


# Beginning


def obstacle_to_using(table: Table, bot: Betabot, option: Option) -> Why:
    """For an ability that its holder chooses to use."""
    if option.ability not in bot.powers.activated:
        return Why.NOT_YOUR_ABILITY
    if table.spent > 0:
        return Why.MOVE_PAUSED
    if not option.ability.applies(Seen(table, bot, NO_CAUSE)):
        return Why.CONDITION_UNMET
    return obstacle_to_taking(table, bot, option, NO_CAUSE)


def obstacle_to_taking(table: Table, bot: Betabot, option: Option, cause: Cause) -> Why:
    if not bot.usage.allows(option.ability):
        return Why.LIMIT_REACHED
    if not costs.can_pay(table, bot, option):
        return Why.COST_UNMET
    return Why.OK if _could_do_something(table, bot, option, cause) else Why.NO_EFFECT


def _could_do_something(table: Table, bot: Betabot, option: Option, cause: Cause) -> bool:
    if option.ability.alters_rules() or not option.steps:
        return True
    task = Task(bot.seat, option.ability, cause)
    task.option, task.times = option.ability.options.index(option), option.ability.times(Seen(table, bot, cause))
    while task.has_a_step():
        if task.step().who != YOU:
            if targets.rivals_to_choose_from(table, task) or targets.actors(table, task):
                return True
        elif _effect(task).picks == Picks.NOTHING or _effect(task).choices(
            Job(table, bot, bot, task.step().scaled(task.times))
        ):
            return True
        task.place += 1
    return False


def use(table: Table, bot: Betabot, option: Option) -> None:
    task = Task(bot.seat, option.ability, NO_CAUSE)
    table.agenda.append(task)
    begin(table, task, option)


def begin(table: Table, task: Task, option: Option) -> None:
    ability, bot = task.ability, table.bots[task.holder]
    task.option, task.times = ability.options.index(option), ability.times(Seen(table, bot, task.cause))
    _announce(table, task)
    bot.usage = bot.usage.after(ability)
    if ability.alters_rules():
        table.count_powers()
    costs.pay(table, bot, option)


def _announce(table: Table, task: Task) -> None:
    rules, ability = table.rules, task.ability
    if ability.by_hand or rules.repertoire.tables[ability.card] != "items":
        if task.leads or _has_a_part(table, task):
            log.ability(table, task.holder, rules.cards_with_abilities.index(ability.card), int(ability.by_hand))
    elif ability.moment:
        log.activate(table, task.holder, rules.item_ids.index(ability.card))
    else:
        log.item_works(table, task.holder, rules.item_ids.index(ability.card))


def _has_a_part(table: Table, task: Task) -> bool:
    """Whether anything is left of a shared ability for a holder who does not lead."""
    trial = task.copy()
    while trial.has_a_step() and not (targets.actors(table, trial) or targets.rivals_to_choose_from(table, trial)):
        trial.place += 1
    return trial.has_a_step() or task.ability.alters_rules()


# Going on


def kind_of_choice(task: Task) -> int:
    if not task.has_a_step():
        return Picks.NOTHING
    return Picks.RIVAL if task.actor == T.NONE else _effect(task).picks


def choices(table: Table, task: Task) -> list[int]:
    if task.actor == T.NONE:
        return targets.rivals_to_choose_from(table, task)
    return _effect(task).choices(job_of(table, task))


def choose(table: Table, task: Task, choice: int) -> None:
    if task.actor == T.NONE:
        task.rival = choice
    else:
        _do(table, task, choice)


def go_on(table: Table) -> None:
    """One step further with the task in hand, which has nothing to ask."""
    task = table.agenda[0]
    if task.option == T.NONE:
        only = task.ability.options[0]
        if (
            task.ability.asks_first()
            or obstacle_to_taking(table, table.bots[task.holder], only, task.cause) is not Why.OK
        ):
            del table.agenda[0]
        else:
            begin(table, task, only)
    elif not task.has_a_step():
        del table.agenda[0]
    elif task.actor == T.NONE:
        task.waiting = tuple(targets.actors(table, task))
        _next_actor(table, task)
    elif _effect(task).picks == Picks.NOTHING:
        _do(table, task, T.NONE)
    else:
        _next_actor(table, task)


def _do(table: Table, task: Task, choice: int) -> None:
    job = job_of(table, task)
    job.choice = choice
    _effect(task).do(job)
    task.left -= 1
    if task.left == 0:
        _next_actor(table, task)


def _next_actor(table: Table, task: Task) -> None:
    if task.waiting:
        task.actor, task.waiting = task.waiting[0], task.waiting[1:]
        task.left = job_of(table, task).amount() if _effect(task).one_by_one else 1
    else:
        task.actor, task.left = T.NONE, 0
        task.place += 1
