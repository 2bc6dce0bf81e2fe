"""Getting into Alphabot's hull, at her control or her server (11.1, 11.8, 14.2)."""

from odyssey.games.stress_botics.rules import alphabot
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def obstacle_to_station(table: Table, bot: Betabot, station: int) -> Why:
    """For T.CONTROL or T.SERVER. In the base game a betabot uses them from where it stands."""
    if table.surfaced():
        return Why.SURFACED
    if (
        bot.at < T.CONTROL
        and not in_range(bot.at, table.her_place)
        and not (bot.at >= T.CONSOLE and table.waives(bot, Waiver.NEXT_TO_ALPHABOT))
    ):
        return Why.NOT_BY_ALPHABOT
    if table.rules.base:
        return Why.OK
    if table.station != T.NONE and station != table.station and not table.waives(bot, Waiver.ONE_STATION):
        return Why.OTHER_STATION
    return Why.OK if bot.at == station or table.has_room_for(bot, station) else Why.STATION_FULL


def obstacle_to_option(table: Table, bot: Betabot, station: int, option: str) -> Why:
    """Her tiles have other options on their damaged side (11.6)."""
    why = obstacle_to_station(table, bot, station)
    if why is not Why.OK or option not in alphabot.closed_options(table):
        return why
    return Why.OK if table.damaged() and table.waives(bot, Waiver.DAMAGED_OPTIONS) else Why.OPTION_CLOSED


def can_use(table: Table, bot: Betabot, station: int) -> bool:
    return obstacle_to_station(table, bot, station) is Why.OK


def enter_hull(table: Table, bot: Betabot, station: int) -> None:
    if not table.rules.base:
        table.station = station
        if bot.at != station:
            bot.at = station
            log.enter_hull(table, bot.seat, station)


class HullOption(Deed):
    """An option of her control or her server."""

    def __init__(self, family: str, verb: str, rule: str, station: int, option: str) -> None:
        super().__init__(family, verb, rule, T.INTERACT)
        self.station = station
        self.option = option

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return obstacle_to_option(table, bot, self.station, self.option)

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        enter_hull(table, bot, self.station)
        super().perform(table, bot, target)
