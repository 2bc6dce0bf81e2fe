"""End a turn: discard the card, or pay one of its retention costs to keep it (6.1, 6.5, 6.8)."""

from typing import final

from .. import effects, flow
from .. import terms as T
from ..betabot import Betabot
from ..events import log
from ..numbers import Number, Waiver
from ..pieces.amounts import NOTHING, Amounts
from ..reasons import Why
from ..table import Table
from .action import Action


def can_keep(bot: Betabot, cost: Amounts) -> bool:
    """Its resources must all come from the tank under the card's slot (6.5)."""
    for term in cost.terms:
        if term < T.RESOURCES and bot.tanks.count(bot.slot, term) < cost.amounts[term]:
            return False
    return bot.shields >= cost.amounts[T.SHIELDS]


def keep_price(table: Table, bot: Betabot, printed: Amounts) -> Amounts:
    """What a retention cost comes to for this betabot."""
    if table.waives(bot, Waiver.KEEP_COST):
        return NOTHING
    stress = printed.amounts[T.STRESS]
    change = table.number(bot, Number.KEEP_STRESS, stress) - stress
    return printed.plus(T.STRESS, change) if change else printed


@final
class Keep(Action):
    """It names a cost by its first term."""

    def __init__(self) -> None:
        super().__init__("keep", "keep for", "6.5")

    def price(self, table: Table, bot: Betabot, first_term: int) -> Amounts | None:
        for cost in table.rules.cards[table.card].keep:
            if cost.terms[0] == first_term:
                return keep_price(table, bot, cost)
        return None

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.MOVE_PAUSED if table.spent > 0 else Why.OK

    def obstacle_to(self, table: Table, bot: Betabot, first_term: int) -> Why:
        cost = self.price(table, bot, first_term)
        if cost is None:
            return Why.NO_SUCH_KEEP_COST
        return Why.OK if can_keep(bot, cost) else Why.CANNOT_PAY_TO_KEEP

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for cost in table.rules.cards[table.card].keep:
            self.offer(table, bot, cost.terms[0], legal)

    def perform(self, table: Table, bot: Betabot, first_term: int) -> None:
        table.answered()
        cost = self.price(table, bot, first_term)
        assert cost is not None
        bot.hand.add(table.card)
        log.keep(table, bot.seat, table.card)
        for term in cost.terms:
            if term < T.RESOURCES:
                bot.tanks.add(bot.slot, term, -cost.amounts[term])
                log.pay(table, bot.seat, cost.amounts[term], term, bot.slot)
        effects.lose_shields(table, bot, cost.amounts[T.SHIELDS])
        effects.stress(table, bot, cost.amounts[T.STRESS])
        flow.end_turn(table, bot)


@final
class DiscardPlayed(Action):
    def __init__(self) -> None:
        super().__init__("discard-played", "discard", "6.1")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.MOVE_PAUSED if table.spent > 0 else Why.OK

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        effects.discard(table, bot, table.card)
        flow.end_turn(table, bot)
