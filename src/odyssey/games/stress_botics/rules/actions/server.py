"""At Alphabot's server: draw an action card, or a pair once her carbon track is full (11.5)."""

from typing import final

from .. import effects
from .. import terms as T
from ..betabot import Betabot
from ..events import log
from ..numbers import Number
from ..reasons import Why
from ..table import Table
from .draw import obstacle_to_deck
from .hull import HullOption


def paired_deck(deck: int) -> int:
    """Move goes with Interact, and Mine with Connect."""
    return T.INTERACT - deck


@final
class DrawAtServer(HullOption):
    def __init__(self) -> None:
        super().__init__("draw", "draw", "11.5", T.SERVER, "draw")

    def obstacle_to(self, table: Table, bot: Betabot, deck: int) -> Why:
        return obstacle_to_deck(table, deck)

    def do(self, table: Table, bot: Betabot, deck: int) -> None:
        log.server_draw(table, bot.seat)
        for _ in range(table.number(bot, Number.SERVER_CARDS, 1)):
            effects.draw(table, bot, deck)
        if table.track_full(T.CARBON):
            effects.draw(table, bot, paired_deck(deck))
