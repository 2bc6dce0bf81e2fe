"""Move (section 7). A player names where a move ends, and the betabot takes a shortest route there."""

from . import actions as A
from . import delivery, effects
from . import notes as N
from . import terms as T
from .betabot import Betabot
from .routes import FAR, Routes
from .table import Table


def cost(table: Table, routes: Routes, start: int, goal: int, forced: bool) -> int:
    """Points from one place to another: along pathways, or by forcing a way out of the core (7.2, 7.3, 7.7)."""
    climb = 1 if start >= T.CONTROL else 0
    space = table.space_of(start)
    row = routes.forced[space] if forced else routes.free[space]
    if goal < T.CONSOLE:
        return FAR if goal == table.her_vault else climb + row[goal]
    if table.surfaced():
        return FAR
    if start >= T.CONSOLE:
        return FAR if forced else climb + (0 if goal == (table.her_place if climb else start) else 1)
    if T.ENTRY <= goal < T.HATCH and routes.entries(space, table.her_vault, forced) >> (goal - T.ENTRY) & 1:
        return row[table.her_vault]
    return row[table.her_vault] + 1


def pace(table: Table, bot: Betabot) -> int:
    """A move that has paused keeps the speed with which it began."""
    return table.pace if table.spent > 0 else bot.speed()


def can_stop(table: Table, bot: Betabot, place: int) -> bool:
    if place == bot.at:
        return table.spent > 0 and place != table.origin and table.free_room(place) >= 0
    return place != table.origin and table.free_room(place) > 0


def options(table: Table, bot: Betabot, uses: int, out: list[int]) -> None:
    routes = table.routes()
    speed = pace(table, bot)
    points = uses * speed - table.spent
    one_move = speed - table.spent
    space = table.space_of(bot.at)
    free = routes.free[space]
    can_force = free[T.CORE] < points
    for goal in range(T.CONSOLE if table.surfaced() else T.CONTROL):
        if not can_force and free[table.space_of(goal)] > points:
            continue
        plain = cost(table, routes, bot.at, goal, False)
        forced = cost(table, routes, bot.at, goal, True) if can_force and plain > one_move else FAR
        if (plain <= points or forced <= points) and can_stop(table, bot, goal):
            if plain <= points:
                out.append(A.MOVE + goal)
            # Forcing is offered where it reaches further, or saves the second move.
            if forced <= (one_move if plain <= points else points):
                out.append(A.FORCE + goal)
    for vault in range(T.VAULT, T.CONSOLE):
        if table.loose[vault] and vault != bot.at and _can_pass(table, routes, bot, vault, points):
            out.append(A.PASS + vault - T.VAULT)


def _can_pass(table: Table, routes: Routes, bot: Betabot, vault: int, points: int) -> bool:
    """A move may pause where there is something to pick up (6.7), if it can then go on and end."""
    if min(cost(table, routes, bot.at, vault, False), cost(table, routes, bot.at, vault, True)) >= points:
        return False
    worth_it = False
    for resource in table.loose[vault]:
        worth_it = worth_it or bot.fits(resource)
    if worth_it:
        for space in routes.neighbours[vault]:
            beyond = T.NORTH if space == table.her_vault else space
            if beyond != table.origin and (beyond == bot.at or table.free_room(beyond) > 0):
                return True
    return False


def route(table: Table, bot: Betabot, action: int) -> tuple[int, bool]:
    """Where a move action goes, and whether it forces a way out of the core."""
    if action < A.FORCE:
        return action - A.MOVE, False
    if action < A.PASS:
        return action - A.FORCE, True
    goal = T.VAULT + action - A.PASS
    return goal, cost(table, table.routes(), bot.at, goal, False) >= table.uses * pace(table, bot) - table.spent


def path(table: Table, bot: Betabot, action: int) -> list[int]:
    """Every place on a move action's way, both ends included."""
    goal, forced = route(table, bot, action)
    return table.routes().path(bot.at, goal, forced, table.her_vault, table.her_place)


def play(table: Table, bot: Betabot, action: int) -> None:
    goal, forced = route(table, bot, action)
    table.pace = pace(table, bot)
    table.spent += cost(table, table.routes(), bot.at, goal, forced)
    # The note keeps all that is needed to work the path out later.
    way = ((table.layout() * 64 + table.her_place) * 8 + max(0, table.her_vault)) * 2 + (1 if forced else 0)
    table.log(N.PASS if action >= A.PASS else N.MOVE, bot.seat, bot.at, goal, way)
    bot.at = goal
    if forced:
        table.log(N.FORCE, bot.seat)
        if bot.perks[T.DRILL] == 0:
            effects.damage(table, bot, table.box.core_damage[table.core_side])
    if action < A.PASS:
        table.uses -= 1 if table.spent <= table.pace else 2
        table.spent = 0
        table.pace = 0
        _arrive(table, bot)


def _arrive(table: Table, bot: Betabot) -> None:
    """What ending a move brings about (7.5, 7.6, 10.1)."""
    box = table.box
    if T.MANUAL <= bot.at < T.AUTOMATIC:
        effects.stress(table, bot, box.manual_stress - bot.perks[T.SOFT_LANDING])
    elif T.AUTOMATIC <= bot.at < T.TUNNEL:
        effects.stress(table, bot, box.automatic_stress - bot.perks[T.SOFT_LANDING])
        delivery.trigger(table, bot)
    elif T.VAULT <= bot.at < T.CONSOLE:
        for other in table.bots:
            if other.at == bot.at and other is not bot:
                _compare_ai(table, bot, other)


def _compare_ai(table: Table, bot: Betabot, other: Betabot) -> None:
    """7.8"""
    mine = bot.friendly >> (bot.at - T.VAULT) & 1
    theirs = other.friendly >> (bot.at - T.VAULT) & 1
    table.log(N.COMPARE, bot.seat, other.seat, mine + theirs)
    if mine != theirs:
        effects.stress(table, bot if mine else other, 1)
    elif mine:
        effects.calm(table, bot, 1)
        effects.calm(table, other, 1)
    else:
        effects.damage(table, bot, 1)
        effects.damage(table, other, 1)
