"""At a picturephone, discard a Recover card, look through the crew's discards, and take any one card (6.8)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.events import log
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import RECOVER_CARD
from odyssey.games.hal.rules.pieces.packed import Cards, set_of
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


@final
class Recover(Action):
    def __init__(self) -> None:
        super().__init__("recover", "6.8", Why.OK)

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.has_used_up(seat, Part.RECOVER):
            return Why.ALREADY_DONE
        if table.waives(seat, Why.NO_RECOVER_CARD):
            if not table.crew_discard:
                return Why.NO_DISCARDS
        elif not table.hands[seat].holds(RECOVER_CARD):
            return Why.NO_RECOVER_CARD
        return self.obstacle_at(table, seat, table.at[seat])

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        if is_confined(table, seat, space):
            return Why.IN_POD
        if table.rules.ship.is_phone(space) or table.waives_at(seat, Why.NOT_AT_PHONE, space):
            return Why.OK
        return Why.NOT_AT_PHONE

    def perform(self, table: Table, seat: i64, target: i64) -> None:
        """The card is discarded first, so it may be taken back (6.11)."""
        without_card = table.waives(seat, Why.NO_RECOVER_CARD)
        if not without_card:
            effects.discard(table, seat, RECOVER_CARD)
        table.done[Part.RECOVER] += 1
        effects.look_through_discards(table, seat, without_card)
        set_off(table, When.RECOVER, seat)


@final
class Take(Action):
    def __init__(self) -> None:
        super().__init__("take", "6.8", Why.NOT_RECOVERING)

    def targets(self, table: Table, seat: i64) -> Cards:
        return set_of(table.crew_discard)

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        return Why.NOT_DISCARDED

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        table.crew_discard.remove(card)
        table.hands[seat].add(card)
        table.cards_so_far += 1
        log.took(table, seat, card)
        if not table.crew_discard or table.cards_so_far >= table.number(seat, Number.RECOVER_CARDS, 1):
            carry_on(table)
