"""At Alphabot's control: resolve a standard AI card, or set her direction (11.3)."""

from typing import final

from odyssey.games.stress_botics.rules import alphabot
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.hull import HullOption
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.table import Table


@final
class ResolveAiCard(HullOption):
    def __init__(self) -> None:
        super().__init__("ai-card", "ai card", "11.3", T.CONTROL, "ai-card")

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        log.control_ai_card(table, bot.seat)
        alphabot.resolve_ai_card(table, T.STANDARD_DECK)


@final
class Steer(HullOption):
    def __init__(self) -> None:
        super().__init__("steer", "steer", "11.3", T.CONTROL, "steer")

    def do(self, table: Table, bot: Betabot, heading: int) -> None:
        log.control_steer(table, bot.seat)
        alphabot.steer(table, heading)
