"""Use an ability, in one's own turn or when it has been set off, and make the choices that it calls for (7.4)."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities import running
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.actions.move import obstacle_to_moving
from odyssey.games.hal.rules.characters.script import Script
from odyssey.games.hal.rules.characters.task import NO_CAUSE, Task
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.packed import NONE, SmallSet
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.situation import Seen
from odyssey.games.hal.rules.steps import OFFERED, Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import CHOICE_IDS, PART_IDS

_TAKE_THE_PLACE_OF: Final = {"action": Part.ABILITY, "whole-turn": Part.DRAW} | {
    part_id: part for part, part_id in enumerate(PART_IDS)
}


@final
class Use(Action):
    """One way of taking one ability."""

    def __init__(self, holder: i64, script: Script, option: i64) -> None:
        ability = script.ability
        super().__init__(f"use {ability.options[option].name}", "7.3", Why.OK)
        self.holder = holder
        """NOBODY for a character who is not in this game."""
        self.ability = ability
        self.option = option
        self.part: i64 = _TAKE_THE_PLACE_OF.get(ability.moment, NONE)
        """The part of the turn that it uses up."""
        self._comes_first = ability.moment in ("turn-start", "whole-turn")
        names_the_pod = any(
            test.wanted and isinstance(test.value, list) and "pod" in test.value for test in ability.tests
        )
        # In the pod only as a move or a Repair, where the card says so (7.4), or by hand (7.5).
        self._works_in_the_pod = ability.by_hand or names_the_pod or self.part in (Part.MOVE, Part.REPAIR)
        self._unbegun = Task(holder, script, NO_CAUSE)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if seat != self.holder:
            return Why.NOT_YOUR_ABILITY
        if table.step == OFFERED:
            task = table.agenda[0]
            is_offered = task.ability is self.ability
            return running.obstacle_to_option(table, task, self.option, True) if is_offered else Why.DECIDE_FIRST
        if not self.ability.moment:
            return Why.NOT_SET_OFF
        why = self._obstacle_in_the_turn(table, seat)
        if why is Why.OK:
            why = self.obstacle_at(table, seat, table.at[seat])
        if why is Why.OK and not running.is_within_limit(table, seat, self.ability):
            why = Why.USED_UP
        return running.obstacle_to_option(table, self._unbegun, self.option, True) if why is Why.OK else why

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if is_confined(table, seat, space) and not self._works_in_the_pod:
            return Why.IN_POD
        is_unmet = bool(self.ability.tests) and not self.ability.applies(Seen(table, seat, space, NO_CAUSE))
        return Why.CONDITION_UNMET if is_unmet else Why.OK

    def _obstacle_in_the_turn(self, table: Table, seat: i64) -> Why:
        if self._comes_first and table.done:
            return Why.TURN_BEGUN
        if self.part == Part.MOVE:
            return obstacle_to_moving(table, seat)
        return Why.ALREADY_DONE if Part.MOVE < self.part < Part.DRAW and table.has_used_up(seat, self.part) else Why.OK

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        if table.step != OFFERED:
            table.agenda.append(self._unbegun.copy())
        running.begin(table, table.agenda[0], self.option)
        if self.part != NONE:
            table.done[self.part] = table.done[self.part] + 1 if self.part < Part.DRAW else 1
        if self.part == Part.DRAW:
            effects.spend_crew_turn(table)
        carry_on(table)


@final
class Choose(Action):
    def __init__(self, kind: i64) -> None:
        super().__init__(f"choose {CHOICE_IDS[kind]}", "7.3", Why.NOTHING_TO_CHOOSE)
        self.kind = kind

    def obstacle(self, table: Table, seat: i64) -> Why:
        return Why.OK if running.kind_of_choice(table.agenda[0]) == self.kind else Why.NOT_A_CHOICE

    def targets(self, table: Table, seat: i64) -> SmallSet:
        return running.choices(table, table.agenda[0])

    def why_not_a_target(self, table: Table, seat: i64, target: i64) -> Why:
        return Why.NOT_A_CHOICE

    def perform(self, table: Table, seat: i64, choice: i64) -> None:
        if running.choose(table, table.agenda[0], choice):
            carry_on(table)
