"""What every action has. Listing, refusing, previewing and the bots all ask it."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import DOING_IDS

NO_TARGET: Final = 0
"""The one target of an action that names nothing."""
NO_NUMBER: Final = -1


class Action:
    """An action is legal when nothing is an obstacle to it, or to its target: the place, resource or card it names."""

    def __init__(self, family: str, verb: str, rule: str) -> None:
        self.family = family
        """What the board calls this kind of action."""
        self.verb = verb
        """How its name begins."""
        self.rule = rule
        self.numbers: list[int] = []
        """By target: the action's number, or NO_NUMBER. The catalogue fills this in."""

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        """What stops the betabot now, whatever the target."""
        return Why.OK

    def obstacle_to(self, table: Table, bot: Betabot, target: int) -> Why:
        """What stops it from choosing this target."""
        return Why.OK

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        """Do it. It is known to be legal, and the decision that it answers is still on top of the stack."""
        raise NotImplementedError

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        """Call `offer` for every target. An action with many may skip those that `obstacle_to` is sure to refuse."""
        for target in range(len(self.numbers)):
            if self.numbers[target] != NO_NUMBER:
                self.offer(table, bot, target, legal)

    def cost(self, table: Table, bot: Betabot, target: int) -> Amounts:
        """What must be paid for it, before any discount."""
        return NOTHING

    def rule_for(self, table: Table, target: int, why: Why) -> str:
        """The rule to cite for a reason that names none."""
        return self.rule

    def number(self, target: int = NO_TARGET) -> int:
        return self.numbers[target]

    def why_not(self, table: Table, bot: Betabot, target: int) -> Why:
        why = self.obstacle(table, bot)
        return self.obstacle_to(table, bot, target) if why is Why.OK else why

    def list_legal(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        """Add the numbers of its legal forms to a list."""
        if self.obstacle(table, bot) is Why.OK:
            self.offer_targets(table, bot, legal)

    def offer(self, table: Table, bot: Betabot, target: int, legal: list[int]) -> None:
        if self.obstacle_to(table, bot, target) is Why.OK:
            legal.append(self.numbers[target])


class Deed(Action):
    """Something done with a revealed card's action, or a captive's, which it uses up."""

    def __init__(self, family: str, verb: str, rule: str, card: int) -> None:
        super().__init__(family, verb, rule)
        self.card = card
        """T.MOVE, T.MINE, T.CONNECT, T.INTERACT or T.ZAP."""

    def uses(self, table: Table, bot: Betabot) -> int:
        """How much of the action it takes. What needs a boost takes two (6.2)."""
        return 1

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        raise NotImplementedError

    def card_needed(self, rules: Ruleset) -> int:
        """In the base game, Connect also does what Interact does (14.1)."""
        return T.CONNECT if self.card == T.INTERACT and rules.base else self.card

    def is_part_of(self, rules: Ruleset, doing: int) -> bool:
        needed = self.card_needed(rules)
        return needed == doing or (doing == T.MINE_OR_CONNECT and (needed == T.MINE or needed == T.CONNECT))

    def rule_for(self, table: Table, target: int, why: Why) -> str:
        return "6.1" if why is Why.WRONG_CARD and self.card != T.ZAP else self.rule

    def why_not(self, table: Table, bot: Betabot, target: int) -> Why:
        if not self.is_part_of(table.rules, table.doing):
            return Why.WRONG_CARD
        if table.uses < self.uses(table, bot):
            return Why.USED_UP if table.uses == 0 else Why.NEEDS_BOOST
        return super().why_not(table, bot, target)

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.uses -= self.uses(table, bot)
        self.do(table, bot, target)


@final
class Deeds:
    """What each action of a card or a captive can do."""

    def __init__(self, rules: Ruleset, deeds: list[Deed]) -> None:
        self._by_doing = [[deed for deed in deeds if deed.is_part_of(rules, doing)] for doing in range(len(DOING_IDS))]

    def list_legal(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        if table.uses > 0:
            for deed in self._by_doing[table.doing]:
                if table.uses > 1 or deed.uses(table, bot) == 1:
                    deed.list_legal(table, bot, legal)

    def list_possible(self, table: Table, bot: Betabot, doing: int, uses: int, found: list[int]) -> None:
        """What a betabot could do where it is, if it had so many uses of an action."""
        was_doing, had_uses = table.doing, table.uses
        table.doing, table.uses = doing, uses
        self.list_legal(table, bot, found)
        table.doing, table.uses = was_doing, had_uses


def obstacle_to_taking(table: Table, bot: Betabot, source: int, resource: int) -> Why:
    """What does not fit cannot be taken, and stays where it was (3.6)."""
    if table.count_loose(source, resource) == 0:
        return Why.NOT_LYING_THERE
    return Why.OK if bot.tanks.fits(resource) else Why.NO_ROOM


def obstacle_in_vault(table: Table, bot: Betabot) -> Why:
    """A cylindroid stops mining and production in its vault (8.2, 9.2)."""
    blocked = table.cylindroids_at(bot.at) > 0 and not table.waives(bot, Waiver.BLOCKED_VAULT)
    return Why.VAULT_BLOCKED if blocked else Why.OK
