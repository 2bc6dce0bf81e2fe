"""Activate an installed item with Connect (9.1)."""

from typing import final

from odyssey.core.abilities.ability import Option
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class Activate(Deed):
    def __init__(self) -> None:
        super().__init__("activate", "activate", "9.1", T.CONNECT)

    def option_in(self, bot: Betabot, slot: int) -> Option | None:
        return bot.rules.items[bot.items[slot]].connect if slot < len(bot.items) and bot.items[slot] != T.NONE else None

    def cost(self, table: Table, bot: Betabot, slot: int) -> Amounts:
        option = self.option_in(bot, slot)
        return NOTHING if option is None else table.rules.repertoire.costs[option]

    def obstacle_to(self, table: Table, bot: Betabot, slot: int) -> Why:
        option = self.option_in(bot, slot)
        if option is None:
            return Why.NOTHING_TO_ACTIVATE
        if not bot.can_pay(table.rules.repertoire.costs[option]):
            return Why.CANNOT_PAY
        return running.obstacle_to_using(table, bot, option)

    def do(self, table: Table, bot: Betabot, slot: int) -> None:
        option = self.option_in(bot, slot)
        assert option is not None
        running.use(table, bot, option)
