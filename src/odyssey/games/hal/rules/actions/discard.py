"""Discard a card because a rule says so. Only a Scan reveals it (3.4, 5.4)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.packed import NONE, Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import BEING_SCANNED
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Discard(Action):
    def __init__(self) -> None:
        super().__init__("discard", "3.4", Why.NO_CALL_TO_DISCARD)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hands[seat].kinds()

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        is_revealed = reveals_discard(table, seat)
        if is_revealed:
            effects.discard(table, seat, card)
            log.scanned(table, seat, card)
        else:
            effects.discard_face_down(table, seat, card)
        if table.step == BEING_SCANNED:
            set_off(table, When.SCANNED, seat, card if is_revealed else NONE)
            set_off(table, When.LOSE_CARD, seat, card if is_revealed else NONE)
            set_off(table, When.AFTER_SCAN, seat)
        carry_on(table)


def reveals_discard(table: Table, seat: i64) -> bool:
    return table.step == BEING_SCANNED and not table.waives(seat, Why.SCAN_REVEALS)
