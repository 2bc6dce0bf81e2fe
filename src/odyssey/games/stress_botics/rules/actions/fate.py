"""What becomes of an attacked cylindroid: it is captured, disintegrated or scrapped (8.8, 8.9)."""

from typing import final

from odyssey.games.stress_botics.rules import cylindroids, effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def _obstacle_to_sparing(table: Table, bot: Betabot) -> Why:
    """An armed explosive can only be disintegrated."""
    armed = table.asked().what == T.ARMED and not table.waives(bot, Waiver.ARMED_FATE)
    return Why.ONLY_DISINTEGRATED if armed else Why.OK


def colour_of(kind: int) -> int:
    return T.RED if kind == T.ARMED else kind


def scrap_yield(table: Table, bot: Betabot, kind: int, choice: int) -> Amounts:
    return table.rules.scrap[colour_of(kind)][choice].with_more(table.number(bot, Number.SCRAP_YIELD, 0))


@final
class Capture(Action):
    def __init__(self) -> None:
        super().__init__("capture", "capture", "8.9")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return _obstacle_to_sparing(table, bot)

    def obstacle_to(self, table: Table, bot: Betabot, hold: int) -> Why:
        if bot.captives[hold] != T.NONE:
            return Why.HOLD_TAKEN
        # Each holding space fits only its own colours (8.11).
        fits = colour_of(table.asked().what) in table.rules.holds[hold] or table.waives(bot, Waiver.HOLDING_COLOUR)
        return Why.OK if fits else Why.WRONG_HOLD

    def perform(self, table: Table, bot: Betabot, hold: int) -> None:
        bot.captives[hold] = colour_of(table.answered().what)
        log.capture(table, bot.seat, bot.captives[hold], hold)
        effects.calm(table, bot, table.number(bot, Number.CAPTURE_CALM, table.rules.capture_calm))


@final
class Disintegrate(Action):
    """An armed explosive damages its attacker."""

    def __init__(self) -> None:
        super().__init__("disintegrate", "disintegrate", "8.8")

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        kind = table.answered().what
        log.disintegrate(table, bot.seat, kind)
        effects.calm(table, bot, table.number(bot, Number.DISINTEGRATE_CALM, table.rules.disintegrate_calm))
        if kind == T.ARMED and cylindroids.can_harm(table, bot):
            effects.damage(table, bot, cylindroids.softened(table, bot, T.ARMED, table.rules.blast))


@final
class Scrap(Action):
    def __init__(self) -> None:
        super().__init__("scrap", "scrap", "8.8")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return _obstacle_to_sparing(table, bot)

    def obstacle_to(self, table: Table, bot: Betabot, choice: int) -> Why:
        return Why.OK if choice < len(table.rules.scrap[colour_of(table.asked().what)]) else Why.NO_SUCH_SCRAP

    def perform(self, table: Table, bot: Betabot, choice: int) -> None:
        kind = table.answered().what
        log.scrap(table, bot.seat, kind, choice)
        effects.give(table, bot.seat, scrap_yield(table, bot, kind, choice))
