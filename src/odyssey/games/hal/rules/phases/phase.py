"""What every kind of decision has."""

from enum import Enum

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table


class Side(Enum):
    """In whose turn a decision can come up."""

    HALS_TURN = "hal"
    CREW_TURN = "crew"
    EITHER_TURN = "either"


class Phase:
    def __init__(self, step: i64, rule: str, side: Side, actions: list[Action], has_subject: bool = False) -> None:
        self.step = step
        self.side = side
        self.actions: tuple[Action, ...] = tuple(actions)
        """Those that answer it, in the order of their numbers."""
        self.has_subject = has_subject
        self._rule = rule
        for action in actions:
            action.steps = action.steps.plus(step)

    def rule(self, table: Table) -> str:
        """The number of the rule that calls for this decision."""
        return self._rule

    def rule_for(self, table: Table, action: Action) -> str:
        """The number of the rule that an action falls under here."""
        return self.rule(table)

    def legal(self, table: Table, seat: i64) -> list[int]:
        legal: list[int] = []
        for action in self.actions:
            action.list_legal(table, seat, legal)
        return legal

    def why_not_others(self) -> Why:
        """Why a seat that is not deciding cannot act."""
        return Why.NOT_YOUR_DECISION

    def why_not_now(self, table: Table, seat: i64, action: Action) -> Why:
        """Why the decider cannot take an action that does not answer this decision."""
        return Why.DECIDE_FIRST

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        """For a decision with one answer: whether it would have one whatever the hidden cards were."""
        return len(table.hands[seat]) == 1

    def decider(self, table: Table) -> i64:
        """Who makes this decision, on a table built from a position."""
        return table.monolith

    def fits(self, table: Table) -> bool:
        """Whether the cards and the crew could be where they are at this decision."""
        return True

    def follows(self) -> list[int]:
        """In a crew turn with no ability at work, the parts of the turn that can lead here, or none for any."""
        return []
