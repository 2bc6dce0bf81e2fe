"""End a turn: discard the card, or pay one of its retention costs to keep it (6.1, 6.5, 6.8)."""

from typing import final

from odyssey.games.stress_botics.rules import effects, flow
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def can_keep(table: Table, bot: Betabot, cost: Amounts) -> bool:
    """Its resources must all come from the tank under the card's slot (6.5)."""
    for term in cost.terms:
        if term < T.RESOURCES and bot.tanks.count(bot.slot, term) < cost.amounts[term]:
            return table.waives(bot, Waiver.KEEP_TANK) and bot.can_pay(cost)
    return bot.can_pay(cost)


def keep_price(table: Table, bot: Betabot, printed: Amounts) -> Amounts:
    """What a retention cost comes to for this betabot."""
    if table.waives(bot, Waiver.KEEP_COST):
        return NOTHING
    return _changed(
        table, bot, _changed(table, bot, printed, T.STRESS, Number.KEEP_STRESS), T.SHIELDS, Number.KEEP_SHIELDS
    )


def _changed(table: Table, bot: Betabot, cost: Amounts, term: int, number: int) -> Amounts:
    change = table.number(bot, number, cost.amounts[term]) - cost.amounts[term]
    return cost.plus(term, change) if change else cost


def _pay_from_tanks(table: Table, bot: Betabot, resource: int, count: int) -> None:
    tank = bot.slot
    while count > 0:
        paid = min(count, bot.tanks.count(tank, resource))
        if paid > 0:
            bot.tanks.add(tank, resource, -paid)
            log.pay(table, bot.seat, paid, resource, tank)
        count, tank = count - paid, (tank + 1) % T.TANKS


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
        return Why.OK if can_keep(table, bot, cost) else Why.CANNOT_PAY_TO_KEEP

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for cost in table.rules.cards[table.card].keep:
            self.offer(table, bot, cost.terms[0], legal)

    def perform(self, table: Table, bot: Betabot, first_term: int) -> None:
        cost = self.price(table, bot, first_term)
        assert cost is not None
        bot.hand.add(table.card)
        log.keep(table, bot.seat, table.card)
        for term in cost.terms:
            if term < T.RESOURCES:
                _pay_from_tanks(table, bot, term, cost.amounts[term])
            else:
                effects.pay_at_once(table, bot, term, cost.amounts[term])
        flow.end_turn(table, bot)


@final
class DiscardPlayed(Action):
    def __init__(self) -> None:
        super().__init__("discard-played", "discard", "6.1")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.MOVE_PAUSED if table.spent > 0 else Why.OK

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        effects.discard(table, bot, table.card)
        flow.end_turn(table, bot)
