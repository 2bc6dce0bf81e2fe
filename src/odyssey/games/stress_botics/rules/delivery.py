"""Deliveries to the ships (section 10)."""

from . import actions as A
from . import effects
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot, Delivery
from .pieces import Objective
from .steps import Step
from .table import Table


def letter_at(table: Table, bot: Betabot) -> int:
    return table.letters[table.sector_of(bot.at)]


def objective_of(table: Table, ship: int) -> Objective:
    return table.box.objectives[table.objectives[ship]]


def stress_limit(table: Table, bot: Betabot, ship: int, letter: int) -> int:
    return table.box.ships[ship].limits[letter] + bot.perks[T.MORE_LIMIT]


def drops_needed(table: Table, bot: Betabot, ship: int, letter: int, stress: int) -> int:
    """How many cargo cards must go to bring this much stress under the limit (10.3)."""
    over = stress - stress_limit(table, bot, ship, letter)
    return max(0, (over + table.box.drop_calm - 1) // table.box.drop_calm)


def spare_cargo_cards(bot: Betabot, letter: int) -> int:
    spare = bot.cargo_cards & ~(1 << letter)
    return (spare & 1) + (spare >> 1 & 1) + (spare >> 2)


def is_open(table: Table, bot: Betabot, ship: int, letter: int) -> bool:
    """Whether the ship is on this letter and wants a delivery, for which the betabot has the card and a marker."""
    return (
        table.ship_steps[ship] == table.box.ships[ship].steps[letter]
        and table.demands[ship] > 0
        and table.marked >> (ship * 3 + letter) & 1 == 0
        and bot.cargo_cards >> letter & 1 == 1
        and bot.markers > 0
    )


def can_deliver(table: Table, bot: Betabot, ship: int, letter: int) -> bool:
    """Rule 10.2, allowing for the cargo cards that could be discarded first."""
    box = table.box
    if not is_open(table, bot, ship, letter):
        return False
    drops = drops_needed(table, bot, ship, letter, bot.stress)
    shields = bot.shields - drops * box.drop_shields
    if drops > spare_cargo_cards(bot, letter) or shields < 1:
        return False
    batteries = min(len(bot.batteries), box.battery_room[shields])
    return batteries >= box.delivery_batteries and has_cargo(bot, objective_of(table, ship), batteries)


def has_cargo(bot: Betabot, objective: Objective, batteries: int) -> bool:
    """Whether the ship takes any of its resources, or of its lowest so many batteries (10.6)."""
    for resource in range(T.RESOURCES):
        if bot.held[resource] > 0 and objective.line_of[resource] != T.NONE:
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


def ship_options(table: Table, bot: Betabot, out: list[int]) -> None:
    for ship in range(T.SHIPS):
        if can_deliver(table, bot, ship, letter_at(table, bot)):
            out.append(A.DELIVER + ship)


def trigger(table: Table, bot: Betabot) -> None:
    """A move has ended on an automatic delivery space (10.1)."""
    ships: list[int] = []
    ship_options(table, bot, ships)
    if ships:
        table.push(S.DELIVERY, bot.seat)
    else:
        table.log(N.WASTED, bot.seat)


def automatic_options(table: Table, step: Step, out: list[int]) -> None:
    """One that can be made must be, unless it would cost cargo cards (10.6)."""
    bot = table.bots[step.seat]
    ship_options(table, bot, out)
    for action in out:
        if drops_needed(table, bot, action - A.DELIVER, letter_at(table, bot), bot.stress) == 0:
            return
    out.append(A.DECLINE)


def choose_ship(table: Table, step: Step, action: int) -> None:
    if action == A.DECLINE:
        table.log(N.WASTED, step.seat)
    else:
        begin(table, table.bots[step.seat], action - A.DELIVER)


def begin(table: Table, bot: Betabot, ship: int) -> None:
    table.log(N.HAIL, bot.seat, ship)
    _go_on(table, bot, ship)


def _go_on(table: Table, bot: Betabot, ship: int) -> None:
    too_stressed = bot.stress > stress_limit(table, bot, ship, letter_at(table, bot))
    table.push(S.RELIEF if too_stressed else S.LOAD, bot.seat, ship)


def relief_options(table: Table, step: Step, out: list[int]) -> None:
    bot = table.bots[step.seat]
    for letter in range(3):
        if letter != letter_at(table, bot) and bot.cargo_cards >> letter & 1:
            out.append(A.DROP_CARGO + letter)


def drop_cargo(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    bot.cargo_cards &= ~(1 << (action - A.DROP_CARGO))
    table.log(N.DROP_CARGO, bot.seat, action - A.DROP_CARGO)
    effects.calm(table, bot, table.box.drop_calm)
    effects.lose_shields(table, bot, table.box.drop_shields)
    _go_on(table, bot, step.what)


def load_options(table: Table, step: Step, out: list[int]) -> None:
    bot = table.bots[step.seat]
    objective = objective_of(table, step.what)
    for goods in range(T.GOODS):
        if bot.has(goods) > 0 and objective.room_for(goods, table.cargo) > 0:
            if not out:
                out.append(A.LOAD_ALL)
            if goods >= T.BATTERY:
                out.append(A.LOAD_BATTERY + goods - T.BATTERY)
                continue
            for tank in range(T.TANKS):
                if bot.count(tank, goods) > 0:
                    out.append(A.LOAD + tank * T.RESOURCES + goods)
    if table.cargo:
        out.append(A.SEND)


def load(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    if action == A.SEND:
        _send(table, bot, step.what)
        return
    table.pending.append(step)
    if action < A.LOAD_BATTERY:
        _load(table, bot, (action - A.LOAD) % T.RESOURCES, 1, (action - A.LOAD) // T.RESOURCES)
    elif action < A.LOAD_ALL:
        _load(table, bot, T.BATTERY + action - A.LOAD_BATTERY, 1, T.NONE)
    else:
        objective = objective_of(table, step.what)
        for resource in range(T.RESOURCES):
            for tank in range(T.TANKS):
                count = min(bot.count(tank, resource), objective.room_for(resource, table.cargo))
                _load(table, bot, resource, count, tank)
        for goods in range(T.BATTERY, T.GOODS):
            _load(table, bot, goods, min(bot.has(goods), objective.room_for(goods, table.cargo)), T.NONE)


def _load(table: Table, bot: Betabot, goods: int, count: int, tank: int) -> None:
    if count == 0:
        return
    if goods < T.RESOURCES:
        bot.add(tank, goods, -count)
        table.log(N.LOAD, bot.seat, count, goods, tank)
    else:
        for _ in range(count):
            effects.remove_battery(bot, goods - T.BATTERY)
            table.log(N.LOAD, bot.seat, 1, goods, tank)
    table.cargo = tuple(sorted([*table.cargo, *[goods] * count]))


def _send(table: Table, bot: Betabot, ship: int) -> None:
    """10.5"""
    letter = letter_at(table, bot)
    points = objective_of(table, ship).score(table.cargo)
    bot.deliveries = (*bot.deliveries, Delivery(ship, letter, table.cargo, points))
    bot.cargo_cards &= ~(1 << letter)
    bot.markers -= 1
    table.cargo = ()
    table.demands[ship] -= 1
    table.marked |= 1 << (ship * 3 + letter)
    table.log(N.DELIVER, bot.seat, ship, letter, points)
    stresses = table.box.ships[ship].stresses[letter]
    for seat in table.order:
        if stresses == T.EVERYONE or (stresses == T.YOU) == (seat == bot.seat):
            effects.stress(table, table.bots[seat], table.box.marker_stress)
