"""At Alphabot's server: draw an action card, or a pair once her carbon track is full (11.5)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.draw import obstacle_to_deck
from odyssey.games.stress_botics.rules.actions.hull import HullOption
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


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
