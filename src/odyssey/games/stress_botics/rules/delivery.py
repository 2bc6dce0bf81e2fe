"""The terms of a delivery (10.2, 10.3). The actions, the planner and the bots all ask here."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.cards import Objective
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table

CONDITIONS: Final = [
    Why.SHIP_ELSEWHERE,
    Why.NO_DEMAND,
    Why.SPACE_MARKED,
    Why.TOO_STRESSED,
    Why.NO_CARGO_CARD,
    Why.NO_MARKER,
    Why.NO_SHIELD,
    Why.TOO_FEW_BATTERIES,
    Why.NO_CARGO,
]
"""Each is named for what is wrong when it is not met."""
_ANY_STRESS: Final = 1_000_000


def meets(table: Table, bot: Betabot, ship: int, letter: int, stress: int, condition: Why) -> bool:
    """One condition of 10.2, for a betabot with so much stress.

    Stress counts as met if discarding cargo cards would do, and shields and batteries are then what would be left.
    """
    if condition is Why.SHIP_ELSEWHERE:
        return table.ship_steps[ship] == table.rules.ships[ship].steps[letter]
    if condition is Why.NO_DEMAND:
        return table.demands[ship] > 0
    if condition is Why.SPACE_MARKED:
        return not table.has_marker(ship, letter) or table.waives(bot, Waiver.MARKED_SPACE)
    if condition is Why.NO_CARGO_CARD:
        return bot.cargo_cards.has(letter) or table.waives(bot, Waiver.CARGO_CARD)
    if condition is Why.NO_MARKER:
        return bot.markers > 0
    if condition is Why.NO_SHIELD:
        return bot.shields > 0 or table.waives(bot, Waiver.SHIELD_TO_DELIVER)
    drops = drops_needed(table, bot, ship, letter, stress)
    can_drop = can_discard(table, bot, letter, drops)
    if condition is Why.TOO_STRESSED:
        return can_drop
    batteries = batteries_left(table, bot, drops if can_drop else 0)
    if condition is Why.TOO_FEW_BATTERIES:
        return batteries >= batteries_needed(table, bot)
    return has_cargo(bot, table.objective_of(ship), batteries)


def obstacle(table: Table, bot: Betabot, ship: int, letter: int) -> Why:
    for condition in CONDITIONS:
        if not meets(table, bot, ship, letter, bot.stress, condition):
            return condition
    return Why.OK


def unmet(table: Table, bot: Betabot, ship: int, letter: int, stress: int) -> list[Why]:
    return [condition for condition in CONDITIONS if not meets(table, bot, ship, letter, stress, condition)]


def can_deliver(table: Table, bot: Betabot, ship: int, letter: int) -> bool:
    return obstacle(table, bot, ship, letter) is Why.OK


def is_open(table: Table, bot: Betabot, ship: int, letter: int) -> bool:
    """Whether the ship is on this letter and wants a delivery, for which the betabot has the card and a marker."""
    for condition in _OPEN:  # noqa: SIM110
        if not meets(table, bot, ship, letter, 0, condition):
            return False
    return True


_OPEN: Final = [Why.SHIP_ELSEWHERE, Why.NO_DEMAND, Why.SPACE_MARKED, Why.NO_CARGO_CARD, Why.NO_MARKER]


def letter_at(table: Table, bot: Betabot) -> int:
    return table.letters[table.sector_of(bot.at)]


def stress_limit(table: Table, bot: Betabot, ship: int, letter: int) -> int:
    return table.number(bot, Number.STRESS_LIMIT, table.rules.ships[ship].limits[letter])


def stress_allowed(table: Table, bot: Betabot, ship: int, letter: int) -> int:
    """The limit, or more than anyone has if a card waives it."""
    return _ANY_STRESS if table.waives(bot, Waiver.STRESS_LIMIT) else stress_limit(table, bot, ship, letter)


def batteries_needed(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.DELIVERY_BATTERIES, table.rules.delivery_batteries)


def drop_calm(table: Table, bot: Betabot) -> int:
    """The stress that a discarded cargo card takes off (10.3)."""
    return max(1, table.number(bot, Number.STRESS_LOST, table.number(bot, Number.DROP_CALM, table.rules.drop_calm)))


def drop_shields(table: Table, bot: Betabot) -> int:
    return table.number(bot, Number.DROP_SHIELDS, table.rules.drop_shields)


def drops_needed(table: Table, bot: Betabot, ship: int, letter: int, stress: int) -> int:
    """How many cargo cards must go to bring this much stress under the limit (10.3)."""
    over = stress - stress_allowed(table, bot, ship, letter)
    if over <= 0:
        return 0
    return (over - 1) // drop_calm(table, bot) + 1


def spare_cargo_cards(bot: Betabot, letter: int) -> int:
    return len(bot.cargo_cards.without(letter))


def can_discard(table: Table, bot: Betabot, letter: int, drops: int) -> bool:
    """Whether the betabot has so many other cargo cards, and would still have a shield."""
    return drops == 0 or (drops <= spare_cargo_cards(bot, letter) and bot.shields > drops * drop_shields(table, bot))


def batteries_left(table: Table, bot: Betabot, drops: int) -> int:
    """On its track, once so many cargo cards have cost it shields."""
    if drops == 0 or table.waives(bot, Waiver.BATTERY_LOSS):
        return len(bot.batteries)
    return min(len(bot.batteries), bot.battery_room_with(bot.shields - drops * drop_shields(table, bot)))


def has_cargo(bot: Betabot, objective: Objective, batteries: int) -> bool:
    """Whether the ship takes any of its resources, or of its lowest so many batteries (10.6)."""
    for resource in range(T.RESOURCES):
        if bot.tanks.held[resource] > 0 and objective.line_of[resource] != T.NONE:
            return True
    for position in range(batteries):  # noqa: SIM110
        if objective.line_of[T.BATTERY + bot.batteries[position]] != T.NONE:
            return True
    return False


def full_load(bot: Betabot, objective: Objective) -> tuple[int, ...]:
    """The cargo that scores most."""
    cargo: tuple[int, ...] = ()
    for goods in range(T.GOODS):
        cargo += (goods,) * min(bot.has(goods), objective.room_for(goods, cargo))
    return cargo


def go_on(table: Table, bot: Betabot, ship: int) -> None:
    """To the loading, by way of discarding a cargo card while the stress is over the limit."""
    too_stressed = drops_needed(table, bot, ship, letter_at(table, bot), bot.stress) > 0
    table.push(S.RELIEF if too_stressed else S.LOAD, bot.seat, ship)
