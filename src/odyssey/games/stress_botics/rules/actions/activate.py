"""Activate an installed item with Connect (9.1)."""

from typing import final

from .. import effects
from .. import terms as T
from ..betabot import Betabot
from ..events import log
from ..pieces.amounts import NOTHING, Amounts
from ..pieces.cards import Offer
from ..reasons import Why
from ..table import Table
from .action import Deed


@final
class Activate(Deed):
    def __init__(self) -> None:
        super().__init__("activate", "activate", "9.1", T.CONNECT)

    def offer_in(self, bot: Betabot, slot: int) -> Offer | None:
        return bot.rules.items[bot.items[slot]].connect if slot < len(bot.items) and bot.items[slot] != T.NONE else None

    def cost(self, table: Table, bot: Betabot, slot: int) -> Amounts:
        offer = self.offer_in(bot, slot)
        return NOTHING if offer is None else offer.cost

    def obstacle_to(self, table: Table, bot: Betabot, slot: int) -> Why:
        offer = self.offer_in(bot, slot)
        if offer is None:
            return Why.NOTHING_TO_ACTIVATE
        return Why.OK if bot.can_pay(offer.cost) else Why.CANNOT_PAY

    def do(self, table: Table, bot: Betabot, slot: int) -> None:
        offer = self.offer_in(bot, slot)
        assert offer is not None
        log.activate(table, bot.seat, bot.items[slot])
        effects.trade(table, bot.seat, offer.cost, offer.gain)
