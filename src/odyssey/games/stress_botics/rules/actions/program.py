"""Program cards face down, left to right, and say when that is done (5.3, 5.4)."""

from typing import final

from odyssey.games.stress_botics.rules import flow
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def _obstacle_to_another(table: Table, bot: Betabot) -> Why:
    return Why.OK if len(bot.program) < table.program_limit(bot) else Why.PROGRAM_FULL


@final
class Program(Action):
    def __init__(self) -> None:
        super().__init__("program", "program", "5.3")

    def obstacle_to(self, table: Table, bot: Betabot, card: int) -> Why:
        return _obstacle_to_another(table, bot) if bot.hand.holds(card) else Why.CARD_NOT_HELD

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        if _obstacle_to_another(table, bot) is Why.OK:
            for card in bot.hand.cards:
                legal.append(self.numbers[card])

    def perform(self, table: Table, bot: Betabot, card: int) -> None:
        log.program(table, bot.seat, card, len(bot.program))
        bot.hand.remove(card)
        bot.program.append(card)


@final
class Ready(Action):
    """It is asked even of a full program, or the others could tell how many cards were placed."""

    def __init__(self) -> None:
        super().__init__("ready", "ready", "5.4")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        bot.ready = True
        log.ready(table, bot.seat)
        for other in table.bots:
            if not other.ready:
                return
        table.answered()
        for seat in table.order:
            table.bots[seat].ready = False
            log.programmed(table, seat, len(table.bots[seat].program))
        flow.enter(table, T.ACTIONS, "actions-start")
