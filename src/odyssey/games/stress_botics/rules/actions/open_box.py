"""Open a box that is within an attack's range, and take a box card (9.1, 9.2)."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.hand import is_among
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


@final
class OpenBox(Deed):
    def __init__(self) -> None:
        super().__init__("open-box", "open box", "9.2", T.CONNECT)

    def obstacle_to(self, table: Table, bot: Betabot, place: int) -> Why:
        if not table.reaches(bot, place):
            return Why.OUT_OF_RANGE
        return Why.OK if is_among(place, table.boxes) else Why.NOT_THERE

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for place in table.boxes:
            if not is_among(self.numbers[place], legal):
                self.offer(table, bot, place, legal)

    def do(self, table: Table, bot: Betabot, place: int) -> None:
        table.boxes.remove(place)
        for _ in range(table.number(bot, Number.BOX_CARDS, 1)):
            card = table.turn_up(T.BOX_DECK)
            if card != T.NONE:
                log.open_box(table, bot.seat, place, card)
                effects.receive_box_card(table, bot, card)
