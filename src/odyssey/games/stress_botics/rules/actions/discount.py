"""Take resources off an item's bill: the server waives one (11.5), or her tank pays for the standby item (11.3)."""

from typing import final

from odyssey.games.stress_botics.rules import effects, items
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class Discount(Action):
    """Only a discount that leaves a bill which can be paid is allowed."""

    def __init__(self, from_her_tank: bool) -> None:
        verb = "alphabot pays" if from_her_tank else "waive"
        super().__init__(verb.replace(" ", "-"), verb, "11.3" if from_her_tank else "11.5")
        self.from_her_tank = from_her_tank

    def _tank(self, table: Table) -> tuple[int, ...] | None:
        return table.loose[T.HER_TANK] if self.from_her_tank else None

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        step = table.asked()
        return Why.OK if step.count > 0 and self.from_her_tank == (step.source == T.HER_TANK) else Why.NO_SUCH_DISCOUNT

    def obstacle_to(self, table: Table, bot: Betabot, term: int) -> Why:
        if items.struck(table.bill, term, self._tank(table)) is None:
            return Why.NO_SUCH_DISCOUNT
        payable = items.can_strike(bot, table.bill, term, table.asked().count, self._tank(table))
        return Why.OK if payable else Why.REST_UNPAYABLE

    def perform(self, table: Table, bot: Betabot, term: int) -> None:
        step = table.answered()
        rest = items.struck(table.bill, term, self._tank(table))
        assert rest is not None
        table.bill = rest
        if self.from_her_tank:
            table.take_loose(T.HER_TANK, term, 1)
            log.alphabot_pays(table, term, bot.seat)
        else:
            log.waive(table, bot.seat, term)
        table.push(S.DISCOUNT, bot.seat, step.what, step.count - 1, step.source)


@final
class PayTheRest(Action):
    """Her tank's help may be turned down, and the server's may not."""

    def __init__(self, waive: Discount) -> None:
        super().__init__("done", "done", "11.5")
        self._waive = waive

    def cost(self, table: Table, bot: Betabot, target: int) -> Amounts:
        return table.bill

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        waivable: list[int] = []
        self._waive.list_legal(table, bot, waivable)
        if waivable:
            return Why.DISCOUNT_FIRST
        return Why.OK if bot.can_pay(table.bill) else Why.CANNOT_PAY

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        effects.charge(table, bot.seat, table.bill)
        table.bill = NOTHING
