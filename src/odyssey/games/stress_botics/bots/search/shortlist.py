"""The few answers to a decision that are worth searching, with odds from the rules of thumb."""

from math import exp
from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import action_worth, turns
from odyssey.games.stress_botics.bots.policy.itinerary import Itinerary, rest_of_round
from odyssey.games.stress_botics.bots.policy.judge import (
    act,
    decide,
    draw_plans,
    draw_worth,
    plan_round,
    small_worth,
)
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.boost import Boost
from odyssey.games.stress_botics.rules.steps import Step

_MOST: Final = 8
_DOUBTFUL: Final = 3.0
"""The handicap, in points, of an answer that has not been reckoned."""
_HOPELESS: Final = 8.0
_HABIT: Final = 1.5
"""The head start of the answer that `steady` would give."""
_BAD: Final = -20.0


@final
class Shortlist:
    """Best first. A plan is one action, or all the actions of a draw or of a program."""

    def __init__(self) -> None:
        self.plans: list[list[int]] = []
        self.worths: list[float] = []

    def add(self, plan: list[int], worth: float) -> None:
        if plan in self.plans:
            place = self.plans.index(plan)
            self.plans.pop(place)
            worth = max(worth, self.worths.pop(place))
        place = 0
        while place < len(self.worths) and self.worths[place] >= worth:
            place += 1
        self.plans.insert(place, plan)
        self.worths.insert(place, worth)

    def serious(self) -> int:
        """How many of the plans have a real chance of being best."""
        count = 1
        while count < min(_MOST, len(self.plans)) and self.worths[count] > self.worths[0] - _HOPELESS:
            count += 1
        return count

    def priors(self, count: int, temperature: float) -> list[float]:
        odds = [exp(max(_BAD, self.worths[place] - self.worths[0]) / temperature) for place in range(count)]
        total = 0.0
        for one in odds:
            total += one
        return [one / total for one in odds]


def shortlist(prices: Prices, legal: list[int]) -> Shortlist:
    found = Shortlist()
    step = prices.table.asked()
    if step.kind == S.DRAW:
        places = Places(prices)
        for plan in draw_plans(prices.table, step):
            found.add(plan, draw_worth(places, plan))
    elif step.kind == S.PROGRAM:
        _programs(found, Places(prices))
    elif step.kind == S.TURN:
        found.add([prices.actions.reveal.number()], 0.0)
        found.add([prices.actions.take_back.number()], -_DOUBTFUL)
        found.add([turns.reveal_or_take_back(Places(prices))], _HABIT)
    elif step.kind == S.ACT:
        _acts(found, Places(prices), legal)
    else:
        _small_choices(found, prices, step, legal)
    return found


def _programs(found: Shortlist, places: Places) -> None:
    """For each place worth going to, its program; and the same with all the work done before or after moving."""
    bot = places.bot
    itinerary = plan_round(places, bot.hand.cards + bot.program)
    for trip in sorted(itinerary.trips, key=lambda trip: -trip.worth)[: _MOST + 2]:
        program = itinerary.program_for(trip)
        _add_program(found, itinerary, program, trip.worth)
        moves = [job.card for job in trip.journey]
        work = [job.card for job in itinerary.jobs if job.card in program]
        _add_program(found, itinerary, moves + work, trip.worth - _DOUBTFUL)
        _add_program(found, itinerary, work + moves, trip.worth - _DOUBTFUL)
    found.add([places.prices.actions.ready.number()], found.worths[0] + _BAD)


def _add_program(found: Shortlist, itinerary: Itinerary, program: list[int], worth: float) -> None:
    """Spare slots take other cards, which are free to take back. Cards already placed must be made the best of."""
    bot, actions = itinerary.places.bot, itinerary.places.prices.actions
    spare = [
        job.card
        for job in itinerary.moves + itinerary.jobs
        if job.card not in program and _may_serve(job.action, itinerary)
    ]
    if program[: len(bot.program)] != bot.program and (program + spare)[: len(bot.program)] != bot.program:
        worth -= _DOUBTFUL
    cards = [card for card in program + spare if bot.hand.holds(card)][: max(0, itinerary.slots - len(bot.program))]
    found.add([actions.program.number(card) for card in cards] + [actions.ready.number()], worth)


def _may_serve(action: int, itinerary: Itinerary) -> bool:
    return action != T.INTERACT or itinerary.start >= T.CONSOLE


def _acts(found: Shortlist, places: Places, legal: list[int]) -> None:
    table, bot, prices, actions = places.table, places.bot, places.prices, places.prices.actions
    habit = act(places, legal)
    boosts = boostable(table, bot)
    moving = table.doing == T.MOVE and table.uses > 0
    staying = rest_of_round(places, bot.at, bot.program, boosts) if moving else 0.0
    ending = 0.0
    for number in legal:
        if prices.action_of(number) is actions.keep:
            ending = max(ending, turns.keep_worth(places, number))
    best = 0.0
    for number in legal:
        action = prices.action_of(number)
        if action is actions.discard_played:
            found.add([number], -ending)
        elif action is actions.keep:
            found.add([number], turns.keep_worth(places, number) - ending)
        elif action is actions.move or action is actions.force:
            worth = turns.move_worth(places, number, bot.program, boosts) - staying
            found.add([turns.by_way_of_loose_resources(places, legal, number)], worth)
            best = max(best, worth)
        elif turns.is_work(action):
            worth = action_worth.worth(prices, number)
            found.add([number], 2.0 * worth)
            best = max(best, 2.0 * worth)
    for number in legal:
        action = prices.action_of(number)
        if action is actions.use_captive:
            found.add([number], -_DOUBTFUL)
        elif isinstance(action, Boost) and (table.doing == T.MOVE or places.work(bot.at, table.doing).twice > 0.0):
            found.add([number], best - _DOUBTFUL)
        elif isinstance(action, Boost):
            _boosted_attacks(found, prices, number, legal)
    found.add([habit], best + (-_BAD if prices.action_of(habit) is actions.pick_up else _HABIT))


def _boosted_attacks(found: Shortlist, prices: Prices, boost: int, legal: list[int]) -> None:
    """Attacks that lose by rule of thumb. Habit would waste the boost, so each is one plan with it."""
    table, actions = prices.table, prices.actions
    boosted: list[int] = []
    actions.deeds.list_possible(table, prices.bot, table.doing, table.uses + 1, boosted)
    for number in boosted:
        action = prices.action_of(number)
        if (action is actions.attack_betabot or action is actions.attack_alphabot) and number not in legal:
            found.add([boost, number], 2.0 * action_worth.worth(prices, number))


def _small_choices(found: Shortlist, prices: Prices, step: Step, legal: list[int]) -> None:
    """Tidying is left to habit, and only choices of substance are searched."""
    habit = decide(prices, legal)
    routine = _is_routine(prices, step, habit)
    for action in legal:
        worth = min(_DOUBTFUL, small_worth(prices, step, action))
        found.add([action], worth + 2 * _BAD if routine or _is_routine(prices, step, action) else worth)
    found.add([habit], max(0.0, found.worths[0]) + _HABIT)


def _is_routine(prices: Prices, step: Step, number: int) -> bool:
    if step.kind == S.MAINTAIN:
        action, batteries = prices.table.referee.action_of(prices.table, number), prices.bot.batteries
        if action is prices.actions.slot_battery:
            position = prices.actions.target_of(number)
            return batteries.index(batteries[position]) != position
        return action is prices.actions.shift
    return step.kind == S.PAY or step.kind == S.LOAD or (step.kind == S.GAIN and step.what < T.RESOURCES)
