"""Discard down to the hand limit at the status check (12.4), or as many cards as an ability takes."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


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
