"""Move (section 7). A player names where a move ends, and the betabot takes a shortest route there."""

from typing import final

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.events.notes import Kind
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.planet import FAR
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.travel import arrive, cost


def pace(table: Table, bot: Betabot) -> int:
    """A move that has paused keeps the speed with which it began."""
    return table.pace if table.spent > 0 else table.speed(bot)


def points_left(table: Table, bot: Betabot) -> int:
    """A boosted Move's two moves may be run together (7.1, 7.7)."""
    return table.uses * pace(table, bot) - table.spent


def force_damage(table: Table, bot: Betabot) -> int:
    """7.2"""
    if table.waives(bot, Waiver.FORCE_DAMAGE):
        return 0
    return table.number(bot, Number.FORCE_DAMAGE, table.rules.core_damage[table.core_side])


def _start(table: Table, bot: Betabot) -> int:
    """Where the move in hand begins. Each must go somewhere, and the next may come back (7.7)."""
    return table.origin if table.spent > 0 else bot.at


def obstacle_to_stopping(table: Table, bot: Betabot, goal: int) -> Why:
    if goal == _start(table, bot):
        return Why.GOES_NOWHERE
    if table.has_room_for(bot, goal):
        return Why.OK
    return Why.VAULT_FULL if goal < T.CONSOLE else Why.COMBAT_SPACE_FULL


def _obstacle_to_going(table: Table, bot: Betabot, goal: int, needed: int, points: int) -> Why:
    if goal == table.her_vault:
        return Why.NAME_A_CONSOLE_SPACE
    if goal >= T.CONSOLE and table.surfaced():
        return Why.SURFACED
    if needed >= FAR and goal in table.routes_for(bot).closed:
        return Why.LOCKED
    if needed > points:
        return Why.NO_PATHWAY if needed >= FAR else Why.TOO_FAR
    return obstacle_to_stopping(table, bot, goal)


class Travel(Deed):
    """What the three ways of moving share."""

    def is_forced(self, table: Table, bot: Betabot, goal: int) -> bool:
        """Whether it forces a way out of the core."""
        return False

    def points(self, table: Table, bot: Betabot, goal: int) -> int:
        return cost(table, table.routes_for(bot), bot.at, goal, self.is_forced(table, bot, goal))

    def path(self, table: Table, bot: Betabot, goal: int) -> list[int]:
        """Every place on the way, both ends included."""
        forced = self.is_forced(table, bot, goal)
        return table.routes_for(bot).path(bot.at, goal, forced, table.her_vault, table.her_place)

    def go(self, table: Table, bot: Betabot, goal: int, kind: int) -> None:
        start, forced, points = bot.at, self.is_forced(table, bot, goal), self.points(table, bot, goal)
        table.origin, table.pace = _start(table, bot), pace(table, bot)
        table.spent += points
        bot.at = goal
        log.journey(table, kind, bot.seat, start, goal, forced)
        if forced:
            log.force(table, bot.seat)
            effects.damage(table, bot, force_damage(table, bot))

    def perform(self, table: Table, bot: Betabot, goal: int) -> None:
        self.go(table, bot, goal, Kind.MOVE)
        table.uses -= (table.spent - 1) // table.pace + 1
        table.spent = 0
        table.pace = 0
        arrive(table, bot)


@final
class Force(Travel):
    """With no pathway, a betabot may still go from the core to the mantle, and is damaged (7.2)."""

    def __init__(self) -> None:
        super().__init__("force", "force", "7.2", T.MOVE)

    def is_forced(self, table: Table, bot: Betabot, goal: int) -> bool:
        return True

    def obstacle_to(self, table: Table, bot: Betabot, goal: int) -> Why:
        """It is offered where it reaches further than the pathways, or saves the second move."""
        routes, points, one_move = table.routes_for(bot), points_left(table, bot), pace(table, bot) - table.spent
        forced = cost(table, routes, bot.at, goal, True)
        plain = cost(table, routes, bot.at, goal, False)
        if plain <= one_move or (plain <= points and forced > one_move):
            return Why.FORCING_GAINS_NOTHING
        return _obstacle_to_going(table, bot, goal, forced, points)


@final
class Move(Travel):
    def __init__(self, force: Force) -> None:
        super().__init__("move", "move", "7.1", T.MOVE)
        self._force = force

    def obstacle_to(self, table: Table, bot: Betabot, goal: int) -> Why:
        return _obstacle_to_going(table, bot, goal, self.points(table, bot, goal), points_left(table, bot))

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        """Forcing a way to each place is listed beside walking there."""
        routes, points, start = table.routes_for(bot), points_left(table, bot), table.space_of(bot.at)
        free, forced = routes.free[start], routes.forced[start]
        for goal in range(T.CONSOLE if table.surfaced() else T.CONTROL):
            space = table.space_of(goal)
            if free[space] <= points:
                needed = cost(table, routes, bot.at, goal, False)
                if _obstacle_to_going(table, bot, goal, needed, points) is Why.OK:
                    legal.append(self.numbers[goal])
            if forced[space] <= points:
                self._force.offer(table, bot, goal, legal)


@final
class PassThrough(Travel):
    """A move may pause where there is something to pick up, if it can then go on and end (6.7)."""

    def __init__(self) -> None:
        super().__init__("pass", "pass through", "6.7", T.MOVE)

    def is_forced(self, table: Table, bot: Betabot, vault: int) -> bool:
        return cost(table, table.routes_for(bot), bot.at, vault, False) >= points_left(table, bot)

    def obstacle_to(self, table: Table, bot: Betabot, vault: int) -> Why:
        if vault == bot.at:
            return Why.GOES_NOWHERE
        if not _has_something_for(table, bot, vault):
            return Why.NOTHING_TO_PICK_UP
        if self.points(table, bot, vault) < points_left(table, bot):
            for space in table.routes_for(bot).neighbours[vault]:
                beyond = T.NORTH if space == table.her_vault else space
                if beyond != _start(table, bot) and (beyond == bot.at or table.has_room_for(bot, beyond)):
                    return Why.OK
        return Why.NO_WAY_ON

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        routes, points, start = table.routes_for(bot), points_left(table, bot), table.space_of(bot.at)
        for vault in range(T.VAULT, T.CONSOLE):
            if table.loose[vault] and min(routes.free[start][vault], routes.forced[start][vault]) < points:
                self.offer(table, bot, vault, legal)

    def perform(self, table: Table, bot: Betabot, vault: int) -> None:
        self.go(table, bot, vault, Kind.PASS)


def _has_something_for(table: Table, bot: Betabot, vault: int) -> bool:
    for resource in table.loose[vault]:  # noqa: SIM110
        if bot.tanks.fits(resource):
            return True
    return False
