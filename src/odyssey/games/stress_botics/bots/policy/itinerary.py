"""Planning one round: work here, travel, work there."""

from typing import Final, final

from odyssey.games.stress_botics.bots.policy.places import Places, Work
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules import travel
from odyssey.games.stress_botics.rules.actions import move
from odyssey.games.stress_botics.rules.actions.keep import keep_price
from odyssey.games.stress_botics.rules.actions.reveal import uses_of
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet

_LONGEST: Final = 4
"""The most moves that one round's journey is planned for."""


@final
class Job:
    """A Mine, Connect or Interact card, and what it would earn on the journey under thought."""

    def __init__(self, card: int, action: int, boosted: bool, uses: int, price: float) -> None:
        self.card = card
        self.action = action
        self.boosted = boosted
        """Whether it is printed so, and takes no battery."""
        self.uses = uses
        self.price = price
        """What playing it costs: the card itself, or keeping it."""
        self.earns = 0.0
        self.before = False
        """Whether it is played before setting out."""


@final
class Trip:
    """Somewhere to go, or to stay, and the Move cards that it takes."""

    def __init__(self, goal: int, journey: list[Job], worth: float) -> None:
        self.goal = goal
        self.journey = journey
        self.worth = worth


@final
class Itinerary:
    """The best use of some cards, from a place."""

    def __init__(self, places: Places, start: int, cards: list[int], slots: int, boosts: SmallSet) -> None:
        """`boosts` are the actions that a battery could boost."""
        self.places = places
        self.start = start
        self.slots = slots
        self.boosts = boosts
        self.held = 0.0
        """What the cards are worth if none is played."""
        self.jobs: list[Job] = []
        self.moves: list[Job] = []
        self._sort(cards)
        self.best = Trip(start, [], self._earnings(start, slots) + places.prospect(start))
        self.trips: list[Trip] = [self.best]
        for length in range(1, _LONGEST + 1):
            if not self._try_journeys(length):
                break

    def _sort(self, cards: list[int]) -> None:
        """Pre-boosted cards come first, and the order in which the cards were given makes no difference."""
        prices, rules = self.places.prices, self.places.table.rules
        others = [0] * T.EVENT_DECK
        downwards = sorted(cards, reverse=True)
        boosted_first = [number for number in downwards if rules.cards[number].boosted]
        for number in boosted_first + [number for number in downwards if not rules.cards[number].boosted]:
            card = rules.cards[number]
            price = prices.card(number, others[card.action])
            others[card.action] = others[card.action] + 1
            self.held += price
            for printed in card.keep:
                cost = keep_price(prices.table, prices.bot, printed)
                if prices.bot.can_pay(cost):
                    price = min(price, prices.cost(cost) + 0.25 * price)
            job = Job(number, card.action, card.boosted, uses_of(prices.table, prices.bot, card), price)
            (self.moves if card.action == T.MOVE else self.jobs).append(job)

    def _try_journeys(self, length: int) -> bool:
        """Every place that takes exactly so many moves. False if the cards do not go that far."""
        places, table = self.places, self.places.table
        journey: list[Job] = []
        lacking = length
        price = 0.0
        for job in self.moves:
            if 1 < job.uses <= lacking:
                journey.append(job)
                lacking -= job.uses
        battery = self.boosts.has(T.MOVE)
        for index in range(len(self.moves) - 1, -1, -1):
            job = self.moves[index]
            if lacking > 0 and job not in journey:
                journey.append(job)
                lacking -= job.uses
                if lacking > 0 and battery and not job.boosted:
                    lacking -= 1
                    battery = False
                    price += places.prices.style.boost
        if lacking > 0 or len(journey) > self.slots:
            return False
        for job in journey:
            price += job.price
        points = length * places.speed
        space = table.space_of(self.start)
        free, forced = places.routes.free[space], places.routes.forced[space]
        squeezes_in = table.waives(places.bot, Waiver.FULL_SPACE)
        for goal in range(T.CONSOLE if table.surfaced() else T.CONTROL):
            there = table.space_of(goal)
            if (free[there] > points and forced[there] > points) or goal == self.start:
                continue
            if T.CONSOLE <= goal < T.ENTRY and goal != table.her_place:
                continue
            far = travel.cost(table, places.routes, self.start, goal, False)
            worth = -price
            if far > points:
                far = travel.cost(table, places.routes, self.start, goal, True)
                worth += forcing(places)
            if points - places.speed < far <= points and (squeezes_in or table.free_room(goal) > 0):
                worth += places.arrival(goal) + self._earnings(goal, self.slots - len(journey)) + places.prospect(goal)
                self.trips.append(Trip(goal, journey, worth))
                if worth > self.best.worth:
                    self.best = self.trips[-1]
        return True

    def _earnings(self, goal: int, slots: int) -> float:
        """From the best jobs that there are slots for, each done at the start or at the goal."""
        places = self.places
        boosts = self.boosts
        worked_here = worked_there = EMPTY
        total = 0.0
        count = 0
        for job in self.jobs:
            battery = boosts.has(job.action) and not job.boosted
            earns = self._yield(places.work(goal, job.action), job, battery, worked_there.has(job.action))
            job.before = False
            if goal != self.start:
                here = self._yield(places.work(self.start, job.action), job, battery, worked_here.has(job.action))
                job.before = here > earns
                earns = max(earns, here)
            job.earns = earns - job.price
            if job.earns > 0.0:
                total += job.earns
                count += 1
                if job.before:
                    worked_here = worked_here.plus(job.action)
                else:
                    worked_there = worked_there.plus(job.action)
                if battery:
                    boosts = boosts.without(job.action)
        for _ in range(count - slots):
            total -= self._drop_poorest()
        return total

    def _yield(self, work: Work, job: Job, battery: bool, second: bool) -> float:
        earns = work.twice if job.uses > 1 else work.once
        if battery:
            earns = max(earns, work.twice - self.places.prices.style.boost)
        return earns * work.again if second else earns

    def _drop_poorest(self) -> float:
        poorest = self.jobs[0]
        for job in self.jobs:
            if job.earns > 0.0 and (poorest.earns <= 0.0 or job.earns <= poorest.earns):
                poorest = job
        earns = poorest.earns
        poorest.earns = 0.0
        return earns

    def program(self) -> list[int]:
        return self.program_for(self.best)

    def program_for(self, trip: Trip) -> list[int]:
        """The cards, left to right. A spare slot takes a Move, which is free to take back."""
        self._earnings(trip.goal, self.slots - len(trip.journey))
        cards = [job.card for job in self.jobs if job.earns > 0.0 and job.before]
        cards += [job.card for job in trip.journey]
        cards += [job.card for job in self.jobs if job.earns > 0.0 and not job.before]
        if cards and len(cards) < self.slots:
            for index in range(len(self.moves) - 1, -1, -1):
                if self.moves[index].card not in cards:
                    return [*cards, self.moves[index].card]
        return cards


def forcing(places: Places) -> float:
    """The damage for forcing a way out of the core."""
    return places.prices.damage(move.force_damage(places.table, places.bot))


def rest_of_round(places: Places, place: int, program: list[int], boosts: SmallSet) -> float:
    """What the cards still programmed will bring, from a place. Those before the next Move must be used there."""
    cards = places.table.rules.cards
    worth = 0.0
    worked = EMPTY
    for index in range(len(program)):
        card = cards[program[index]]
        if card.action == T.MOVE:
            return worth + Itinerary(places, place, program[index:], len(program) - index, boosts).best.worth
        work = places.work(place, card.action)
        earns = work.twice if uses_of(places.table, places.bot, card) > 1 else work.once
        if not card.boosted and boosts.has(card.action):
            earns = max(earns, work.twice - places.prices.style.boost)
            boosts = boosts.without(card.action)
        if worked.has(card.action):
            earns *= work.again
        worked = worked.plus(card.action)
        worth += max(0.0, earns - 0.6 * places.prices.card(program[index], 0))
    return worth + places.prospect(place)
