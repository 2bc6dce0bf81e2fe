"""Pay one titanium toward Alphabot's shields, then take resources from her tank or lose stress (11.4)."""

from typing import final

from odyssey.games.stress_botics.rules import alphabot, effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, obstacle_to_taking
from odyssey.games.stress_botics.rules.actions.hull import HullOption
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def repair_resources(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.REPAIR_RESOURCES, table.rules.repair_resources)


def _has_taken(table: Table, bot: Betabot) -> bool:
    return table.asked().count < repair_resources(table, bot)


@final
class Repair(HullOption):
    def __init__(self) -> None:
        super().__init__("repair", "repair", "11.4", T.CONTROL, "repair")

    def obstacle_to(self, table: Table, bot: Betabot, target: int) -> Why:
        if table.her_shields >= table.rules.her_full_shields:
            return Why.HER_SHIELDS_FULL
        return Why.OK if bot.tanks.held[T.TITANIUM] > 0 else Why.NO_TITANIUM

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        log.repair(table, bot.seat)
        effects.begin_gain(table, bot)
        alphabot.regain(table, table.number(bot, Number.REPAIR_SHIELDS, 1))
        table.push(S.REWARD, bot.seat, 0, repair_resources(table, bot))
        table.push(S.PAY, bot.seat, T.TITANIUM, 1)


@final
class TakeFromHerTank(Action):
    def __init__(self) -> None:
        super().__init__("take", "take", "11.4")

    def obstacle_to(self, table: Table, bot: Betabot, resource: int) -> Why:
        return obstacle_to_taking(table, bot, T.HER_TANK, resource)

    def perform(self, table: Table, bot: Betabot, resource: int) -> None:
        left = table.answered().count - 1
        log.take(table, bot.seat, resource)
        if left > 0:
            table.push(S.REWARD, bot.seat, 0, left)
        table.push(S.GAIN, bot.seat, resource, 1, T.HER_TANK)


@final
class TakeCalm(Action):
    def __init__(self) -> None:
        super().__init__("calm", "calm", "11.4")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.ALREADY_TAKING if _has_taken(table, bot) else Why.OK

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        effects.calm(table, bot, table.number(bot, Number.REPAIR_CALM, table.rules.repair_calm))


@final
class TakeNoMore(Action):
    def __init__(self) -> None:
        super().__init__("done", "done", "11.4")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if _has_taken(table, bot) else Why.NOTHING_TAKEN

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
