"""Give one card to a crew member on your space (6.4), but not while HAL shows Lip Read (4.2)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.actions.action import Action, is_confined
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING, ANSWERING, GIVING_MORE, Part
from odyssey.games.hal.rules.table import Table


@final
class Give(Action):
    """It also answers a teammate who has asked for a card, and goes on with a Give of several cards (7.3)."""

    def __init__(self, teammate: i64) -> None:
        super().__init__(f"give {teammate}", "6.4", Why.OK)
        self.teammate = teammate

    def obstacle(self, table: Table, seat: i64) -> Why:
        if table.step == ACTING:
            return obstacle_to_trade(table, seat, self.teammate)
        receiver = table.monolith if table.step == ANSWERING else table.subject
        return Why.OK if self.teammate == receiver else Why.ANOTHER_TEAMMATE

    def obstacle_at(self, table: Table, seat: i64, space: i64) -> Why:
        return obstacle_to_trade_at(table, seat, self.teammate, space)

    def targets(self, table: Table, seat: i64) -> Cards:
        return table.hands[seat].kinds()

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        if table.step == ACTING:
            table.done[Part.GIVE] += 1
        effects.hand_over(table, seat, self.teammate, card)
        table.cards_so_far += 1
        may_give_more = table.step != ANSWERING and table.cards_so_far < table.number(seat, Number.GIVE_CARDS, 1)
        if may_give_more and table.hands[seat]:
            table.subject = self.teammate
            table.wait_for(seat, GIVING_MORE)
        else:
            carry_on(table)


def obstacle_to_trade(table: Table, seat: i64, teammate: i64) -> Why:
    """The conditions that giving and asking share."""
    if teammate == seat:
        return Why.YOURSELF
    why = obstacle_to_trade_at(table, seat, teammate, table.at[seat])
    if why is not Why.OK:
        return why
    if table.has_used_up(seat, Part.GIVE):
        return Why.ALREADY_DONE
    return Why.LIP_READ if table.is_hushed(seat) else Why.OK


def obstacle_to_trade_at(table: Table, seat: i64, teammate: i64, space: i64) -> Why:
    if is_confined(table, seat, space):
        return Why.IN_POD
    if table.at[teammate] == space or table.waives_at(seat, Why.NOT_TOGETHER, space):
        return Why.OK
    reach = table.number_at(seat, Number.GIVE_RANGE, 0, space)
    is_within_reach = reach > 0 and table.rules.ship.reach(space, reach, table.closed_doors).has(table.at[teammate])
    return Why.OK if is_within_reach else Why.NOT_TOGETHER
