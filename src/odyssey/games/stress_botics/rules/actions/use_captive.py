"""Spend a captive after the card's action, for an action of its own that is not boosted (6.7, 8.9)."""

from typing import final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deeds
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class UseCaptive(Action):
    def __init__(self, deeds: Deeds) -> None:
        super().__init__("use-captive", "use captive", "8.9")
        self._deeds = deeds

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if table.spent > 0:
            return Why.MOVE_PAUSED
        return Why.CAPTIVE_ALREADY_SPENT if table.captive_used and not table.waives(bot, Waiver.ONE_CAPTIVE) else Why.OK

    def obstacle_to(self, table: Table, bot: Betabot, hold: int) -> Why:
        if bot.captives[hold] == T.NONE:
            return Why.NO_CAPTIVE
        found: list[int] = []
        self._deeds.list_possible(table, bot, table.rules.captive_actions[bot.captives[hold]], 1, found)
        return Why.OK if found else Why.CAPTIVE_IDLE

    def perform(self, table: Table, bot: Betabot, hold: int) -> None:
        colour = bot.captives[hold]
        table.doing = table.rules.captive_actions[colour]
        table.uses = 1
        table.captive_used = True
        bot.captives[hold] = T.NONE
        log.use_captive(table, bot.seat, colour, hold)
