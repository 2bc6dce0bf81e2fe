"""Discard a card because a rule says so. Only a Scan reveals it (3.4, 5.4)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import BEING_SCANNED
from odyssey.games.hal.rules.table import Table


@final
class Discard(Action):
    def __init__(self) -> None:
        super().__init__("discard", "3.4", Why.NO_CALL_TO_DISCARD)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hands[seat].kinds()

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        effects.discard(table, seat, card)
        if table.step == BEING_SCANNED:
            log.scanned(table, seat, card)
        else:
            log.discarded(table, seat, card)
        carry_on(table)
