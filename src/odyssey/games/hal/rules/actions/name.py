"""HAL names a card for its Target. If the crew member holds any, they reveal and discard one (5.5)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import CREW_CARDS
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Name(Action):
    def __init__(self) -> None:
        super().__init__("name", "5.5", Why.ONLY_HAL)

    def targets(self, table: Table, seat: i64) -> Cards:
        return CREW_CARDS

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        hit = table.hands[table.subject].holds(card)
        if hit:
            effects.discard(table, table.subject, card)
        log.targeted(table, table.subject, card, hit)
        set_off(table, When.TARGET_HITS if hit else When.TARGET_MISSES, table.subject, card)
        if hit:
            set_off(table, When.LOSE_CARD, table.subject, card)
        set_off(table, When.AFTER_TARGET, table.subject)
        carry_on(table)
