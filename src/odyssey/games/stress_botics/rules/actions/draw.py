"""Draw action cards in phase 2, of different kinds or two of one kind (5.2)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def obstacle_to_deck(table: Table, deck: int) -> Why:
    if deck >= table.rules.action_decks:
        return Why.NO_SUCH_DECK
    return Why.OK if table.decks[deck] else Why.EMPTY_DECK


@final
class Draw(Action):
    def __init__(self) -> None:
        super().__init__("draw", "draw", "5.2")

    def obstacle_to(self, table: Table, bot: Betabot, deck: int) -> Why:
        if table.asked().drawn.has(deck) and not table.waives(bot, Waiver.DIFFERENT_KINDS):
            return Why.SAME_KIND
        return obstacle_to_deck(table, deck)

    def perform(self, table: Table, bot: Betabot, deck: int) -> None:
        step = table.answered()
        effects.draw(table, bot, deck)
        if step.count > 1:
            table.push(S.DRAW, bot.seat, 0, step.count - 1, T.SUPPLY, step.drawn.plus(deck))


@final
class DrawTwo(Action):
    """Only in Alphabot's vault, and declared before the first card is taken."""

    def __init__(self) -> None:
        super().__init__("draw-two", "draw two", "5.2")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if bot.at >= T.CONSOLE and not table.asked().drawn else Why.NOT_TWO_OF_A_KIND

    def obstacle_to(self, table: Table, bot: Betabot, deck: int) -> Why:
        return obstacle_to_deck(table, deck)

    def perform(self, table: Table, bot: Betabot, deck: int) -> None:
        table.answered()
        log.draw_two(table, bot.seat, deck)
        effects.draw(table, bot, deck)
        effects.draw(table, bot, deck)
