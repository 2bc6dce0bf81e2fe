"""Reading the abilities that a position has under way, and refusing any that its crew could not have."""

from odyssey.games.hal.rules.abilities.targets import needs_a_teammate
from odyssey.games.hal.rules.characters.task import Cause, Task
from odyssey.games.hal.rules.pieces.cards import LIP_READ, SCAN, TARGET
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import HAL, NOBODY
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.under_way import take_up
from odyssey.games.hal.schema.position import impossible
from odyssey.games.hal.schema.under_way import UnderWay


def take_up_abilities(table: Table, more: UnderWay) -> None:
    mistake = impossible("pending.under_way", "this crew's abilities cannot lead to it")
    try:
        take_up(table, more)
    except LookupError:
        raise mistake from None
    has_the_seats = max(more.get("decider", 1), table.next_monolith) < table.players
    tasks_fit = all(_fits(table, task, place == 0) for place, task in enumerate(table.agenda))
    if not (has_the_seats and tasks_fit and _could_be_held_up(table, table.interrupted)):
        raise mistake


def _fits(table: Table, task: Task, is_in_hand: bool) -> bool:
    cause, ability = task.cause, task.ability
    crew = [cause.other, task.actor, task.teammate]
    if max(cause.seat, *crew) >= table.players or HAL in crew:
        return False
    if task.option == NONE:
        return bool(ability.trigger) and not task.left and not task.place and task.actor == NOBODY
    if not is_in_hand or task.option >= len(ability.options):
        return False
    return not task.left or not (task.is_done() or task.actor == NOBODY or needs_a_teammate(task))


def _could_be_held_up(table: Table, card: Cause | None) -> bool:
    if card is None:
        return True
    if card.seat == HAL:
        return table.hals_turn and card.hals_card not in (NONE, LIP_READ) and table.shown.holds(card.hals_card)
    return table.hals_turn and card.seat < table.players and card.hals_card in (SCAN, TARGET)
