"""Begin a delivery to a ship, by hand or automatically (10.1, 10.3, 10.6), or deliver Alphabot (11.11)."""

from typing import final

from odyssey.games.stress_botics.rules import delivery, effects, scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def delivery_uses(table: Table, bot: Betabot) -> int:
    """A manual delivery needs a boost (10.1)."""
    return 1 if table.waives(bot, Waiver.BOOST_TO_DELIVER) else 2


def _hail(table: Table, bot: Betabot, ship: int) -> None:
    log.hail(table, bot.seat, ship)
    delivery.go_on(table, bot, ship)


@final
class Deliver(Deed):
    def __init__(self) -> None:
        super().__init__("deliver", "deliver", "10.2", T.CONNECT)

    def rule_for(self, table: Table, ship: int, why: Why) -> str:
        return "10.1" if why is Why.WRONG_CARD or why is Why.NEEDS_BOOST else self.rule

    def uses(self, table: Table, bot: Betabot) -> int:
        return delivery_uses(table, bot)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        return Why.OK if T.MANUAL <= bot.at < T.AUTOMATIC else Why.NOT_ON_MANUAL_SPACE

    def obstacle_to(self, table: Table, bot: Betabot, ship: int) -> Why:
        return delivery.obstacle(table, bot, ship, delivery.letter_at(table, bot))

    def do(self, table: Table, bot: Betabot, ship: int) -> None:
        _hail(table, bot, ship)


@final
class DeliverAutomatically(Action):
    def __init__(self) -> None:
        super().__init__("deliver", "deliver", "10.2")

    def obstacle_to(self, table: Table, bot: Betabot, ship: int) -> Why:
        return delivery.obstacle(table, bot, ship, delivery.letter_at(table, bot))

    def perform(self, table: Table, bot: Betabot, ship: int) -> None:
        table.answered()
        _hail(table, bot, ship)


@final
class Decline(Action):
    """An automatic delivery that can be made must be, unless it would cost cargo cards (10.6)."""

    def __init__(self) -> None:
        super().__init__("decline", "decline", "10.6")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        letter = delivery.letter_at(table, bot)
        for ship in range(T.SHIPS):
            if delivery.can_deliver(table, bot, ship, letter) and not delivery.drops_needed(
                table, bot, ship, letter, bot.stress
            ):
                return Why.MUST_DELIVER
        return Why.OK

    def perform(self, table: Table, bot: Betabot, target: int) -> None:
        table.answered()
        log.wasted(table, bot.seat)


@final
class DropCargo(Action):
    """A discarded cargo card takes off stress and shields, and its letter can never be delivered (10.3)."""

    def __init__(self) -> None:
        super().__init__("drop-cargo", "drop cargo", "10.3")

    def obstacle_to(self, table: Table, bot: Betabot, letter: int) -> Why:
        if not bot.cargo_cards.has(letter):
            return Why.NO_CARGO_CARD
        return Why.CARGO_CARD_NEEDED if letter == delivery.letter_at(table, bot) else Why.OK

    def perform(self, table: Table, bot: Betabot, letter: int) -> None:
        ship = table.answered().what
        bot.cargo_cards = bot.cargo_cards.without(letter)
        log.drop_cargo(table, bot.seat, letter)
        effects.calm(table, bot, table.number(bot, Number.DROP_CALM, table.rules.drop_calm))
        effects.lose_shields(table, bot, delivery.drop_shields(table, bot))
        delivery.go_on(table, bot, ship)


@final
class DeliverAlphabot(Deed):
    """It takes a marker, and needs no ship, cargo card or stress limit."""

    def __init__(self) -> None:
        super().__init__("deliver-alphabot", "deliver alphabot", "11.11", T.CONNECT)

    def uses(self, table: Table, bot: Betabot) -> int:
        return delivery_uses(table, bot)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if not table.surfaced() or bot.at != table.her_place or table.delivered_by != T.NONE:
            return Why.ALPHABOT_NOT_WAITING
        return Why.OK if bot.markers > 0 else Why.NO_MARKER

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        bot.markers -= 1
        table.delivered_by = bot.seat
        log.deliver_alphabot(table, bot.seat, scoring.alphabot_points(table, bot))
