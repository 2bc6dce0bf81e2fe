"""The few answers to a decision that are worth searching, with odds from the rules of thumb."""

from math import exp
from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import action_worth, turns
from odyssey.games.stress_botics.bots.policy.itinerary import Itinerary, rest_of_round
from odyssey.games.stress_botics.bots.policy.judge import (
    decide,
    draw_plans,
    draw_worth,
    plan_round,
    small_worth,
)
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules import turn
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
    step = prices.table.pending[-1]
    if step.kind == S.DRAW:
        places = Places(prices)
        for plan in draw_plans(prices.table, step):
            found.add(plan, draw_worth(places, plan))
    elif step.kind == S.PROGRAM:
        _programs(found, Places(prices))
    elif step.kind == S.TURN:
        found.add([A.REVEAL], 0.0)
        found.add([A.TAKE_BACK], -_DOUBTFUL)
        found.add([turns.reveal_or_take_back(Places(prices))], _HABIT)
    elif step.kind == S.ACT:
        _acts(found, Places(prices), legal)
    else:
        _small_choices(found, prices, step, legal)
    return found


def _programs(found: Shortlist, places: Places) -> None:
    """For each place worth going to, its program; and the same with all the work done before or after moving."""
    bot = places.bot
    itinerary = plan_round(places, bot.hand + bot.program)
    for trip in sorted(itinerary.trips, key=lambda trip: -trip.worth)[: _MOST + 2]:
        program = itinerary.program_for(trip)
        _add_program(found, itinerary, program, trip.worth)
        moves = [job.card for job in trip.journey]
        work = [job.card for job in itinerary.jobs if job.card in program]
        _add_program(found, itinerary, moves + work, trip.worth - _DOUBTFUL)
        _add_program(found, itinerary, work + moves, trip.worth - _DOUBTFUL)
    found.add([A.READY], found.worths[0] + _BAD)


def _add_program(found: Shortlist, itinerary: Itinerary, program: list[int], worth: float) -> None:
    """Spare slots take other cards, which are free to take back. Cards already placed must be made the best of."""
    bot = itinerary.places.bot
    spare = [
        job.card
        for job in itinerary.moves + itinerary.jobs
        if job.card not in program and _may_serve(job.action, itinerary)
    ]
    if program[: len(bot.program)] != bot.program and (program + spare)[: len(bot.program)] != bot.program:
        worth -= _DOUBTFUL
    cards = [card for card in program + spare if card in bot.hand][: max(0, itinerary.slots - len(bot.program))]
    found.add([bot.box.program_action + card for card in cards] + [A.READY], worth)


def _may_serve(action: int, itinerary: Itinerary) -> bool:
    return action != T.INTERACT or itinerary.start >= T.CONSOLE


def _acts(found: Shortlist, places: Places, legal: list[int]) -> None:
    table, bot, prices = places.table, places.bot, places.prices
    habit = turns.act(places, legal)
    boosts = boostable(table, bot)
    moving = table.doing == T.MOVE and table.uses > 0
    staying = rest_of_round(places, bot.at, bot.program, boosts) if moving else 0.0
    ending = 0.0
    for action in legal:
        if A.KEEP <= action < A.BOOST_SLOT:
            ending = max(ending, turns.keep_worth(places, action))
    best = 0.0
    for action in legal:
        if action == A.DISCARD_PLAYED:
            found.add([action], -ending)
        elif A.KEEP <= action < A.BOOST_SLOT:
            found.add([action], turns.keep_worth(places, action) - ending)
        elif A.MOVE <= action < A.PASS:
            worth = turns.move_worth(places, action, bot.program, boosts) - staying
            found.add([turns.by_way_of_loose_resources(places, legal, action)], worth)
            best = max(best, worth)
        elif turns.is_deed(action):
            worth = action_worth.worth(prices, action)
            found.add([action], 2.0 * worth)
            best = max(best, 2.0 * worth)
    for action in legal:
        if A.BOOST_SLOT <= action < A.PICK_UP and _adds_anything(places, action):
            found.add([action], (best if action < A.USE_CAPTIVE else 0.0) - _DOUBTFUL)
        elif action == A.BOOST_SLOT or action == A.BOOST_TRACK:
            _boosted_attacks(found, places, action, legal)
    found.add([habit], best + (-_BAD if A.PICK_UP <= habit < A.MOVE else _HABIT))


def _adds_anything(places: Places, action: int) -> bool:
    """Whether a boost or a captive could be put to any use here."""
    table = places.table
    if action >= A.USE_CAPTIVE or table.doing == T.MOVE:
        return True
    return places.work(places.bot.at, table.doing).twice > 0.0


def _boosted_attacks(found: Shortlist, places: Places, boost: int, legal: list[int]) -> None:
    """Attacks that lose by rule of thumb. Habit would waste the boost, so each is one plan with it."""
    table = places.table
    actions: list[int] = []
    turn.action_options(table, places.bot, table.doing, table.uses + 1, actions)
    for action in actions:
        if A.ATTACK_BETABOT <= action <= A.ATTACK_ALPHABOT and action not in legal:
            found.add([boost, action], 2.0 * action_worth.worth(places.prices, action))


def _small_choices(found: Shortlist, prices: Prices, step: Step, legal: list[int]) -> None:
    """Tidying is left to habit, and only choices of substance are searched."""
    habit = decide(prices, legal)
    routine = _is_routine(prices, step, habit)
    for action in legal:
        worth = min(_DOUBTFUL, small_worth(prices, step, action))
        found.add([action], worth + 2 * _BAD if routine or _is_routine(prices, step, action) else worth)
    found.add([habit], max(0.0, found.worths[0]) + _HABIT)


def _is_routine(prices: Prices, step: Step, action: int) -> bool:
    if step.kind == S.MAINTAIN:
        batteries = prices.bot.batteries
        if action >= A.SLOT_BATTERY:
            return batteries.index(batteries[action - A.SLOT_BATTERY]) != action - A.SLOT_BATTERY
        return A.SHIFT <= action < A.CHARGE
    return step.kind == S.PAY or step.kind == S.LOAD or (step.kind == S.GAIN and step.what < T.RESOURCES)
