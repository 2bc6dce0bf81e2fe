"""Arm or disarm an explosive that is within an attack's range (9.1, 9.2)."""

from typing import final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.cylindroid import cylindroid_at
from odyssey.games.stress_botics.rules.pieces.hand import is_among
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


class Switch(Deed):
    def __init__(self, verb: str, was: int, now: int) -> None:
        super().__init__(verb, verb, "9.2", T.CONNECT)
        self.was = was
        self.now = now

    def obstacle_to(self, table: Table, bot: Betabot, place: int) -> Why:
        if not table.reaches(bot, place):
            return Why.OUT_OF_RANGE
        return Why.OK if cylindroid_at(place, self.was) in table.cylindroids else Why.NOT_THERE

    def do(self, table: Table, bot: Betabot, place: int) -> None:
        table.cylindroids[table.cylindroids.index(cylindroid_at(place, self.was))] = cylindroid_at(place, self.now)
        if self.now == T.ARMED:
            log.arm(table, bot.seat, place)
        else:
            log.disarm(table, bot.seat, place)


@final
class Disarm(Switch):
    def __init__(self) -> None:
        super().__init__("disarm", T.ARMED, T.RED)


@final
class Arm(Switch):
    def __init__(self, disarm: Disarm) -> None:
        super().__init__("arm", T.RED, T.ARMED)
        self._disarm = disarm

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        """The explosives are listed oldest first, whether to arm or to disarm."""
        for cylindroid in table.cylindroids:
            switch: Switch = self if cylindroid.kind == T.RED else self._disarm
            if cylindroid.kind == switch.was and not is_among(switch.numbers[cylindroid.at], legal):
                switch.offer(table, bot, cylindroid.at, legal)
