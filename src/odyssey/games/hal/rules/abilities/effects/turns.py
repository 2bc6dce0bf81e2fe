"""Effects on the order of turns. HAL never misses two turns in a row, so no card can stop it for good (7.4)."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.table import Table

MOST_EXTRA_TURNS: Final = 3
"""That HAL can be owed at once."""


@final
class SkipHalsTurn(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return table.extra_hal_turns >= 0 and not table.hal_missed_a_turn

    def do(self, table: Table, task: Task, choice: i64) -> None:
        table.extra_hal_turns -= 1
        deeds.changed_turns(table, task.actor, "skip-hals-turn")


@final
class ExtraTurn(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return not table.hals_turn and table.extra_hal_turns == 0 and not table.hal_missed_a_turn

    def do(self, table: Table, task: Task, choice: i64) -> None:
        table.extra_hal_turns = -1
        table.next_monolith = task.actor
        deeds.changed_turns(table, task.actor, "extra-turn")


@final
class TakeMonolith(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return task.actor != (table.monolith if table.hals_turn else table.next_to_play())

    def do(self, table: Table, task: Task, choice: i64) -> None:
        if table.hals_turn:
            table.monolith = task.actor
        else:
            table.next_monolith = task.actor
        deeds.changed_turns(table, task.actor, "take-monolith")


@final
class ExtraHalTurn(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return table.extra_hal_turns < MOST_EXTRA_TURNS and not table.hal_had_an_extra_turn

    def do(self, table: Table, task: Task, choice: i64) -> None:
        table.extra_hal_turns += 1
        deeds.changed_turns(table, task.actor, "extra-hal-turn")


@final
class EndTurn(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return not table.hals_turn and table.monolith == task.actor and not table.turn_is_spent

    def do(self, table: Table, task: Task, choice: i64) -> None:
        deeds.changed_turns(table, task.actor, "end-turn")
        effects.spend_crew_turn(table)
