"""A turn in progress, written out and read back. All of it is public, so views and positions share this."""

from odyssey.core.abilities.schema import UsageData
from odyssey.core.abilities.usage import usage_from
from odyssey.games.hal.rules.characters.task import Cause, Task
from odyssey.games.hal.rules.steps import GIVING_MORE, NOBODY, OVER, PLAYING, SIFTING, SPENDING, TAKING, Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import PART_IDS
from odyssey.games.hal.schema.under_way import CauseData, TaskData, UnderWay


def parts_done(table: Table) -> list[str]:
    return [part_id for part, part_id in enumerate(PART_IDS) for _ in range(table.done[part])]


def under_way(table: Table) -> UnderWay:
    """Whatever the step and the parts done do not tell."""
    more: UnderWay = {}
    if table.step == OVER:
        return more
    if table.turn_is_spent != _seems_spent(table):
        more["turn_is_spent"] = table.turn_is_spent
    if table.cards_so_far != _seeming_cards_so_far(table):
        more["cards_so_far"] = table.cards_so_far
    if table.step == SPENDING and table.repairing != table.system_at(table.monolith):
        more["repairing"] = table.repairing
    if table.step in (SIFTING, TAKING) and table.decider != table.monolith:
        more["decider"] = table.decider
    if table.agenda:
        more["agenda"] = [_written_task(task) for task in table.agenda]
    if table.interrupted is not None:
        more["interrupted"] = _written_cause(table.interrupted)
    _add_the_order_of_turns(table, more)
    return more


def _add_the_order_of_turns(table: Table, more: UnderWay) -> None:
    if table.extra_hal_turns:
        more["extra_hal_turns"] = table.extra_hal_turns
    if table.next_monolith != NOBODY:
        more["next_monolith"] = table.next_monolith
    if table.hal_missed_a_turn:
        more["hal_missed_a_turn"] = True
    if table.hal_had_an_extra_turn:
        more["hal_had_an_extra_turn"] = True


def take_up(table: Table, more: UnderWay) -> None:
    """The reverse of `under_way`, for a table whose step and parts done are already set. `decider` is left to it."""
    table.turn_is_spent = more.get("turn_is_spent", _seems_spent(table))
    table.cards_so_far = more.get("cards_so_far", _seeming_cards_so_far(table))
    table.repairing = more.get("repairing", table.system_at(table.monolith))
    table.agenda = [_read_task(table, task) for task in more.get("agenda", [])]
    table.interrupted = _read_cause(more["interrupted"]) if "interrupted" in more else None
    table.extra_hal_turns = more.get("extra_hal_turns", 0)
    table.next_monolith = more.get("next_monolith", NOBODY)
    table.hal_missed_a_turn = more.get("hal_missed_a_turn", False)
    table.hal_had_an_extra_turn = more.get("hal_had_an_extra_turn", False)


def take_up_usage(table: Table, seat: int, used: UsageData) -> None:
    """Raises KeyError for an ability that the seat lacks."""
    if used:
        table.set_usage(seat, usage_from(used, {ability.id: ability for ability in table.character(seat).abilities}))


def _seems_spent(table: Table) -> bool:
    return table.step != PLAYING if table.hals_turn else table.done[Part.DRAW] > 0


def _seeming_cards_so_far(table: Table) -> int:
    return int(table.step == GIVING_MORE or (table.step == SPENDING and table.done[Part.REPAIR] > 0))


def _written_task(task: Task) -> TaskData:
    return {
        "holder": task.holder,
        "ability": task.ability.id,
        "cause": _written_cause(task.cause),
        "option": task.option,
        "times": task.times,
        "place": task.place,
        "actor": task.actor,
        "left": task.left,
        "teammate": task.teammate,
    }


def _read_task(table: Table, data: TaskData) -> Task:
    scripts = {script.ability.id: script for script in table.character(data["holder"]).scripts}
    task = Task(data["holder"], scripts[data["ability"]], _read_cause(data["cause"]))
    task.option, task.times, task.place = data["option"], data["times"], data["place"]
    task.actor, task.left, task.teammate = data["actor"], data["left"], data["teammate"]
    return task


def _written_cause(cause: Cause) -> CauseData:
    return {
        "seat": cause.seat,
        "card": cause.card,
        "hals_card": cause.hals_card,
        "system": cause.system,
        "door": cause.door,
        "left_space": cause.left_space,
        "amount": cause.amount,
        "other": cause.other,
    }


def _read_cause(data: CauseData) -> Cause:
    return Cause(
        data["seat"],
        data["card"],
        data["hals_card"],
        data["system"],
        data["door"],
        data["left_space"],
        data["amount"],
        data["other"],
    )
