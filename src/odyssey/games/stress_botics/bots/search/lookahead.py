"""The expert's search of one decision: play out the round in sampled worlds, then ask the fitted evaluation."""

from math import exp
from typing import Final, cast, final

from odyssey.bots.search.guide import Guide
from odyssey.core.rng import Rng
from odyssey.core.state import State
from odyssey.games.stress_botics.bots.knowledge.reach import rounds_left
from odyssey.games.stress_botics.bots.knowledge.worlds import Worlds
from odyssey.games.stress_botics.bots.policy import action_worth
from odyssey.games.stress_botics.bots.policy.judge import (
    Judge,
    decide,
    next_to_program,
    plan_round,
)
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import Survey
from odyssey.games.stress_botics.bots.search import hint_reasons, thrift
from odyssey.games.stress_botics.bots.search.evaluation import Evaluation, lead
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.bots.search.foresight import Foresight
from odyssey.games.stress_botics.bots.search.playout import (
    advance,
    fingerprint,
    maintain,
    may_deliver,
    rough_fingerprint,
    who_plays,
)
from odyssey.games.stress_botics.bots.search.shortlist import Shortlist, shortlist
from odyssey.games.stress_botics.rules import cylindroids
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.state import StressBoticsState

_SURE: Final = 30.0
"""Odds are capped at e to this power."""
_FEWEST_HINTS: Final = 3
_BASELINE_WORLDS: Final = 2


def _is_by_hand(table: StressBoticsState, number: int) -> bool:
    is_a_use = table.referee.action_of(table, number) is table.actions.use_in_turn
    return is_a_use and table.rules.repertoire.options[table.actions.target_of(number)].ability.by_hand


@final
class Options:
    """A shortlist as the search wants it."""

    def __init__(self, numbers: list[int], priors: list[float]) -> None:
        self.numbers = numbers
        self.priors = priors


@final
class Lookahead(Guide):
    def __init__(self, worlds: Worlds, judge: Judge, evaluation: Evaluation) -> None:
        super().__init__(worlds.seat)
        self.worlds = worlds
        self.judge = judge
        self.evaluation = evaluation
        self.table: StressBoticsState = worlds.table
        self.first_plan: int = len(self.table.actions.names)
        self.plans: list[list[int]] = []
        """Options of several actions, numbered from `first_plan`."""
        self._plan_numbers: dict[tuple[int, ...], int] = {}
        self._has_begun = False
        self._offered = Options([], [])

        # Playouts of one round meet the same situations again and again, so each is judged once.
        self._surveys: dict[int, Survey] = {}
        self._habits: dict[int, int] = {}
        self._programs: dict[int, list[int]] = {}
        self._options: dict[int, Options] = {}
        self._outlooks: dict[int, float] = {}
        self._foresight = Foresight(worlds, judge, evaluation)

        self._playing: list[bool] = who_plays(self.table, judge, self.seat)
        self._window_is_open = any(may_deliver(self.table, judge, seat, 0) for seat in range(self.table.players))
        self._leads: list[float] = []
        """Each seat's expected lead at the end, if all play this round by habit."""
        self._gain_from_benching = 0.0
        """What the seat seems to gain only because rivals sit out."""
        self._doubt = evaluation.doubt(rounds_left(self.table))
        self._point = 1.0 / (self.table.players * self._doubt)
        """The chance of winning that a point is worth in a close game."""
        self.exploration = thrift.EXPLORATION * self._point

    # Worlds and options

    def sample(self, rng: Rng) -> State:
        return self.worlds.sample(rng)

    def prepare(self, world: State) -> None:
        table = cast(StressBoticsState, world)
        if table.phase == T.PROGRAMMING and self._playing.count(True) == 1:
            table.cursor = table.players  # Nobody else draws.
        for bot in table.bots:
            if not self._playing[bot.seat]:
                bot.hand.replace(bot.hand.cards + bot.program)
                bot.program, bot.slot = [], 0
                bot.ready = table.phase == T.PROGRAMMING

    def options(self, world: State) -> list[int]:
        table = cast(StressBoticsState, world)
        if not self._has_begun:
            self._has_begun, self._offered = True, self._first_options(table)
            return self._offered.numbers
        key = fingerprint(table, self.seat)
        found = self._options.get(key)
        if found is None:
            listed = shortlist(self._prices(table, self.seat), table.choices(self.seat))
            found = self._options[key] = self._number(listed, listed.serious())
        self._offered = found
        return found.numbers

    def priors(self, world: State, options: list[int]) -> list[float]:
        return self._offered.priors

    def _first_options(self, world: StressBoticsState) -> Options:
        """The serious ones, and enough others for a hint to compare. It also settles how hard to think."""
        legal = world.choices(self.seat)
        listed = shortlist(self._prices(world, self.seat), legal)
        count = listed.serious()
        self.effort = thrift.effort(world, self.seat)
        self.stakes = thrift.stakes(self._point, self._playing.count(True) > 1, self._may_foil())
        self.is_settled = len({plan[0] for plan in listed.plans[:count]}) == 1
        if self.quotes_odds or not self.is_settled:
            self._expect_programs(world)
        if not self.quotes_odds:
            return self._number(listed, count)
        for action in legal:
            if all(plan[0] != action for plan in listed.plans) and not _is_by_hand(world, action):
                listed.add([action], listed.worths[-1] - _SURE)
        begun = {plan[0] for plan in listed.plans[:count]}
        kept = Shortlist()
        for place in range(len(listed.plans)):
            plan = listed.plans[place]
            if place < count or (len(begun) < _FEWEST_HINTS and plan[0] not in begun):
                begun.add(plan[0])
                kept.add(plan, listed.worths[place])
        return self._number(kept, len(kept.plans))

    def _may_foil(self) -> bool:
        """A hit pays only if it spoils a delivery, which is a few steps deep and takes more search to find."""
        if self.table.phase != T.ACTIONS:
            return False
        for rival in cylindroids.exposed(self.table, self.table.bots[self.seat].at):
            if rival.seat != self.seat and rival.program and self._playing[rival.seat]:
                return True
        return False

    def _expect_programs(self, world: StressBoticsState) -> None:
        for bot in world.bots:
            if bot.seat != self.seat and self._playing[bot.seat] and world.asked().kind != S.DRAW:
                places = Places(Prices(world, bot, self.judge.survey(world, bot.seat)))
                cards = [card for card in bot.hand.cards + bot.program if card not in self.worlds.fresh]
                self.worlds.expected[bot.seat] = plan_round(places, cards).program()

    def _number(self, listed: Shortlist, count: int) -> Options:
        numbers: list[int] = []
        for plan in listed.plans[:count]:
            if len(plan) == 1:
                numbers.append(plan[0])
                continue
            key = tuple(plan)
            if key not in self._plan_numbers:
                self._plan_numbers[key] = self.first_plan + len(self.plans)
                self.plans.append(plan)
            numbers.append(self._plan_numbers[key])
        return Options(numbers, listed.priors(count, thrift.TEMPERATURE))

    def action_for(self, option: int) -> int:
        return option if option < self.first_plan else self.plans[option - self.first_plan][0]

    # Playouts

    def take(self, world: State, option: int, rng: Rng) -> None:
        table = cast(StressBoticsState, world)
        if option < self.first_plan:
            self._advance(table, self.seat, option)
            return
        for action in self.plans[option - self.first_plan]:
            # A last card, with one deck left to draw from, is drawn unasked.
            if table.allows(self.seat, action):
                self._advance(table, self.seat, action)

    def _advance(self, table: StressBoticsState, seat: int, action: int) -> None:
        advance(table, seat, action)
        if not table.pending and table.phase == T.ACTIONS:
            maintain(table, self.seat)

    def play_on(self, world: State, seat: int, rng: Rng) -> None:
        table = cast(StressBoticsState, world)
        kind = table.asked().kind
        if kind == S.PROGRAM:
            self._program_by_habit(table, seat)
        elif kind == S.DRAW and not self._playing[seat]:
            self._advance(table, seat, table.legal[0])
        else:
            self._advance(table, seat, self.policy(world, seat, rng))

    def _program_by_habit(self, table: StressBoticsState, seat: int) -> None:
        bot = table.bots[seat]
        key = fingerprint(table, seat)
        if key not in self._programs:
            places = Places(self._prices(table, seat))
            self._programs[key] = plan_round(places, bot.hand.cards + bot.program).program()
        action = T.NONE
        while action != table.actions.ready.number():
            action = next_to_program(table, bot, self._programs[key])
            self._advance(table, seat, action)

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        table = cast(StressBoticsState, world)
        key = fingerprint(table, seat)
        action = self._habits.get(key, T.NONE)
        if action == T.NONE or not table.allows(seat, action):
            legal = table.choices(seat)
            action = legal[0] if len(legal) == 1 else decide(self._prices(table, seat), legal)
            self._habits[key] = action
        return action

    def _prices(self, table: StressBoticsState, seat: int) -> Prices:
        """While no window is open, a seat keeps to its choice of windows until it moves or the phase changes."""
        bot = table.bots[seat]
        key = rough_fingerprint(table, seat)
        survey = self._surveys.get(key)
        if survey is None or (self._window_is_open and table.phase <= T.ACTIONS):
            survey = self._surveys[key] = self.judge.survey(table, seat)
        return Prices(table, bot, survey)

    # Evaluation

    def _outlook(self, table: StressBoticsState, seat: int) -> float:
        key = fingerprint(table, seat)
        if key not in self._outlooks:
            features = Features(table, table.bots[seat], self.judge.survey(table, seat))
            self._outlooks[key] = self.evaluation.to_come(features)
            if seat == self.seat:
                self._outlooks[key] += self._blasts_to_come(features.prices)
                if self.is_unhurried and table.phase == T.MAINTENANCE and rounds_left(table) > 0:
                    self._outlooks[key] += self._foresight.correction(table, lead(table, seat) + self._outlooks[key])
        return lead(table, seat) + self._outlooks[key]

    def _blasts_to_come(self, prices: Prices) -> float:
        """A playout stops before explosives go off, and the evaluation sees only the seat's own danger."""
        table = prices.table
        total = 0.0
        for cylindroid in table.cylindroids:
            if cylindroid.kind == T.ARMED:
                for rival in cylindroids.exposed(table, cylindroid.at):
                    if rival.seat != self.seat and self._has_had_its_turns(rival.seat):
                        total += action_worth.blast_on(prices, rival)
        return total

    def _has_had_its_turns(self, seat: int) -> bool:
        """By the end of a playout. One that was made to sit out could really have stepped aside."""
        return self._playing[seat] or (self.table.phase >= T.ACTIONS and not self.table.bots[seat].program)

    def chances(self, world: State) -> list[float]:
        table = cast(StressBoticsState, world)
        own = self._outlook(table, self.seat)
        if not self._leads:
            if self.quotes_odds:
                self._find_baseline(cast(Rng, table.world_rng))
                self._allow_for_standing()
            else:
                # A choice rests on points, as in a close game, which saves the playouts of a baseline.
                self._leads = [own] * table.players
        return self._chances(own - self._gain_from_benching)

    def _allow_for_standing(self) -> None:
        """A point moves the odds less for a seat that is far ahead or behind."""
        level = self._leads[self.seat]
        point = self._chances(level + 0.5)[self.seat] - self._chances(level - 0.5)[self.seat]
        self.exploration = thrift.EXPLORATION * point
        if self.stakes is not None:
            self.stakes.head_start = thrift.HEAD_START * point

    def _chances(self, own_lead: float) -> list[float]:
        """What the seat gains, its rivals lose alike."""
        gain = own_lead - self._leads[self.seat]
        odds: list[float] = []
        total = 0.0
        for seat in range(len(self._leads)):
            theirs = own_lead if seat == self.seat else self._leads[seat] - gain / (len(self._leads) - 1)
            odds.append(exp(max(-_SURE, min(_SURE, (theirs - own_lead) / self._doubt))))
            total += odds[-1]
        return [one / total for one in odds]

    def _find_baseline(self, rng: Rng) -> None:
        players, playing = self.table.players, self._playing
        self._leads = [0.0] * players
        for _ in range(_BASELINE_WORLDS):
            world = self.worlds.sample(rng)
            benched = world.copy_table()
            self.prepare(benched)
            self._finish_round(benched, rng)
            self._playing = [True] * players
            self._finish_round(world, rng)
            self._playing = playing
            for seat in range(players):
                self._leads[seat] += self._outlook(world, seat) / _BASELINE_WORLDS
            self._gain_from_benching += (
                self._outlook(benched, self.seat) - self._outlook(world, self.seat)
            ) / _BASELINE_WORLDS

    def _finish_round(self, table: StressBoticsState, rng: Rng) -> None:
        while table.pending:
            self.play_on(table, table.actor(), rng)

    def reason(self, option: int) -> str:
        rng = Rng(1)
        after = cast(StressBoticsState, self.sample(rng))
        self.prepare(after)
        self.take(after, option, rng)
        self._finish_round(after, rng)
        plan = [option] if option < self.first_plan else self.plans[option - self.first_plan]
        return hint_reasons.reason(self.table, after, self.seat, plan, self.judge.survey(after, self.seat))
