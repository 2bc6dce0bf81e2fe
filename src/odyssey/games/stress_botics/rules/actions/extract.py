"""Mine an extraction vault, the core or the hatch, or dig in a tunnel (8.1 to 8.5)."""

from typing import final

from odyssey.games.stress_botics.rules import effects, yields
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed, obstacle_in_vault, obstacle_to_taking
from odyssey.games.stress_botics.rules.actions.hatch import obstacle_to_hatch, work_the_hatch
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class Extract(Deed):
    def __init__(self) -> None:
        super().__init__("mine", "mine", "8.2", T.MINE)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if bot.at >= T.CONSOLE:
            return obstacle_to_hatch(table, bot, T.MINE)
        if bot.at >= T.VAULT and table.rules.vaults[bot.at - T.VAULT].extracts:
            return obstacle_in_vault(table, bot)
        return Why.OK if bot.at == T.CORE else Why.NOTHING_TO_EXTRACT

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        if bot.at >= T.CONSOLE:
            work_the_hatch(table, bot)
            return
        log.mine(table, bot.seat, bot.at)
        yields.extract(table, bot, bot.at)


@final
class Dig(Deed):
    """Take any one of the resources left in a tunnel. Taking the last removes its lock (8.4)."""

    def __init__(self) -> None:
        super().__init__("dig", "dig", "8.4", T.MINE)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if T.TUNNEL <= bot.at < T.VAULT else Why.NOT_IN_A_TUNNEL

    def obstacle_to(self, table: Table, bot: Betabot, resource: int) -> Why:
        return obstacle_to_taking(table, bot, bot.at, resource)

    def do(self, table: Table, bot: Betabot, resource: int) -> None:
        effects.begin_gain(table, bot)
        log.dig(table, bot.seat, resource, bot.at)
        table.push(S.GAIN, bot.seat, resource, 1, bot.at)
