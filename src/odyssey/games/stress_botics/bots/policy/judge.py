"""One seat's decision, by rule of thumb.

Of the table's secrets it reads only that seat's own, and of each action deck only the top card. So the same code
plays `steady`, on a table rebuilt from a view, and every seat in the expert's sampled worlds.
"""

from typing import final

from odyssey.games.stress_botics.bots.knowledge.cargo import CargoWorth
from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import action_worth, tanks, turns
from odyssey.games.stress_botics.bots.policy.itinerary import Itinerary
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.style import Style
from odyssey.games.stress_botics.bots.policy.windows import Survey
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.box import Box
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table


@final
class Judge:
    def __init__(self, box: Box, style: Style) -> None:
        self.style = style
        self.cargo = CargoWorth(box)

    def survey(self, table: Table, seat: int) -> Survey:
        return Survey(table, table.bots[seat], self.style, self.cargo)

    def decide(self, table: Table, seat: int) -> int:
        legal = table.choices(seat)
        if len(legal) == 1:
            return legal[0]
        return decide(Prices(table, table.bots[seat], self.survey(table, seat)), legal)


def decide(prices: Prices, legal: list[int]) -> int:
    step = prices.table.pending[-1]
    if step.kind == S.ACT:
        return turns.act(Places(prices), legal)
    if step.kind == S.TURN:
        return turns.reveal_or_take_back(Places(prices))
    if step.kind == S.PROGRAM:
        return next_to_program(prices.bot, plan_round(Places(prices), prices.bot.hand + prices.bot.program).program())
    if step.kind == S.DRAW:
        return best_draw(Places(prices), step)[0]
    pick = turns.Pick(legal[0], small_worth(prices, step, legal[0]))
    for place in range(1, len(legal)):
        pick.consider(legal[place], small_worth(prices, step, legal[place]))
    return pick.action


def plan_round(places: Places, cards: list[int]) -> Itinerary:
    bot = places.bot
    return Itinerary(places, bot.at, cards, bot.program_limit(), boostable(places.table, bot))


def next_to_program(bot: Betabot, program: list[int]) -> int:
    if len(bot.program) < bot.program_limit():
        for card in program:
            if card in bot.hand:
                return bot.box.program_action + card
    return A.READY


def draw_plans(table: Table, step: Step) -> list[list[int]]:
    """Every way to finish a draw, each as its actions in order."""
    decks = [deck for deck in range(table.box.action_decks) if table.decks[deck] and not step.what >> deck & 1]
    plans: list[list[int]] = []
    for chosen in range(1, 1 << len(decks)):
        plan = [A.DRAW + decks[place] for place in range(len(decks)) if chosen >> place & 1]
        if len(plan) == min(step.count, len(decks)):
            plans.append(plan)
    return plans + [[action] for action in table.legal if action >= A.DRAW_TWO]


def draw_worth(places: Places, plan: list[int]) -> float:
    """The round that the hand would then allow, and what is left of it for later."""
    table, bot = places.table, places.bot
    cards = bot.hand + [table.decks[action % 4][0] for action in plan]
    itinerary = plan_round(places, cards)
    worth = itinerary.best.worth + itinerary.held
    if plan[0] >= A.DRAW_TWO and len(table.decks[plan[0] % 4]) > 1:
        # The second card cannot be seen yet.
        worth += places.prices.card(cards[-1], 1)
    return worth - 0.5 * max(0, len(cards) - bot.program_limit() - bot.hand_limit())


def best_draw(places: Places, step: Step) -> list[int]:
    plans = draw_plans(places.table, step)
    pick = turns.Pick(0, draw_worth(places, plans[0]))
    for number in range(1, len(plans)):
        pick.consider(number, draw_worth(places, plans[number]))
    return plans[pick.action]


def small_worth(prices: Prices, step: Step, action: int) -> float:
    """An answer to one of the decisions that need no plan of the round."""
    table, kind = prices.table, step.kind
    if kind == S.MAINTAIN:
        return tanks.maintenance_worth(prices, action)
    if kind == S.GAIN:
        return _gain_worth(prices, step, action)
    if kind == S.PAY:
        return tanks.pay_worth(prices, action)
    if kind == S.DISCARD:
        return -prices.another_card(action - table.box.discard_action)
    if kind == S.FATE:
        return action_worth.fate(prices, step.what, action)
    if kind == S.INSTALL:
        return action_worth.covering(prices, action - A.INSTALL)
    if kind == S.DISCOUNT:
        term = action - (A.WAIVE if action < A.ALPHABOT_PAYS else A.ALPHABOT_PAYS)
        return 0.0 if action == A.DONE else 1.0 + (prices.loss(term, 1) if term < T.RESOURCES else 0.0)
    if kind == S.REWARD:
        if action == A.CALM:
            return prices.calm(table.box.repair_calm) / min(step.count, max(1, len(table.loose[T.HER_TANK])))
        return prices.gain(action - A.TAKE, 1) if action < A.CALM and tanks.is_welcome(prices, action - A.TAKE) else 0.0
    return _delivery_worth(prices, kind, action)


def _gain_worth(prices: Prices, step: Step, action: int) -> float:
    if step.what == T.CARDS:
        return prices.another_card(prices.table.decks[action - A.DRAW][0])
    if step.what == T.ANY_BATTERY:
        return tanks.battery_choice_worth(prices, action - A.CHOOSE - T.BATTERY)
    if step.what == T.ANY_CUBE:
        return prices.gain(action - A.CHOOSE, 1) + 0.01 * (prices.bot.held[action - A.CHOOSE] % 2)
    return tanks.store_worth(prices, action, step.what, step.count)


def _delivery_worth(prices: Prices, kind: int, action: int) -> float:
    table = prices.table
    if kind == S.LOAD:
        return tanks.load_worth(prices, table.pending[-1].what, action)
    if kind == S.DELIVERY:
        letter = table.letters[table.sector_of(prices.bot.at)]
        return 0.0 if action == A.DECLINE else action_worth.deliver(prices, action - A.DELIVER, letter)
    # The cargo card to drop is the one with the fewest windows still to come.
    letter = action - A.DROP_CARGO
    worth = -10.0 if prices.second is not None and prices.second.letter == letter else 0.0
    for ship in range(T.SHIPS):
        if table.demands[ship] > 0 and table.ship_steps[ship] < table.box.ships[ship].steps[letter]:
            worth -= 1.0
    return worth
