"""Get an item: from Alphabot's control or server (11.3, 11.5), or from the item board (9.2). Then install it (3.11)."""

from typing import final

from odyssey.games.stress_botics.rules import effects, items, setup, triggers
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deed, obstacle_in_vault
from odyssey.games.stress_botics.rules.actions.hull import enter_hull, obstacle_to_option
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.hand import is_among
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def _obstacle_to_item(table: Table, bot: Betabot, item: int) -> Why:
    if not is_among(item, table.offers):
        return Why.NOT_ON_OFFER
    return Why.OK if items.can_afford(table, bot, table.offers.index(item)) else Why.CANNOT_PAY


@final
class Equip(Deed):
    """The standby item is at her control, and the four others are at her server."""

    def __init__(self) -> None:
        super().__init__("equip", "equip", "11.5", T.INTERACT)

    def cost(self, table: Table, bot: Betabot, item: int) -> Amounts:
        return items.price(table, table.offers.index(item), bot)

    def station(self, table: Table, item: int) -> int:
        return T.CONTROL if item == table.offers[T.STANDBY] else T.SERVER

    def rule_for(self, table: Table, item: int, why: Why) -> str:
        return (
            "11.3" if why is Why.CANNOT_PAY and item == table.offers[T.STANDBY] else super().rule_for(table, item, why)
        )

    def obstacle_to(self, table: Table, bot: Betabot, item: int) -> Why:
        station = self.station(table, item)
        why = obstacle_to_option(table, bot, station, "standby" if station == T.CONTROL else "equip")
        return _obstacle_to_item(table, bot, item) if why is Why.OK else why

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for position in range(T.FIRST_SOLD if bot.at >= T.CONSOLE else 0):
            if table.offers[position] != T.NONE:
                self.offer(table, bot, table.offers[position], legal)

    def do(self, table: Table, bot: Betabot, item: int) -> None:
        enter_hull(table, bot, self.station(table, item))
        items.pick_out(table, bot, item)


@final
class Buy(Deed):
    """An advanced item, in the vault that sells them."""

    def __init__(self) -> None:
        super().__init__("equip", "equip", "9.2", T.CONNECT)

    def cost(self, table: Table, bot: Betabot, item: int) -> Amounts:
        return items.price(table, table.offers.index(item), bot)

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        sells = T.VAULT <= bot.at < T.CONSOLE and table.rules.vaults[bot.at - T.VAULT].sells_items
        return obstacle_in_vault(table, bot) if sells else Why.NOT_IN_THE_SHOP

    def obstacle_to(self, table: Table, bot: Betabot, item: int) -> Why:
        return _obstacle_to_item(table, bot, item)

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for position in range(T.FIRST_SOLD, len(table.offers)):
            if table.offers[position] != T.NONE:
                self.offer(table, bot, table.offers[position], legal)

    def do(self, table: Table, bot: Betabot, item: int) -> None:
        items.pick_out(table, bot, item)


@final
class Install(Action):
    """A new item may cover an old one (3.11, 3.12). The loose resources beside an advanced item go with it."""

    def __init__(self) -> None:
        super().__init__("install", "install", "3.11")

    def obstacle_to(self, table: Table, bot: Betabot, slot: int) -> Why:
        if slot >= table.rules.item_slots:
            return Why.NO_SUCH_SLOT
        misfit = table.rules.items[table.asked().what].advanced and slot != 0
        return Why.NOT_THE_ADVANCED_SLOT if misfit and not table.waives(bot, Waiver.ADVANCED_SLOT) else Why.OK

    def perform(self, table: Table, bot: Betabot, slot: int) -> None:
        item, covered = table.answered().what, bot.items[slot]
        if covered != T.NONE:
            bot.covered = (*bot.covered, covered)
        bot.items[slot] = item
        table.count_powers()
        log.equip(table, bot.seat, item, slot, covered)
        triggers.bring_into_play(table, table.rules.items[item].abilities, [bot.seat])
        effects.begin_gain(table, bot)
        position = table.offers.index(item)
        if position >= T.FIRST_SOLD:
            source = T.ITEM_BOARD + position - T.FIRST_SOLD
            for resource in range(T.RESOURCES):
                count = table.count_loose(source, resource)
                if count > 0:
                    table.push(S.GAIN, bot.seat, resource, count, source)
        table.offers[position] = setup.next_item(table, position)
        if table.offers[position] != T.NONE:
            log.offer(table, table.offers[position])
