"""What an ability costs. It is paid in full before anything is done (15.3)."""

from odyssey.core.abilities.ability import Option
from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.repertoire import asked
from odyssey.games.stress_botics.rules.table import Table


def can_pay(table: Table, bot: Betabot, option: Option) -> bool:
    if not option.costs:
        return True
    if asked(option, "cards") > len(bot.hand) or asked(option, "captives") > T.HOLDS - bot.captives.count(T.NONE):
        return False
    if asked(option, "this-card") and option.ability not in table.abilities_of(bot):
        return False
    return bot.can_pay(table.rules.repertoire.costs[option])


def pay(table: Table, bot: Betabot, option: Option) -> None:
    effects.score(table, bot, -asked(option, "points"))
    for _ in range(asked(option, "captives")):
        hold = next(hold for hold in range(T.HOLDS) if bot.captives[hold] != T.NONE)
        log.release(table, bot.seat, bot.captives[hold])
        bot.captives[hold] = T.NONE
    if asked(option, "this-card"):
        _use_up(table, bot, option.ability.card)
    if asked(option, "cards"):
        effects.demand_cards(table, bot, asked(option, "cards"))
    effects.charge(table, bot.seat, table.rules.repertoire.costs[option])


def _use_up(table: Table, bot: Betabot, card: str) -> None:
    """A box card is discarded. An item is turned over, and counts as covered (15.2)."""
    rules = table.rules
    if rules.repertoire.tables[card] == "boxes":
        bot.kept = tuple([box for box in bot.kept if rules.box_ids[box] != card])
    else:
        item = rules.item_ids.index(card)
        bot.items[bot.items.index(item)] = T.NONE
        bot.covered = (*bot.covered, item)
    log.used_up(table, bot.seat, rules.cards_with_abilities.index(card))
    table.count_powers()
