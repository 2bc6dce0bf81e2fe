"""HAL plays one card, shown or hidden (5.1 to 5.6)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.pick import can_pick_anyone
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, LIP_READ, SCAN, is_door_card, is_malfunction
from odyssey.games.hal.rules.pieces.packed import Cards, Hand
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN, AIMING_TARGET, HAL
from odyssey.games.hal.rules.table import Table


@final
class Play(Action):
    def __init__(self, hidden: bool) -> None:
        super().__init__("play hidden" if hidden else "play shown", "5.1", Why.ONLY_HAL)
        self.hidden = hidden

    def targets(self, table: Table, seat: i64) -> Cards:
        return playable(table.hidden if self.hidden else table.shown)

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        if card == LIP_READ:
            return Why.UNPLAYABLE
        return Why.NOT_HIDDEN if self.hidden else Why.NOT_SHOWN

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        (table.hidden if self.hidden else table.shown).remove(card)
        table.turn_is_spent = True
        if is_malfunction(card):
            self._add_malfunction(table, card)
        elif is_door_card(card):
            self._close_door(table, card)
        else:
            self._scan_or_target(table, card)

    def _add_malfunction(self, table: Table, system: i64) -> None:
        """5.2, 2.4"""
        table.malfunctions[system] += 1
        log.played(table, system, self.hidden)
        if table.malfunctions[system] == table.rules.thresholds[system]:
            log.terminated(table, system)
            effects.end_game_if(table, effects.ending_by_malfunctions(table))
        carry_on(table)

    def _close_door(self, table: Table, card: i64) -> None:
        """5.3"""
        table.closed_doors = table.closed_doors.plus(card - DOOR_CARD)
        log.played(table, card, self.hidden)
        carry_on(table)

    def _scan_or_target(self, table: Table, card: i64) -> None:
        """5.4, 5.5. With nobody to pick, the card does nothing."""
        table.hal_discard.append(card)
        log.played(table, card, self.hidden)
        table.wait_for(HAL, AIMING_SCAN if card == SCAN else AIMING_TARGET)
        if not can_pick_anyone(table):
            carry_on(table)


def playable(cards: Hand) -> Cards:
    """5.6"""
    return cards.kinds().without(LIP_READ)
