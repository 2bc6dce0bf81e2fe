"""In the pod bay or the core, discard a Cancel card and one of HAL's shown cards (6.7)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import CANCEL_CARD
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.pieces.ship import CORE, POD_BAY
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Cancel(Action):
    def __init__(self) -> None:
        super().__init__("cancel", "6.7", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.has_used_up(seat, Part.CANCEL):
            return Why.ALREADY_DONE
        if not table.hands[seat].holds(CANCEL_CARD) and not table.waives(seat, Why.NO_CANCEL_CARD):
            return Why.NO_CANCEL_CARD
        return self.obstacle_at(table, seat, table.at[seat])

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if is_confined(table, seat, space):
            return Why.IN_POD
        if space in (POD_BAY, CORE) or table.waives_at(seat, Why.NOT_IN_BAY_OR_CORE, space):
            return Why.OK
        return Why.NOT_IN_BAY_OR_CORE

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.shown.kinds()

    def why_not_a_target(self, table: Table, seat: i64, hals_card: i64) -> Why:
        return Why.NOT_SHOWN

    def perform(self, table: Table, seat: i64, hals_card: i64) -> None:
        without_card = table.waives(seat, Why.NO_CANCEL_CARD)
        if not without_card:
            effects.discard(table, seat, CANCEL_CARD)
        table.done[Part.CANCEL] += 1
        effects.cancel_shown_card(table, seat, hals_card, without_card)
        set_off(table, When.CANCEL, seat, hals_card=hals_card)
        carry_on(table)
