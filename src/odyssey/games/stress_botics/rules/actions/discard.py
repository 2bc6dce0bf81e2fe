"""Discard down to the hand limit at the status check (12.4), or as many cards as an ability takes."""

from typing import final

from .. import effects
from .. import steps as S
from ..betabot import Betabot
from ..reasons import Why
from ..table import Table
from .action import Action


@final
class Discard(Action):
    def __init__(self) -> None:
        super().__init__("discard", "discard", "12.4")

    def obstacle_to(self, table: Table, bot: Betabot, card: int) -> Why:
        return Why.OK if bot.hand.holds(card) else Why.CARD_NOT_HELD

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for card in bot.hand.cards:
            legal.append(self.numbers[card])

    def perform(self, table: Table, bot: Betabot, card: int) -> None:
        bot.hand.remove(card)
        effects.discard(table, bot, card)
        owed = table.answered().count
        if owed > 1 or (owed == 0 and len(bot.hand) > table.hand_limit(bot)):
            table.push(S.DISCARD, bot.seat, 0, max(0, owed - 1))
