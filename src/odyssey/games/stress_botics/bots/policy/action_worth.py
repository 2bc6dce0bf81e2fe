"""What one use of Mine, Connect or Interact is worth to a betabot where it stands."""

from typing import Final

from odyssey.games.stress_botics.bots.policy import ability_worth
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, side_effects
from odyssey.games.stress_botics.rules import cylindroids, delivery, items, scoring
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action, Deed
from odyssey.games.stress_botics.rules.actions.attack import zap_damage
from odyssey.games.stress_botics.rules.actions.fate import scrap_yield
from odyssey.games.stress_botics.rules.actions.produce import production
from odyssey.games.stress_botics.rules.actions.repair import repair_resources
from odyssey.games.stress_botics.rules.actions.server import paired_deck
from odyssey.games.stress_botics.rules.actions.use import UseAsDeed, option_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.effects import stress_from
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.console import ROWS
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.yields import core_lava, extraction

_NUDGE: Final = 0.2
"""For what is better than nothing, but not worth a card."""
_WORST: Final = -1000.0
_LOST_LETTER: Final = 2.0
"""What it costs never to deliver at a letter for which there is no plan."""


def uses_needed(prices: Prices, number: int) -> int:
    deed = prices.action_of(number)
    return deed.uses(prices.table, prices.bot) if isinstance(deed, Deed) else 0


def worth(prices: Prices, number: int) -> float:
    deed, target = prices.action_of(number), prices.actions.target_of(number)
    assert isinstance(deed, Deed)
    if isinstance(deed, UseAsDeed):
        return ability_worth.taking(prices, option_of(prices.table, target))
    if deed is prices.actions.equip or deed is prices.actions.buy:
        return equip(prices, target)
    if deed.card == T.INTERACT:
        return _interact(prices, deed, target)
    return _connect(prices, deed, target) if deed.card == T.CONNECT else _mine(prices, deed, target)


def again(prices: Prices, number: int, first_time: float) -> float:
    """What the same action is worth straight after."""
    deed, actions = prices.action_of(number), prices.actions
    if deed is actions.mine or deed is actions.work_hatch:
        return extracting(prices, prices.bot.at, 2) - first_time
    if deed is actions.dig:
        return first_time * 0.8 if len(prices.table.loose[prices.bot.at]) > 1 else 0.0
    if deed is actions.produce or deed is actions.activate or deed is actions.ai_card or deed is actions.draw_at_server:
        return first_time * 0.6
    return 0.0


def extracting(prices: Prices, place: int, times: int) -> float:
    """From the core, or from the hatch or extraction vault where the betabot is."""
    table = prices.table
    if place != T.CORE:
        return prices.worth(extraction(table, prices.bot, prices.bot.at), times)
    if table.core_side == 0:
        return prices.gain(T.LAVA, min(core_lava(table, prices.bot) * times, table.core_lava))
    return prices.worth(extraction(table, prices.bot, T.CORE), times)


def _mine(prices: Prices, deed: Deed, target: int) -> float:
    table, bot, rules, actions = prices.table, prices.bot, prices.table.rules, prices.actions
    if deed is actions.mine:
        return extracting(prices, bot.at, 1)
    if deed is actions.dig:
        return prices.gain(target, 1)
    if deed is actions.zap:
        return harm(prices, table.bots[target], zap_damage(table, bot, table.bots[target]))
    if deed is actions.attack_elite:
        calm = table.number(bot, Number.ELITE_CALM, rules.elite_calm)
        left = rules.elite_hits - table.elite_hits
        return (
            prices.calm(calm)
            + prices.worth(rules.elite_reward) * min(left, table.number(bot, Number.ELITE_HITS, 1)) / left
        )
    if deed is actions.attack_cylindroid:
        clears_vault = prices.style.action if bot.at < T.CONSOLE else 0.0
        return best_fate(prices, CYLINDROIDS[target].kind) + clears_vault * prices.future
    stress = stress_from(table, bot, table.number(bot, Number.ATTACK_STRESS, rules.attack_stress)) * prices.stress
    if deed is actions.attack_alphabot:
        return _ai_card(prices, T.AGGRESSIVE_DECK) - stress
    return harm(prices, table.bots[target], table.number(bot, Number.ATTACK_DAMAGE, rules.attack_damage)) - stress


def best_fate(prices: Prices, kind: int) -> float:
    """The rules say which fates are open when that decision is asked, so it is asked for a moment."""
    table = prices.table
    phase = table.referee.phases[S.FATE]
    fates: list[int] = []
    table.push(S.FATE, prices.bot.seat, kind)
    phase.list_legal(table, prices.bot, fates)
    table.answered()
    best = _WORST
    for number in fates:
        best = max(best, fate(prices, kind, phase.action_of(number), prices.actions.target_of(number)))
    return best


def fate(prices: Prices, kind: int, action: Action | None, target: int) -> float:
    """What is done with an attacked cylindroid."""
    assert action is not None
    return _plain_fate(prices, kind, action, target) + ability_worth.reactions(prices, action.family)


def _plain_fate(prices: Prices, kind: int, action: Action, target: int) -> float:
    table, bot, rules = prices.table, prices.bot, prices.table.rules
    if action is prices.actions.scrap:
        return prices.worth(scrap_yield(table, bot, kind, target))
    if action is prices.actions.disintegrate:
        calm = prices.calm(table.number(bot, Number.DISINTEGRATE_CALM, rules.disintegrate_calm))
        return calm + (blast_on(prices, bot) if kind == T.ARMED and cylindroids.can_harm(table, bot) else 0.0)
    calm = prices.calm(table.number(bot, Number.CAPTURE_CALM, rules.capture_calm))
    return calm + prices.style.captive * prices.future * (0.3 if kind == T.PURPLE else 1.3)


def blast_on(prices: Prices, victim: Betabot) -> float:
    """An explosion that catches this betabot, or a rival."""
    damage = cylindroids.damage_to(prices.table, victim, T.ARMED)
    return prices.damage(damage) if victim is prices.bot else harm(prices, victim, damage)


def harm(prices: Prices, rival: Betabot, damage: int) -> float:
    """Damage to a rival costs it points, and may cost it a battery or its next delivery."""
    table = prices.table
    per_point = table.number(rival, Number.SHIELDS_PER_POINT, table.rules.shields_per_point)
    damage = max(0, damage - table.number(rival, Number.ARMOUR, 0))
    shields = max(0, rival.shields - damage)
    lost = damage * (1.0 if shields == 0 else 1.0 / per_point + prices.style.shield * prices.future)
    if not table.waives(rival, Waiver.BATTERY_LOSS):
        lost += (
            max(0, len(rival.batteries) - rival.battery_room_with(shields)) * prices.style.battery * 2.0 * prices.future
        )
    if shields == 0 < rival.shields and rival.markers > 0 and not table.waives(rival, Waiver.SHIELD_TO_DELIVER):
        lost += 2.0 * prices.style.needed_battery * prices.future
    return prices.style.spite * lost / (prices.table.players - 1)


def _connect(prices: Prices, deed: Deed, target: int) -> float:
    table, bot, rules, actions = prices.table, prices.bot, prices.table.rules, prices.actions
    if deed is actions.produce:
        return prices.worth(production(table, bot, target)) - prices.cost(table.offers_at(bot.at)[target].cost)
    if deed is actions.activate:
        option = actions.activate.option_in(bot, target)
        return 0.0 if option is None else ability_worth.taking(prices, option)
    if deed is actions.arm or deed is actions.disarm:
        blast = 0.0
        for victim in cylindroids.exposed(table, target):
            blast += blast_on(prices, victim)
        return blast if deed is actions.arm else -blast
    if deed is actions.open_box:
        total = 0.0
        for box in rules.box_cards:
            total += prices.worth(box.gain)
            total += ability_worth.on_arrival(prices, box.abilities) + ability_worth.working(prices, box.abilities)
        return total * table.number(bot, Number.BOX_CARDS, 1) / len(rules.box_cards)
    if deed is actions.work_hatch:
        return extracting(prices, bot.at, 1)
    if deed is actions.deliver:
        return deliver(prices, target, delivery.letter_at(table, bot))
    return scoring.alphabot_points(table, bot) + side_effects(table, bot, prices.style, ALPHABOT, T.NONE)


def deliver(prices: Prices, ship: int, letter: int) -> float:
    """A delivery that can be made. One that was not planned must pay for the plans that it spoils."""
    table, bot = prices.table, prices.bot
    total = prices.cargo.load(table, bot, ship) + side_effects(table, bot, prices.style, ship, letter)
    drops = delivery.drops_needed(table, bot, ship, letter, bot.stress)
    needs_card = not table.waives(bot, Waiver.CARGO_CARD)
    if drops > 0:
        total += drops * (delivery.drop_calm(table, bot) - (_LOST_LETTER if needs_card else 0.0)) + prices.shields(
            -drops * delivery.drop_shields(table, bot)
        )
    first = prices.first
    if first is not None and first.ship == ship and first.letter == letter:
        return total
    objective = table.objective_of(ship)
    for goods in prices.cargo.takes[table.objectives[ship]]:
        total -= prices.loss(goods, min(bot.has(goods), objective.up_to[objective.line_of[goods]]))
    if first is not None and ((needs_card and first.letter == letter) or first.ship == ship or bot.markers == 1):
        total -= first.worth * 0.5
    return total


def _interact(prices: Prices, deed: Deed, target: int) -> float:
    table, rules = prices.table, prices.table.rules
    if deed is prices.actions.draw_at_server:
        total = prices.another_card(table.decks[target][0]) * table.number(prices.bot, Number.SERVER_CARDS, 1)
        paired = table.decks[paired_deck(target)]
        return total + (prices.another_card(paired[0]) if paired and table.track_full(T.CARBON) else 0.0)
    hurrying = prices.first is not None and prices.first.ship == ALPHABOT
    if deed is prices.actions.ai_card:
        unlocking = _NUDGE * len(table.shut) * prices.future
        return (
            _ai_card(prices, T.STANDARD_DECK)
            + unlocking
            + (prices.style.action if hurrying and not rules.base else 0.0)
        )
    if deed is prices.actions.steer:
        # A sideways step keeps her, and the good draws around her, in this vault for longer.
        wanted = T.STRAIGHT if hurrying else T.LEFT if ROWS[table.her_place - T.CONSOLE] > 0 else T.RIGHT
        nudge = _NUDGE if target == wanted and target != table.her_heading else -_NUDGE
        return nudge + ability_worth.reactions(prices, deed.family)
    stores = len(table.loose[T.HER_TANK])
    taken = prices.loose(T.HER_TANK) * min(1.0, (repair_resources(table, prices.bot) + 0.5) / stores) if stores else 0.0
    return max(taken, repair_calm(prices)) - prices.loss(T.TITANIUM, 1)


def repair_calm(prices: Prices) -> float:
    return prices.calm(prices.table.number(prices.bot, Number.REPAIR_CALM, prices.table.rules.repair_calm))


def _ai_card(prices: Prices, deck: int) -> float:
    """The average of the whole deck, less what rivals in her vault get from it too."""
    table = prices.table
    total = 0.0
    for number in table.rules.full_decks[deck]:
        card = table.rules.ai_cards[number]
        total += (
            prices.worth(card.betabots)
            + card.boxes * prices.style.action
            + ability_worth.on_arrival(prices, card.abilities)
        )
        if deck == T.AGGRESSIVE_DECK:
            for bot in table.bots:
                if bot.at >= T.CONSOLE and not table.sheltered(bot):
                    share = 1.0 if bot is prices.bot else -prices.style.spite / (table.players - 1)
                    total += share * prices.worth(card.exposed)
    return total / len(table.rules.full_decks[deck])


def equip(prices: Prices, number: int) -> float:
    table, bot = prices.table, prices.bot
    item = table.rules.items[number]
    position = table.offers.index(number)
    total = (
        item.points + ability_worth.working(prices, item.abilities) + ability_worth.on_arrival(prices, item.abilities)
    )
    total -= max(
        0.0, prices.cost(items.price(table, position, bot)) - items.discounts(table, position) * prices.style.cube
    )
    if position >= T.FIRST_SOLD:
        total += prices.loose(T.ITEM_BOARD + position - T.FIRST_SOLD)
    best_slot = covering(prices, 0)
    if not item.advanced or table.waives(bot, Waiver.ADVANCED_SLOT):
        for slot in range(1, len(bot.items)):
            best_slot = max(best_slot, covering(prices, slot))
    return total + best_slot


def covering(prices: Prices, slot: int) -> float:
    """What is lost by putting an item in a slot. The first is best left for an advanced item."""
    item = prices.bot.items[slot]
    return (0.0 if item == T.NONE else -ability_worth.working(prices, prices.table.rules.items[item].abilities)) - (
        _NUDGE if slot == 0 else 0.0
    )
