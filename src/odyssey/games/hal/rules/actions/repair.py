"""Repair the system on your space: begin, spend any number of cards, and finish (6.5, 6.11)."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM, REPAIR_CARD, REPAIR_CARDS, SYSTEM_COUNT, WILD_REPAIR
from odyssey.games.hal.rules.pieces.packed import Cards, SmallSet, set_of
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT, systems_on
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import SPENDING, Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off

_MATCHING_OR_WILD: Final = tuple(set_of([REPAIR_CARD + system, WILD_REPAIR]) for system in range(SYSTEM_COUNT))


@final
class Repair(Action):
    def __init__(self) -> None:
        super().__init__("repair", "6.5", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.has_used_up(seat, Part.REPAIR):
            return Why.ALREADY_DONE
        why = self.obstacle_at(table, seat, table.at[seat])
        if why is not Why.OK:
            return why
        return _obstacle_in_hand(table, seat, table.system_at(seat))

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if SYSTEM_AT[space] == NO_SYSTEM:
            return Why.NO_SYSTEM_HERE
        return Why.OK if table.malfunctions[SYSTEM_AT[space]] else Why.NO_MALFUNCTIONS

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        _begin(table, seat, table.system_at(seat))


@final
class RepairFromAfar(Action):
    """With an ability, repair a system that is on another space (7.3)."""

    def __init__(self) -> None:
        super().__init__("repair", "6.5", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        return Why.ALREADY_DONE if table.has_used_up(seat, Part.REPAIR) else Why.OK

    def targets(self, table: Table, seat: i64) -> SmallSet:
        ship, here = table.rules.ship, table.at[seat]
        if table.waives(seat, Why.OUT_OF_REACH):
            return systems_on(ship.spaces.without(here))
        return systems_on(ship.reach(here, table.number(seat, Number.REPAIR_RANGE, 0), table.closed_doors))

    def why_not_a_target(self, table: Table, seat: i64, system: i64) -> Why:
        return Why.SYSTEM_IS_HERE if system == table.system_at(seat) else Why.OUT_OF_REACH

    def obstacle_to(self, table: Table, seat: i64, system: i64) -> Why:
        return _obstacle_in_hand(table, seat, system) if table.malfunctions[system] else Why.NO_MALFUNCTIONS

    def perform(self, table: Table, seat: i64, system: i64) -> None:
        _begin(table, seat, system)


def _obstacle_in_hand(table: Table, seat: i64, system: i64) -> Why:
    return Why.OK if table.hands[seat].holds_any(repair_cards(table, seat, system)) else Why.NO_REPAIR_CARD


def _begin(table: Table, seat: i64, system: i64) -> None:
    table.repairing = system
    log.began_repair(table, seat, system)
    table.wait_for(seat, SPENDING)


@final
class Spend(Action):
    """One card of a repair. What it cannot remove is wasted."""

    def __init__(self) -> None:
        super().__init__("spend", "6.5", Why.NOT_REPAIRING)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hands[seat].kinds()

    def obstacle_to(self, table: Table, seat: i64, card: i64) -> Why:
        return Why.OK if repair_cards(table, seat, table.repairing).has(card) else Why.WRONG_REPAIR

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        system = table.repairing
        removed = effects.remove_malfunctions(table, system, table.repair_strength(seat, card, system))
        effects.discard(table, seat, card)
        if not table.cards_so_far:
            table.done[Part.REPAIR] += 1
        # Only an ability asks how many, so the usual game's positions need not say.
        table.cards_so_far = 1 if table.rules.is_usual else table.cards_so_far + 1
        log.spent(table, seat, card, system, removed)
        set_off(table, When.SPEND, seat, card, system=system, amount=removed)
        effects.after_repairing(table, seat, system, removed)


def repair_cards(table: Table, seat: i64, system: i64) -> Cards:
    """The cards that the seat can spend on a system."""
    return REPAIR_CARDS if table.waives(seat, Why.WRONG_REPAIR) else _MATCHING_OR_WILD[system]
