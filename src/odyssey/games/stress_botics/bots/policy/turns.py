"""Phase 3: whether to reveal a card, what to do with it, and whether to keep it."""

from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import action_worth, tanks
from odyssey.games.stress_botics.bots.policy.itinerary import forcing, rest_of_round
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import move, turn
from odyssey.games.stress_botics.rules import terms as T

_WORST: Final = -1000.0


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


def move_worth(places: Places, action: int, program: list[int], boosts: int) -> float:
    """A move that ends somewhere, and the rest of the round from there."""
    goal = action - (A.MOVE if action < A.FORCE else A.FORCE)
    worth = rest_of_round(places, goal, program, boosts) + places.arrival(goal)
    return worth + forcing(places) if action >= A.FORCE else worth


def _best_move(places: Places, uses: int, program: list[int], boosts: int) -> Pick:
    """Its worth is measured against staying put."""
    actions: list[int] = []
    if uses > 0:
        move.options(places.table, places.bot, uses, actions)
    pick = Pick(T.NONE, _WORST)
    for action in actions:
        if action < A.PASS:
            pick.consider(action, move_worth(places, action, program, boosts))
    pick.worth -= rest_of_round(places, places.bot.at, program, boosts)
    return pick


def reveal_or_take_back(places: Places) -> int:
    table, bot, prices = places.table, places.bot, places.prices
    number = bot.program[0]
    card = table.box.cards[number]
    boosts = boostable(table, bot)
    battery = not card.boosted and boosts >> card.action & 1 == 1
    if card.action == T.MOVE:
        origin, table.origin = table.origin, bot.at
        earns = _best_move(places, 2 if card.boosted else 1, bot.program[1:], boosts).worth
        if battery:
            earns = max(earns, _best_move(places, 2, bot.program[1:], boosts & ~1).worth - prices.style.boost)
        table.origin = origin
    else:
        work = places.work(bot.at, card.action)
        earns = work.twice if card.boosted else max(work.once, work.twice - prices.style.boost if battery else 0.0)
    earns = max(earns, 0.0) + (prices.loose(bot.at) if T.VAULT <= bot.at < T.CONSOLE else 0.0)
    price = prices.another_card(number)
    for cost in card.keep:
        if turn.can_keep(bot, cost):
            price = min(price, prices.cost(cost))
    return A.REVEAL if earns > price * 0.8 else A.TAKE_BACK


def act(places: Places, legal: list[int]) -> int:
    """Pick up, boost, act, spend a captive, and last keep or discard."""
    table = places.table
    boost = T.NONE
    for action in legal:
        if A.PICK_UP <= action < A.MOVE and tanks.is_welcome(places.prices, action - A.PICK_UP):
            return action
        if action == A.BOOST_SLOT or action == A.BOOST_TRACK:
            boost = action if boost == T.NONE or len(places.bot.batteries) > table.box.track_boost_from else boost
    if table.uses > 0 or boost != T.NONE:
        action = _travel(places, legal, boost) if table.doing == T.MOVE else _work(places, legal, boost)
        if action != T.NONE:
            return action
    if table.spent > 0:
        return legal[0]
    for action in legal:
        if A.USE_CAPTIVE <= action < A.PICK_UP and _wants_captive(places, places.bot.captives[action - A.USE_CAPTIVE]):
            return action
    return _keep_or_discard(places, legal)


def _boost_price(places: Places, boost: int) -> float:
    prices = places.prices
    if boost == A.BOOST_TRACK:
        return prices.loss(T.BATTERY + places.bot.batteries[0], 1)
    first = prices.first
    if places.table.doing == T.INTERACT and first is not None and first.manual and first.wait <= 1:
        return prices.style.slot_delivery
    return prices.style.boost * prices.future


def _travel(places: Places, legal: list[int], boost: int) -> int:
    table, bot = places.table, places.bot
    boosts = boostable(table, bot)
    pick = _best_move(places, table.uses, bot.program, boosts)
    must = table.spent > 0
    if boost != T.NONE:
        further = _best_move(places, table.uses + 1, bot.program, boosts & ~1)
        if further.worth - _boost_price(places, boost) > (pick.worth if must else max(0.0, pick.worth)):
            return boost
    if pick.action == T.NONE or (pick.worth <= 0.0 and not must):
        return T.NONE
    return by_way_of_loose_resources(places, legal, pick.action)


def by_way_of_loose_resources(places: Places, legal: list[int], chosen: int) -> int:
    table, bot = places.table, places.bot
    if chosen >= A.FORCE:
        return chosen
    goal = chosen - A.MOVE
    points = table.uses * move.pace(table, bot) - table.spent
    pick = Pick(chosen, 0.1)
    for action in legal:
        vault = T.VAULT + action - A.PASS
        if A.PASS <= action < A.MINE and vault != goal:
            way = move.cost(table, places.routes, bot.at, vault, False)
            if way + move.cost(table, places.routes, vault, goal, False) <= points:
                pick.consider(action, places.prices.loose(vault))
    return pick.action


def is_deed(action: int) -> bool:
    """Whether an action in a turn is a use of Mine, Connect or Interact."""
    return action < A.DRAW_TWO or action >= A.MINE


def _work(places: Places, legal: list[int], boost: int) -> int:
    table, bot, prices = places.table, places.bot, places.prices
    if boost != T.NONE:
        work = places.work(bot.at, table.doing)
        more = work.once if table.uses == 0 else work.twice - work.once
        if table.doing == T.INTERACT:
            more += prices.calm(table.box.her_battery_calm)
        if more > _boost_price(places, boost):
            return boost
    pick = Pick(T.NONE, 0.0)
    for action in legal:
        if is_deed(action):
            worth = action_worth.worth(prices, action)
            if table.uses > action_worth.uses_needed(bot, action) and worth > 0.0:
                worth += max(action_worth.again(prices, action, worth), 0.4 * worth)
            pick.consider(action, worth)
    return pick.action


def _wants_captive(places: Places, colour: int) -> bool:
    bot = places.bot
    price = places.prices.style.captive * places.prices.future
    if colour == T.RED:
        return _best_move(places, 1, bot.program, boostable(places.table, bot)).worth > price
    return places.work(bot.at, turn.captive_action(colour)).once > (price if colour == T.YELLOW else 0.0)


def keep_worth(places: Places, action: int) -> float:
    prices, table = places.prices, places.table
    worth = prices.another_card(table.card)
    for cost in table.box.cards[table.card].keep:
        if cost.terms[0] == action - A.KEEP:
            spared = min(cost.amounts[T.STRESS], places.bot.perks[T.EASY_KEEP])
            return worth - prices.cost(cost) + spared * prices.stress
    return worth


def _keep_or_discard(places: Places, legal: list[int]) -> int:
    pick = Pick(A.DISCARD_PLAYED, 0.0)
    for action in legal:
        if A.KEEP <= action < A.BOOST_SLOT:
            pick.consider(action, keep_worth(places, action))
    return pick.action
