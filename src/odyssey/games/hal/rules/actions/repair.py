"""Repair the system on your space: begin, spend any number of cards, and finish (6.5, 6.11)."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM, REPAIR_CARD, REPAIR_CARDS, SYSTEM_COUNT, WILD_REPAIR
from odyssey.games.hal.rules.pieces.packed import Cards, set_of
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import SPENDING, Part
from odyssey.games.hal.rules.table import Table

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
        has_card = table.hands[seat].holds_any(repair_cards(table, seat, table.system_at(seat)))
        return Why.OK if has_card else Why.NO_REPAIR_CARD

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if SYSTEM_AT[space] == NO_SYSTEM:
            return Why.NO_SYSTEM_HERE
        return Why.OK if table.malfunctions[SYSTEM_AT[space]] else Why.NO_MALFUNCTIONS

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        log.began_repair(table, seat, table.system_at(seat))
        table.wait_for(seat, SPENDING)


@final
class Spend(Action):
    """One card of a repair. What it cannot remove is wasted."""

    def __init__(self) -> None:
        super().__init__("spend", "6.5", Why.NOT_REPAIRING)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hands[seat].kinds()

    def obstacle_to(self, table: Table, seat: i64, card: i64) -> Why:
        return Why.OK if repair_cards(table, seat, table.system_at(seat)).has(card) else Why.WRONG_REPAIR

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        system = table.system_at(seat)
        removed = effects.remove_malfunctions(table, system, table.repair_strength(seat, card, system))
        effects.discard(table, seat, card)
        if not table.cards_so_far:
            table.done[Part.REPAIR] += 1
            table.cards_so_far = 1
        log.spent(table, seat, card, system, removed)
        effects.restore_if_repaired(table, seat, system, removed)


def repair_cards(table: Table, seat: i64, system: i64) -> Cards:
    """The cards that the seat can spend on a system."""
    return REPAIR_CARDS if table.waives(seat, Why.WRONG_REPAIR) else _MATCHING_OR_WILD[system]
