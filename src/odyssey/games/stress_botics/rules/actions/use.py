"""Use an ability, take or turn down one that has been set off, and pick what it asks for (15.3).

An ability's target is the number of one of its options.
"""

from typing import Final, final

from odyssey.core.abilities.ability import Option
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.actions.action import NO_NUMBER, Action, Deed
from odyssey.games.stress_botics.rules.actions.convert import begin_converting
from odyssey.games.stress_botics.rules.actions.hull import enter_hull, obstacle_to_station
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table

_CARDS: Final = {
    "move": T.MOVE,
    "mine": T.MINE,
    "connect": T.CONNECT,
    "interact": T.INTERACT,
    "boosted-mine": T.MINE,
    "boosted-connect": T.CONNECT,
    "any-action": T.CONNECT,
    "control": T.INTERACT,
    "server": T.INTERACT,
}
DEED_MOMENTS: Final = list(_CARDS)


def option_of(table: Table, number: int) -> Option:
    return table.rules.repertoire.options[number]


def _offer_held(action: Action, moment: str, table: Table, bot: Betabot, legal: list[int]) -> None:
    for ability in bot.powers.activated:
        if ability.moment == moment:
            for option in ability.options:
                number = table.rules.repertoire.number_of(option)
                if action.numbers[number] != NO_NUMBER:
                    action.offer(table, bot, number, legal)


@final
class UseFreely(Action):
    """In a turn or in maintenance, without using up a card's action."""

    def __init__(self, moment: str) -> None:
        super().__init__("use", "use", "15.3")
        self.moment = moment

    def obstacle_to(self, table: Table, bot: Betabot, number: int) -> Why:
        return running.obstacle_to_using(table, bot, option_of(table, number))

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        _offer_held(self, self.moment, table, bot, legal)

    def perform(self, table: Table, bot: Betabot, number: int) -> None:
        if table.phase == T.MAINTENANCE:
            begin_converting(table, bot)
        running.use(table, bot, option_of(table, number))


@final
class UseAsDeed(Deed):
    """As a card's action, or a captive's."""

    def __init__(self, moment: str) -> None:
        super().__init__("use", "use", "15.3", _CARDS[moment])
        self.moment = moment
        self._station = T.CONTROL if moment == "control" else T.SERVER if moment == "server" else T.NONE
        self._uses = 2 if moment.startswith("boosted") else 1

    def uses(self, table: Table, bot: Betabot) -> int:
        return self._uses

    def is_part_of(self, rules: Ruleset, doing: int) -> bool:
        return doing != T.ZAP if self.moment == "any-action" else super().is_part_of(rules, doing)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if self._station == T.NONE else obstacle_to_station(table, bot, self._station)

    def obstacle_to(self, table: Table, bot: Betabot, number: int) -> Why:
        return running.obstacle_to_using(table, bot, option_of(table, number))

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        _offer_held(self, self.moment, table, bot, legal)

    def do(self, table: Table, bot: Betabot, number: int) -> None:
        if self._station != T.NONE:
            enter_hull(table, bot, self._station)
        running.use(table, bot, option_of(table, number))


@final
class Accept(Action):
    """One way of taking an ability that has been set off and asks first."""

    def __init__(self) -> None:
        super().__init__("use", "use", "15.3")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        task = table.agenda[0]
        return Why.OK if task.option == T.NONE and task.ability.asks_first() else Why.DECIDE_FIRST

    def obstacle_to(self, table: Table, bot: Betabot, number: int) -> Why:
        task, option = table.agenda[0], option_of(table, number)
        if option.ability is not task.ability:
            return Why.DECIDE_FIRST
        return running.obstacle_to_taking(table, bot, option, task.cause)

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for option in table.agenda[0].ability.options:
            self.offer(table, bot, table.rules.repertoire.number_of(option), legal)

    def perform(self, table: Table, bot: Betabot, number: int) -> None:
        table.answered()
        running.begin(table, table.agenda[0], option_of(table, number))


@final
class TurnDown(Action):
    def __init__(self) -> None:
        super().__init__("decline", "decline", "15.3")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        task = table.agenda[0]
        return Why.OK if task.option == T.NONE and task.ability.is_optional else Why.NOT_OPTIONAL

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        del table.agenda[0]


@final
class Pick(Action):
    def __init__(self, kind: int, noun: str) -> None:
        super().__init__("pick", f"pick {noun}", "15.3")
        self.kind = kind

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if running.kind_of_choice(table.agenda[0]) == self.kind else Why.DECIDE_FIRST

    def obstacle_to(self, table: Table, bot: Betabot, choice: int) -> Why:
        return Why.OK if choice in running.choices(table, table.agenda[0]) else Why.NOT_A_CHOICE

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        legal += [self.numbers[choice] for choice in running.choices(table, table.agenda[0])]

    def perform(self, table: Table, bot: Betabot, choice: int) -> None:
        table.answered()
        running.choose(table, table.agenda[0], choice)


@final
class Forgo(Action):
    """A free action need not be taken (15.5)."""

    def __init__(self) -> None:
        super().__init__("done", "done", "15.5")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
