"""Begin a turn: reveal the leftmost programmed card, or take it back for free and do nothing else (6.1)."""

from typing import final

from odyssey.games.stress_botics.rules import flow, triggers
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.cards import Card
from odyssey.games.stress_botics.rules.table import Table


def is_pre_boosted(table: Table, bot: Betabot, card: Card) -> bool:
    return card.boosted or table.waives(bot, Waiver.BOOST_COST)


def uses_of(table: Table, bot: Betabot, card: Card) -> int:
    """How often a card's action can be done before any battery boosts it (6.2)."""
    return table.number(bot, Number.MOVE_USES + card.action, 1) + (1 if is_pre_boosted(table, bot, card) else 0)


@final
class Reveal(Action):
    def __init__(self) -> None:
        super().__init__("reveal", "reveal", "6.1")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        table.card = bot.program.pop(0)
        card = table.rules.cards[table.card]
        table.doing = card.action
        table.origin = bot.at
        table.push(S.ACT, bot.seat)
        table.boosted = card.boosted
        triggers.bring_into_play(table, card.abilities, [bot.seat])
        table.boosted = is_pre_boosted(table, bot, card)
        table.uses = uses_of(table, bot, card)
        log.reveal(table, bot.seat, table.card, bot.slot)


@final
class TakeBack(Action):
    def __init__(self) -> None:
        super().__init__("take-back", "take back", "6.1")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        card = bot.program.pop(0)
        bot.hand.add(card)
        log.take_back(table, bot.seat, bot.slot, card)
        flow.end_turn(table, bot)
