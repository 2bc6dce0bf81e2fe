"""Pick up an auto-produced resource, for free, at any point of a turn (6.6, 6.7)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, obstacle_to_taking
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class PickUp(Action):
    def __init__(self) -> None:
        super().__init__("pick-up", "pick up", "6.6")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if T.VAULT <= bot.at < T.CONSOLE and table.loose[bot.at] else Why.NOT_LYING_THERE

    def obstacle_to(self, table: Table, bot: Betabot, resource: int) -> Why:
        return obstacle_to_taking(table, bot, bot.at, resource)

    def perform(self, table: Table, bot: Betabot, resource: int) -> None:
        if not table.picking_up:
            effects.begin_gain(table, bot)
            table.picking_up = True
        log.pick_up(table, bot.seat, resource, bot.at)
        table.push(S.GAIN, bot.seat, resource, 1, bot.at)
