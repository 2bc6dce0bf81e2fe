"""Boost a card with a battery of its colour, from the boost slot or the bottom of the track (6.2, 6.3, 11.2)."""

from typing import final

from odyssey.games.stress_botics.rules import alphabot
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.hull import can_use
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def track_boost_from(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.TRACK_BOOST_FROM, table.rules.track_boost_from)


def boosts(table: Table, bot: Betabot, colour: int, action: int) -> bool:
    """Whether a battery of this colour boosts a card of that action (6.4). Interact takes any."""
    needed = table.rules.boost_colours[action]
    return needed == T.NONE or needed == colour or table.waives(bot, Waiver.BOOST_COLOUR)


@final
class Boost(Action):
    def __init__(self, from_slot: bool) -> None:
        supply = "slot" if from_slot else "track"
        super().__init__(f"boost-{supply}", f"boost from {supply}", "6.3")
        self.from_slot = from_slot

    def battery(self, table: Table, bot: Betabot) -> int:
        """The colour that it would spend, or T.NONE."""
        if self.from_slot:
            return bot.boost
        return bot.batteries[0] if len(bot.batteries) >= track_boost_from(table, bot) else T.NONE

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if table.captive_used:
            return Why.CAPTIVE_NOT_BOOSTED
        if table.boosted:
            return Why.ALREADY_BOOSTED
        colour = self.battery(table, bot)
        if colour == T.NONE:
            return Why.BOOST_SLOT_EMPTY if self.from_slot else Why.TRACK_TOO_LOW
        if table.doing == T.INTERACT and not (can_use(table, bot, T.CONTROL) or can_use(table, bot, T.SERVER)):
            return Why.NO_WAY_INTO_HULL
        return Why.OK if boosts(table, bot, colour, table.doing) else Why.WRONG_BATTERY

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        colour = self.battery(table, bot)
        if self.from_slot:
            bot.boost = T.NONE
        else:
            bot.batteries.pop(0)
        table.boosted = True
        table.uses += 1
        log.boost(table, bot.seat, colour, 1 if self.from_slot else 0)
        if table.doing == T.INTERACT:
            alphabot.take_battery(table, bot, colour)
