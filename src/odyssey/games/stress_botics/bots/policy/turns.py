"""Phase 3: whether to reveal a card, what to do with it, and whether to keep it."""

from typing import Final, final

from odyssey.core.abilities.ability import Option
from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import action_worth, tanks
from odyssey.games.stress_botics.bots.policy.itinerary import forcing, rest_of_round
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.rules import alphabot, travel
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions import move
from odyssey.games.stress_botics.rules.actions.action import Action, Deed
from odyssey.games.stress_botics.rules.actions.boost import Boost, track_boost_from
from odyssey.games.stress_botics.rules.actions.keep import can_keep, keep_price
from odyssey.games.stress_botics.rules.actions.reveal import uses_of
from odyssey.games.stress_botics.rules.numbers import Ban
from odyssey.games.stress_botics.rules.pieces.packed import SmallSet

_WORST: Final = -1000.0
_BY_PLACE: Final = ("go-to", "move", "action", "boosted-action", "boost")


@final
class Pick:
    """The best of some actions."""

    def __init__(self, action: int, worth: float) -> None:
        self.action = action
        self.worth = worth

    def consider(self, action: int, worth: float) -> None:
        if worth > self.worth:
            self.action = action
            self.worth = worth


def move_worth(places: Places, number: int, program: list[int], boosts: SmallSet) -> float:
    """A move that ends somewhere, and the rest of the round from there."""
    actions = places.prices.actions
    goal = actions.target_of(number)
    worth = rest_of_round(places, goal, program, boosts) + places.arrival(goal)
    return worth + forcing(places) if places.prices.action_of(number) is actions.force else worth


def best_move(places: Places, uses: int, program: list[int], boosts: SmallSet) -> Pick:
    """Its worth is measured against staying put."""
    prices = places.prices
    moves: list[int] = []
    if places.table.spent > 0 or not places.table.waives(places.bot, Ban.MOVING):
        prices.actions.deeds.list_possible(places.table, places.bot, T.MOVE, uses, moves)
    pick = Pick(T.NONE, _WORST)
    for number in moves:
        if prices.action_of(number) is prices.actions.move or prices.action_of(number) is prices.actions.force:
            pick.consider(number, move_worth(places, number, program, boosts))
    pick.worth -= rest_of_round(places, places.bot.at, program, boosts)
    return pick


def reveal_or_take_back(places: Places) -> int:
    table, bot, prices = places.table, places.bot, places.prices
    number = bot.program[0]
    card = table.rules.cards[number]
    boosts, uses = boostable(table, bot), uses_of(table, bot, card)
    battery = not card.boosted and boosts.has(card.action)
    if card.action == T.MOVE:
        earns = best_move(places, uses, bot.program[1:], boosts).worth
        if battery:
            further = best_move(places, uses + 1, bot.program[1:], boosts.without(T.MOVE))
            earns = max(earns, further.worth - prices.style.boost)
    else:
        work = places.work(bot.at, card.action)
        earns = work.twice if uses > 1 else max(work.once, work.twice - prices.style.boost if battery else 0.0)
    earns = max(earns, 0.0) + (prices.loose(bot.at) if T.VAULT <= bot.at < T.CONSOLE else 0.0)
    price = prices.another_card(number)
    for printed in card.keep:
        cost = keep_price(table, bot, printed)
        if can_keep(table, bot, cost):
            price = min(price, prices.cost(cost))
    return prices.actions.reveal.number() if earns > price * 0.8 else prices.actions.take_back.number()


def act(places: Places, legal: list[int]) -> int:
    """Pick up, boost, act, spend a captive, and last keep or discard."""
    table, bot, prices, actions = places.table, places.bot, places.prices, places.prices.actions
    boost = T.NONE
    for number in legal:
        action = prices.action_of(number)
        if action is actions.pick_up and tanks.is_welcome(prices, actions.target_of(number)):
            return number
        if isinstance(action, Boost) and (boost == T.NONE or len(bot.batteries) > track_boost_from(table, bot)):
            boost = number
    if table.uses > 0 or boost != T.NONE:
        number = _travel(places, legal, boost) if table.doing == T.MOVE else _work(places, legal, boost)
        if number != T.NONE:
            return number
    if table.spent > 0:
        return legal[0]
    for number in legal:
        is_captive = prices.action_of(number) is actions.use_captive
        if is_captive and _wants_captive(places, bot.captives[actions.target_of(number)]):
            return number
    return _keep_or_discard(places, legal)


def _boost_price(places: Places, boost: int) -> float:
    prices = places.prices
    if boost == prices.actions.boost_track.number():
        return prices.loss(T.BATTERY + places.bot.batteries[0], 1)
    first = prices.first
    if places.table.doing == T.INTERACT and first is not None and first.manual and first.wait <= 1:
        return prices.style.slot_delivery
    return prices.style.boost * prices.future


def _travel(places: Places, legal: list[int], boost: int) -> int:
    table, bot = places.table, places.bot
    boosts = boostable(table, bot)
    pick = best_move(places, table.uses, bot.program, boosts)
    must = table.spent > 0
    if boost != T.NONE:
        further = best_move(places, table.uses + 1, bot.program, boosts.without(T.MOVE))
        if further.worth - _boost_price(places, boost) > (pick.worth if must else max(0.0, pick.worth)):
            return boost
    if pick.action == T.NONE or (pick.worth <= 0.0 and not must):
        return T.NONE
    return by_way_of_loose_resources(places, legal, pick.action)


def by_way_of_loose_resources(places: Places, legal: list[int], chosen: int) -> int:
    table, bot, prices, actions = places.table, places.bot, places.prices, places.prices.actions
    if prices.action_of(chosen) is not actions.move:
        return chosen
    goal, points = actions.target_of(chosen), move.points_left(table, bot)
    pick = Pick(chosen, 0.1)
    for number in legal:
        vault = actions.target_of(number)
        if prices.action_of(number) is actions.pass_through and vault != goal:
            way = travel.cost(table, places.routes, bot.at, vault, False)
            if way + travel.cost(table, places.routes, vault, goal, False) <= points:
                pick.consider(number, prices.loose(vault))
    return pick.action


def is_work(action: Action) -> bool:
    """Whether it is a use of Mine, Connect or Interact, or a captive's shot."""
    return isinstance(action, Deed) and action.card != T.MOVE


def _is_for_abilities(places: Places, number: int) -> bool:
    """Whether `abilities` has already judged it, more closely than `action_worth` can."""
    option = option_behind(places, number)
    return option is not None and needs_a_closer_look(option)


def option_behind(places: Places, number: int) -> Option | None:
    """The way of using an ability that an answer stands for, if it is one."""
    table, actions = places.table, places.prices.actions
    action, target = table.referee.action_of(table, number), actions.target_of(number)
    if action is actions.activate:
        return actions.activate.option_in(places.bot, target)
    return table.rules.repertoire.options[target] if action.family == "use" else None


def needs_a_closer_look(option: Option) -> bool:
    return option.ability.alters_rules() or any(step.term in _BY_PLACE for step in option.steps)


def _work(places: Places, legal: list[int], boost: int) -> int:
    table, bot, prices = places.table, places.bot, places.prices
    if boost != T.NONE:
        work = places.work(bot.at, table.doing)
        more = work.once if table.uses == 0 else work.twice - work.once
        battery = prices.action_of(boost)
        if table.doing == T.INTERACT and isinstance(battery, Boost):
            more += prices.worth(alphabot.next_reward(table, battery.battery(table, bot)))
        if more > _boost_price(places, boost):
            return boost
    pick = Pick(T.NONE, 0.0)
    for action in legal:
        if is_work(prices.action_of(action)) and not _is_for_abilities(places, action):
            worth = action_worth.worth(prices, action)
            if table.uses > action_worth.uses_needed(prices, action) and worth > 0.0:
                worth += max(action_worth.again(prices, action, worth), 0.4 * worth)
            pick.consider(action, worth)
    return pick.action


def _wants_captive(places: Places, colour: int) -> bool:
    bot = places.bot
    price = places.prices.style.captive * places.prices.future
    doing = places.table.rules.captive_actions[colour]
    if doing == T.MOVE:
        return best_move(places, 1, bot.program, boostable(places.table, bot)).worth > price
    return places.work(bot.at, doing).once > (0.0 if doing == T.ZAP else price)


def keep_worth(places: Places, number: int) -> float:
    prices, table = places.prices, places.table
    cost = prices.actions.keep.price(table, places.bot, prices.actions.target_of(number))
    return prices.another_card(table.card) - (0.0 if cost is None else prices.cost(cost))


def _keep_or_discard(places: Places, legal: list[int]) -> int:
    actions = places.prices.actions
    pick = Pick(actions.discard_played.number(), 0.0)
    for number in legal:
        if places.prices.action_of(number) is actions.keep:
            pick.consider(number, keep_worth(places, number))
    return pick.action
