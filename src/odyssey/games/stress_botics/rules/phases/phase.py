"""What every kind of decision has."""

from odyssey.games.stress_botics.rules.actions.action import NO_NUMBER, Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


class Phase:
    def __init__(self, rule: str, actions: list[Action]) -> None:
        self.rule = rule
        """The number of the rule that calls for this decision."""
        self.actions = actions
        """Those that answer it, in the order in which they are listed."""
        self.is_always_asked = False
        """Otherwise a decision with one answer is made for the player."""
        self.hangs_on_a_hand = False
        """Whether its answers are a secret. They are then never kept on the table, and it is always asked."""
        self._by_number: list[Action | None] = []
        for action in actions:
            self.answer_with(action)

    def answer_with(self, action: Action) -> None:
        self._by_number += [None] * (max([0, *action.numbers]) + 1 - len(self._by_number))
        for number in action.numbers:
            if number != NO_NUMBER:
                self._by_number[number] = action

    def action_of(self, number: int) -> Action | None:
        """What an action's number means here, or None if it is no answer to this decision."""
        return self._by_number[number] if number < len(self._by_number) else None

    def why_not_deciding(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if bot.seat == table.asked().seat else Why.NOT_YOUR_DECISION

    def list_legal(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for action in self.actions:
            action.list_legal(table, bot, legal)

    def why_not(self, table: Table, bot: Betabot, action: Action, target: int) -> Why:
        return action.why_not(table, bot, target)

    def perform(self, table: Table, bot: Betabot, action: Action, target: int) -> None:
        action.perform(table, bot, target)

    def go_without(self, table: Table, bot: Betabot, step: Step) -> None:
        """What happens when the decision has no answer. It is already off the stack."""
