"""Final scoring (section 13). Before the end, the same sums give what a betabot would score if the game ended now."""

from typing import Final

from odyssey.core.abilities.ability import Ability
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet, set_of
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.rules.table import Table

_FIRST: Final = set_of([0])
_SECOND: Final = set_of([1])
_BOTH: Final = set_of([0, 1])


def parts_filled(bot: Betabot) -> SmallSet:
    """The parts of the secondary objective that are delivered, chosen to score most (13.3, 13.4)."""
    secondary = bot.rules.secondaries[bot.secondary]
    if bot.markers >= 2 and bot.can_pay(secondary.both):
        return _BOTH
    first = bot.markers > 0 and bot.can_pay(secondary.needs[0])
    if bot.markers > 0 and bot.can_pay(secondary.needs[1]) and (not first or secondary.points[1] > secondary.points[0]):
        return _SECOND
    return _FIRST if first else EMPTY


def both_parts_points(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.BOTH_PARTS, table.rules.both_parts)


def secondary_points(table: Table, bot: Betabot) -> int:
    points = table.rules.secondaries[bot.secondary].points
    parts = parts_filled(bot)
    if parts is _BOTH:
        return points[0] + points[1] + both_parts_points(table, bot)
    return points[0] if parts is _FIRST else points[1] if parts is _SECOND else 0


def shield_points(table: Table, bot: Betabot) -> int:
    return bot.shields // table.number(bot, Number.SHIELDS_PER_POINT, table.rules.shields_per_point)


def alphabot_points(table: Table, bot: Betabot) -> int:
    """What delivering her is worth to this betabot (11.11)."""
    return table.number(bot, Number.ALPHABOT_POINTS, table.rules.alphabot_points)


def ability_points(table: Table, bot: Betabot, ability: Ability) -> int:
    return ability.score(Seen(table, bot, NO_CAUSE))


def card_points(table: Table, bot: Betabot) -> int:
    """Of its items, covered or not, and of its abilities that score."""
    rules, points = table.rules, 0
    for ability in bot.powers.scoring:
        points += ability_points(table, bot, ability)
    for item in bot.items:
        if item != T.NONE:
            points += rules.items[item].points
    for item in bot.covered:
        points += rules.items[item].points
    return points


def open_score(table: Table, bot: Betabot) -> int:
    """All but the secondary objective: what everyone can add up."""
    points = shield_points(table, bot) - bot.stress + bot.bonus + card_points(table, bot)
    for made in bot.deliveries:
        points += made.points
    return points + (alphabot_points(table, bot) if table.delivered_by == bot.seat else 0)


def score(table: Table, bot: Betabot) -> int:
    return open_score(table, bot) + secondary_points(table, bot)


def winners(scores: list[int]) -> list[int]:
    """Most points wins, and ties are shared (13.2, 13.4)."""
    return [seat for seat in range(len(scores)) if scores[seat] == max(scores)]
