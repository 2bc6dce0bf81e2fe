"""Work the hatch, with Mine or with Connect as its tile says (8.5)."""

from typing import final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules import yields
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def obstacle_to_hatch(table: Table, bot: Betabot, action: int) -> Why:
    if not in_range(bot.at, T.HATCH):
        return Why.NOT_BY_THE_HATCH
    if not table.hatch_open and not table.waives(bot, Waiver.CLOSED_HATCH):
        return Why.HATCH_CLOSED
    if (table.her_place == T.HATCH or table.elite_at == T.HATCH) and not table.waives(bot, Waiver.BLOCKED_HATCH):
        return Why.ALPHABOT_ON_HATCH if table.her_place == T.HATCH else Why.ELITE_ON_HATCH
    return Why.OK if table.rules.hatches[table.hatch].action == action else Why.OTHER_HATCH


def work_the_hatch(table: Table, bot: Betabot) -> None:
    log.work_hatch(table, bot.seat, table.hatch)
    yields.extract(table, bot, bot.at)


@final
class WorkHatch(Deed):
    """With Connect. `Extract` does the same with Mine."""

    def __init__(self) -> None:
        super().__init__("work-hatch", "work hatch", "8.5", T.CONNECT)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_to_hatch(table, bot, T.CONNECT)

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        work_the_hatch(table, bot)
