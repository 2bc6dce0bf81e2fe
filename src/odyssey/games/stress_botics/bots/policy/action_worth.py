"""What one use of Mine, Connect or Interact is worth to a betabot where it stands."""

from typing import Final

from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, side_effects
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import connect, cylindroids, delivery, interact, items, mine
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot

_NUDGE: Final = 0.2
"""For what is better than nothing, but not worth a card."""
_LOST_LETTER: Final = 2.0
"""What it costs never to deliver at a letter for which there is no plan."""


def uses_needed(bot: Betabot, action: int) -> int:
    if A.ATTACK_BETABOT <= action < A.ZAP:
        return mine.attack_uses(bot)
    return 2 if A.DELIVER <= action <= A.DELIVER_ALPHABOT else 1


def worth(prices: Prices, action: int) -> float:
    if action >= prices.table.box.equip_action:
        return _equip(prices, action - prices.table.box.equip_action)
    if action < A.DRAW_TWO or action >= A.AI_CARD:
        return _interact(prices, action)
    return _connect(prices, action) if action >= A.PRODUCE else _mine(prices, action)


def again(prices: Prices, action: int, first_time: float) -> float:
    """What the same action is worth straight after."""
    if action == A.MINE or action == A.WORK_HATCH:
        return extraction(prices, prices.bot.at, 2) - first_time
    if A.DIG <= action < A.ATTACK_BETABOT:
        return first_time * 0.8 if len(prices.table.loose[prices.bot.at]) > 1 else 0.0
    if A.PRODUCE <= action < A.ARM or action == A.AI_CARD or action < A.DRAW_TWO:
        return first_time * 0.6
    return 0.0


def extraction(prices: Prices, place: int, times: int) -> float:
    """From the hatch, an extraction vault or the core."""
    table, box = prices.table, prices.table.box
    if place >= T.CONSOLE:
        hatch = box.hatches[table.hatch]
        return prices.worth(hatch.gain_on_top if place == T.HATCH else hatch.gain, times)
    if place != T.CORE:
        gain = mine.vault_yield(table, place)
        if prices.bot.perks[T.MORE_YIELD] > 0 and gain.terms and gain.terms[0] < T.RESOURCES:
            gain = gain.plus(gain.terms[0], prices.bot.perks[T.MORE_YIELD])
        return prices.worth(gain, times)
    if table.core_side == 0:
        return prices.gain(T.LAVA, min(box.core_yield * times, table.core_lava))
    return prices.worth(box.core_mine, times)


def _mine(prices: Prices, action: int) -> float:
    table, box = prices.table, prices.table.box
    if action == A.MINE:
        return extraction(prices, prices.bot.at, 1)
    if action < A.ATTACK_BETABOT:
        return prices.gain(action - A.DIG, 1)
    if action < A.ATTACK_ALPHABOT:
        rival = table.bots[action - A.ATTACK_BETABOT]
        return harm(prices, rival, box.attack_damage) - box.attack_stress * prices.stress
    if action == A.ATTACK_ALPHABOT:
        return _ai_card(prices, T.AGGRESSIVE_DECK) - box.attack_stress * prices.stress
    if action == A.ATTACK_ELITE:
        return prices.calm(box.elite_calm) + prices.worth(box.elite_reward) / (box.elite_hits - table.elite_hits)
    if action >= A.ZAP:
        return harm(prices, table.bots[action - A.ZAP], box.laser)
    kind = (action - A.ATTACK) & 3
    best = fate(prices, kind, A.DISINTEGRATE)
    if kind != T.ARMED:
        for hold in range(T.HOLDS):
            if prices.bot.captives[hold] == T.NONE and kind in box.holds[hold]:
                best = max(best, fate(prices, kind, A.CAPTURE + hold))
        for choice in range(len(box.scrap[kind])):
            best = max(best, fate(prices, kind, A.SCRAP + choice))
    return best + (prices.style.action if prices.bot.at < T.CONSOLE else 0.0) * prices.future


def fate(prices: Prices, kind: int, action: int) -> float:
    """What is done with an attacked cylindroid."""
    box = prices.table.box
    if action >= A.SCRAP:
        return prices.worth(box.scrap[kind][action - A.SCRAP])
    if action == A.DISINTEGRATE:
        blast = kind == T.ARMED and not prices.table.sheltered(prices.bot)
        return prices.calm(box.disintegrate_calm) + (prices.damage(box.blast) if blast else 0.0)
    return prices.calm(box.capture_calm) + prices.style.captive * prices.future * (0.3 if kind == T.PURPLE else 1.3)


def harm(prices: Prices, rival: Betabot, damage: int) -> float:
    """Damage to a rival costs it points, and may cost it a battery or its next delivery."""
    box = prices.table.box
    damage = max(0, damage - rival.perks[T.ARMOUR])
    shields = max(0, rival.shields - damage)
    lost = damage * (1.0 if shields == 0 else 1.0 / box.shields_per_point + prices.style.shield * prices.future)
    lost += max(0, len(rival.batteries) - box.battery_room[shields]) * prices.style.battery * 2.0 * prices.future
    if shields == 0 < rival.shields and rival.markers > 0:
        lost += 2.0 * prices.style.needed_battery * prices.future
    return prices.style.spite * lost / (prices.table.players - 1)


def _connect(prices: Prices, action: int) -> float:
    table, bot, box = prices.table, prices.bot, prices.table.box
    if action < A.ACTIVATE:
        return prices.offer(connect.offers_at(table, bot.at)[action - A.PRODUCE])
    if action < A.ARM:
        offer = box.items[bot.items[action - A.ACTIVATE]].connect
        return 0.0 if offer is None else prices.offer(offer)
    if action < A.DISARM:
        return _blast(prices, T.VAULT + action - A.ARM)
    if action < A.OPEN_BOX:
        return -_blast(prices, T.VAULT + action - A.DISARM)
    if action < A.WORK_HATCH:
        total = 0.0
        for gain in box.box_cards:
            total += prices.worth(gain)
        return total / len(box.box_cards)
    if action == A.WORK_HATCH:
        return extraction(prices, bot.at, 1)
    if action < A.DELIVER_ALPHABOT:
        return deliver(prices, action - A.DELIVER, delivery.letter_at(table, bot))
    return box.alphabot_points + side_effects(table, bot, prices.style, ALPHABOT, T.NONE)


def _blast(prices: Prices, place: int) -> float:
    total = 0.0
    for victim in cylindroids.exposed(prices.table, place):
        blast = prices.table.box.blast
        total += prices.damage(blast) if victim is prices.bot else harm(prices, victim, blast)
    return total


def deliver(prices: Prices, ship: int, letter: int) -> float:
    """A delivery that can be made. One that was not planned must pay for the plans that it spoils."""
    table, bot, box = prices.table, prices.bot, prices.table.box
    total = prices.cargo.load(table, bot, ship) + side_effects(table, bot, prices.style, ship, letter)
    drops = delivery.drops_needed(table, bot, ship, letter, bot.stress)
    if drops > 0:
        total += drops * (box.drop_calm - _LOST_LETTER) + prices.shields(-drops * box.drop_shields)
    first = prices.first
    if first is not None and first.ship == ship and first.letter == letter:
        return total
    objective = delivery.objective_of(table, ship)
    for goods in prices.cargo.takes[table.objectives[ship]]:
        total -= prices.loss(goods, min(bot.has(goods), objective.up_to[objective.line_of[goods]]))
    if first is not None and (first.letter == letter or first.ship == ship or bot.markers == 1):
        total -= first.worth * 0.5
    return total


def _interact(prices: Prices, action: int) -> float:
    table, box = prices.table, prices.table.box
    if action < A.DRAW_TWO:
        total = prices.another_card(table.decks[action - A.DRAW][0])
        paired = table.decks[interact.paired_deck(action - A.DRAW)]
        return total + (prices.another_card(paired[0]) if paired and table.track_full(T.CARBON) else 0.0)
    hurrying = prices.first is not None and prices.first.ship == ALPHABOT
    if action == A.AI_CARD:
        return _ai_card(prices, T.STANDARD_DECK) + (prices.style.action if hurrying and not box.base else 0.0)
    if action < A.REPAIR:
        # A sideways step keeps her, and the good draws around her, in this vault for longer.
        heading = action - A.STEER
        wanted = T.STRAIGHT if hurrying else T.LEFT if T.ROWS[table.her_place - T.CONSOLE] > 0 else T.RIGHT
        return _NUDGE if heading == wanted and heading != table.her_heading else -_NUDGE
    stores = len(table.loose[T.HER_TANK])
    taken = prices.loose(T.HER_TANK) * min(1.0, (box.repair_resources + 0.5) / stores) if stores else 0.0
    return max(taken, prices.calm(box.repair_calm)) - prices.loss(T.TITANIUM, 1)


def _ai_card(prices: Prices, deck: int) -> float:
    """The average of the whole deck, less what rivals in her vault get from it too."""
    table = prices.table
    total = 0.0
    for number in table.box.full_decks[deck]:
        card = table.box.ai_cards[number]
        total += prices.worth(card.betabots) + card.boxes * prices.style.action
        if deck == T.AGGRESSIVE_DECK:
            for bot in table.bots:
                if bot.at >= T.CONSOLE and not table.sheltered(bot):
                    share = 1.0 if bot is prices.bot else -prices.style.spite / (table.players - 1)
                    total += share * prices.worth(card.exposed)
    return total / len(table.box.full_decks[deck])


def _equip(prices: Prices, number: int) -> float:
    table, bot = prices.table, prices.bot
    item = table.box.items[number]
    position = table.offers.index(number)
    total = item.points + prices.working(number) + prices.worth(item.on_install)
    total -= max(0.0, prices.cost(items.price(table, position)) - items.discounts(table, position) * prices.style.cube)
    if position >= T.FIRST_SOLD:
        total += prices.loose(T.ITEM_BOARD + position - T.FIRST_SOLD)
    best_slot = covering(prices, 0)
    if not item.advanced:
        for slot in range(1, len(bot.items)):
            best_slot = max(best_slot, covering(prices, slot))
    return total + best_slot


def covering(prices: Prices, slot: int) -> float:
    """What is lost by putting an item in a slot. The first is best left for an advanced item."""
    item = prices.bot.items[slot]
    return (0.0 if item == T.NONE else -prices.working(item)) - (_NUDGE if slot == 0 else 0.0)
