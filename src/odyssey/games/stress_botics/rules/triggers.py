"""Setting abilities off (15.3). Each waits on the table's agenda until the action in hand is complete."""

from odyssey.core.abilities.ability import MOST_WAITING, Ability, takes_in
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE, Cause, Task
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.vocabulary.occasions import ENTERS_PLAY


def set_off(table: Table, trigger: str, seat: int = T.NONE, other: int = T.NONE, subject: str = "") -> None:
    if trigger in table.awaited:
        set_off_by(table, trigger, Cause(seat, other, subject))


def set_off_by(table: Table, trigger: str, cause: Cause) -> None:
    """In turn order. An ability's conditions are asked now, and its limit when its turn comes."""
    first = len(table.agenda)
    for holder in table.order:
        for ability in table.bots[holder].usage.lasting:
            if ability.ends_with(trigger, holder, cause.seat):
                table.lapsing = (*table.lapsing, Task(holder, ability, cause))
        for ability in table.bots[holder].powers.set_off_by(trigger):
            if cause.seat == T.NONE or takes_in(ability.by, holder, cause.seat):
                _add(table, holder, ability, cause, first)


def bring_into_play(table: Table, abilities: list[Ability], holders: list[int]) -> None:
    """For a card that has just been put where it belongs."""
    if abilities:
        table.count_powers()
        first = len(table.agenda)
        for ability in abilities:
            if ability.rests_for:
                for holder in holders:
                    table.bots[holder].usage = table.bots[holder].usage.on_getting(ability)
            if ability.trigger == ENTERS_PLAY:
                for holder in holders:
                    _add(table, holder, ability, NO_CAUSE, first)


def _add(table: Table, holder: int, ability: Ability, cause: Cause, first: int) -> None:
    """The same event has set off the tasks from `first` on."""
    if len(table.agenda) < MOST_WAITING and ability.applies(Seen(table, table.bots[holder], cause)):
        leads = not any(task.ability is ability for task in table.agenda[first:])
        table.agenda.append(Task(holder, ability, cause, leads))
