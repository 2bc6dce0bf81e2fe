"""One seat's decision, by rule of thumb.

Of the table's secrets it reads only that seat's own, and of each action deck only the top card. So the same code
plays `steady`, on a table rebuilt from a view, and every seat in the expert's sampled worlds.
"""

from typing import final

from odyssey.games.stress_botics.bots.knowledge.cargo import CargoWorth
from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import abilities, action_worth, tanks, turns
from odyssey.games.stress_botics.bots.policy.itinerary import Itinerary
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.style import Style
from odyssey.games.stress_botics.bots.policy.windows import Survey
from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, tank_in
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.state import StressBoticsState


@final
class Judge:
    def __init__(self, rules: Ruleset, style: Style) -> None:
        self.style = style
        self.cargo = CargoWorth(rules)

    def survey(self, table: Table, seat: int) -> Survey:
        return Survey(table, table.bots[seat], self.style, self.cargo)

    def decide(self, table: StressBoticsState, seat: int) -> int:
        legal = table.choices(seat)
        if len(legal) == 1:
            return legal[0]
        return decide(Prices(table, table.bots[seat], self.survey(table, seat)), legal)


def decide(prices: Prices, legal: list[int]) -> int:
    step = prices.table.asked()
    if step.kind == S.ACT:
        return act(Places(prices), legal)
    if step.kind == S.TURN:
        return turns.reveal_or_take_back(Places(prices))
    if step.kind == S.PROGRAM:
        return next_to_program(
            prices.table, prices.bot, plan_round(Places(prices), prices.bot.hand.cards + prices.bot.program).program()
        )
    if step.kind == S.DRAW:
        return best_draw(Places(prices), step)[0]
    pick = turns.Pick(legal[0], small_worth(prices, step, legal[0]))
    for place in range(1, len(legal)):
        pick.consider(legal[place], small_worth(prices, step, legal[place]))
    return pick.action


def act(places: Places, legal: list[int]) -> int:
    ability = abilities.best_use(places, legal)
    return turns.act(places, legal) if ability == T.NONE else ability


def plan_round(places: Places, cards: list[int]) -> Itinerary:
    bot = places.bot
    return Itinerary(places, bot.at, cards, places.table.program_limit(bot), boostable(places.table, bot))


def next_to_program(table: StressBoticsState, bot: Betabot, program: list[int]) -> int:
    for card in program:
        if table.actions.program.why_not(table, bot, card) is Why.OK:
            return table.actions.program.number(card)
    return table.actions.ready.number()


def draw_plans(table: StressBoticsState, step: Step) -> list[list[int]]:
    """Every way to finish a draw, each as its actions in order."""
    draws = [number for number in table.legal if table.referee.action_of(table, number) is table.actions.draw]
    plans: list[list[int]] = [[]]
    for number in draws:
        plans += [[*plan, number] for plan in plans]
    whole = [plan for plan in plans if plan and len(plan) == min(step.count, len(draws))]
    return whole + [[number] for number in table.legal if number not in draws]


def draw_worth(places: Places, plan: list[int]) -> float:
    """The round that the hand would then allow, and what is left of it for later."""
    table, bot, actions = places.table, places.bot, places.prices.actions
    cards = bot.hand.cards + [table.decks[actions.target_of(number)][0] for number in plan]
    itinerary = plan_round(places, cards)
    worth = itinerary.best.worth + itinerary.held
    if table.referee.action_of(table, plan[0]) is actions.draw_two and len(table.decks[actions.target_of(plan[0])]) > 1:
        # The second card cannot be seen yet.
        worth += places.prices.card(cards[-1], 1)
    return worth - 0.5 * max(0, len(cards) - table.program_limit(bot) - table.hand_limit(bot))


def best_draw(places: Places, step: Step) -> list[int]:
    plans = draw_plans(places.table, step)
    pick = turns.Pick(0, draw_worth(places, plans[0]))
    for number in range(1, len(plans)):
        pick.consider(number, draw_worth(places, plans[number]))
    return plans[pick.action]


def small_worth(prices: Prices, step: Step, number: int) -> float:
    """An answer to one of the decisions that need no plan of the round."""
    table, kind, actions = prices.table, step.kind, prices.actions
    action, target = table.referee.action_of(table, number), actions.target_of(number)
    if kind == S.ABILITY or kind == S.FREE_ACTION or action is actions.use_in_maintenance:
        return abilities.answer_worth(prices, number)
    if action is actions.pay_battery:
        return -prices.loss(target, 1) - 0.1 * tanks.boost_worth(prices, target - T.BATTERY)
    if kind == S.MAINTAIN:
        return tanks.maintenance_worth(prices, action, target)
    if kind == S.GAIN:
        return _gain_worth(prices, step, action, target)
    if kind == S.PAY:
        return tanks.pay_worth(prices, tank_in(target), resource_in(target))
    if kind == S.DISCARD:
        return -prices.another_card(target)
    if kind == S.FATE:
        return action_worth.fate(prices, step.what, action, target)
    if kind == S.INSTALL:
        return action_worth.covering(prices, target)
    if kind == S.DISCOUNT:
        return (
            0.0 if action is actions.pay_the_rest else 1.0 + (prices.loss(target, 1) if target < T.RESOURCES else 0.0)
        )
    if kind == S.REWARD:
        if action is actions.calm:
            return action_worth.repair_calm(prices) / max(1, min(step.count, len(table.loose[T.HER_TANK])))
        return prices.gain(target, 1) if action is actions.take and tanks.is_welcome(prices, target) else 0.0
    if kind == S.LOAD:
        return tanks.load_worth(prices, step.what, action, target)
    if kind == S.DELIVERY:
        letter = delivery.letter_at(table, prices.bot)
        return 0.0 if action is actions.decline else action_worth.deliver(prices, target, letter)
    return _drop_worth(prices, target)


def _gain_worth(prices: Prices, step: Step, action: Action, target: int) -> float:
    if step.what == T.CARDS:
        return prices.another_card(prices.table.decks[target][0])
    if step.what == T.ANY_BATTERY:
        return tanks.battery_choice_worth(prices, target - T.BATTERY)
    if step.what == T.ANY_CUBE or step.what == T.ANY_RESOURCE:
        return prices.gain(target, 1) + 0.01 * (prices.bot.tanks.held[target] % 2)
    return tanks.store_worth(prices, action, target, step.what, step.count)


def _drop_worth(prices: Prices, letter: int) -> float:
    """The cargo card to drop is the one with the fewest windows still to come."""
    table = prices.table
    worth = -10.0 if prices.second is not None and prices.second.letter == letter else 0.0
    for ship in range(T.SHIPS):
        if table.demands[ship] > 0 and table.ship_steps[ship] < table.rules.ships[ship].steps[letter]:
            worth -= 1.0
    return worth
