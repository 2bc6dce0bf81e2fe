"""Produce in a production vault or in the flipped core (9.1, 9.2)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed, obstacle_in_vault
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def production(table: Table, bot: Betabot, offer: int) -> Amounts:
    return table.offers_at(bot.at)[offer].gain.with_more(table.number(bot, Number.PRODUCTION_YIELD, 0))


@final
class Produce(Deed):
    def __init__(self) -> None:
        super().__init__("produce", "produce", "9.2", T.CONNECT)

    def rule_for(self, table: Table, offer: int, why: Why) -> str:
        return "9.1" if why is Why.CANNOT_PAY else super().rule_for(table, offer, why)

    def cost(self, table: Table, bot: Betabot, offer: int) -> Amounts:
        return table.offers_at(bot.at)[offer].cost

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_in_vault(table, bot) if table.offers_at(bot.at) else Why.NO_SUCH_OFFER

    def obstacle_to(self, table: Table, bot: Betabot, offer: int) -> Why:
        if offer >= len(table.offers_at(bot.at)):
            return Why.NO_SUCH_OFFER
        return Why.OK if bot.can_pay(self.cost(table, bot, offer)) else Why.CANNOT_PAY

    def do(self, table: Table, bot: Betabot, offer: int) -> None:
        log.produce(table, bot.seat, bot.at, offer)
        effects.trade(table, bot.seat, self.cost(table, bot, offer), production(table, bot, offer))
