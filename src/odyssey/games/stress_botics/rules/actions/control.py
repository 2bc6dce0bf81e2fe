"""At Alphabot's control: resolve a standard AI card, or set her direction (11.3)."""

from typing import final

from .. import alphabot
from .. import terms as T
from ..betabot import Betabot
from ..events import log
from ..table import Table
from .hull import HullOption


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
