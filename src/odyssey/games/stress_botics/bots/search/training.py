"""Self-play of Stress Botics, from which `scripts/fit_expert.py` fits the expert."""

from typing import Final, cast, final

from odyssey.bots.fits import Weights
from odyssey.bots.fitting.training import Moment, Plan, Story
from odyssey.core.editions.reading import EditionSource
from odyssey.core.game import Game
from odyssey.core.rng import Rng, derive_seed, seeded
from odyssey.games.stress_botics.bots.knowledge.reach import rounds_left
from odyssey.games.stress_botics.bots.policy.judge import (
    Judge,
)
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.style import Style, styled
from odyssey.games.stress_botics.bots.search import playout
from odyssey.games.stress_botics.bots.search.evaluation import final_lead, lead
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.bots.search.shortlist import shortlist
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.state import StressBoticsState

_SET_UPS: Final = [(3, "odyssey")] * 7 + [(2, "odyssey"), (4, "odyssey"), (3, "base"), (2, "base"), (4, "base")]
_EXPERIMENTAL_ROUNDS: Final = 0.2
_EXPERIMENTS: Final = 0.25
"""The share of decisions, in such a round, that go to any serious option."""
_POINTS_IN_A_TRIAL: Final = 200.0
"""A trial's result is a mean lead, divided by this."""


@final
class Training:
    def __init__(self, games: list[StressBoticsGame]) -> None:
        self._games = games
        table, steady = self._dealt(0), Style()
        inputs = Features(table, table.bots[0], Judge(table.rules, steady).survey(table, 0)).count
        self.plan = Plan(inputs, hidden=(32, 16), predicts_chance=False, games=9600, rehearsals=12, trace=0.5)
        names = [name for name in dir(steady) if isinstance(getattr(steady, name, None), float)]
        self.first_styles: dict[str, Weights] = {"betabot": {name: getattr(steady, name) for name in names}}
        self.shares = frozenset(["spare_card", "repeat"])

    def _dealt(self, seed: int) -> StressBoticsState:
        table = cast(StressBoticsState, self._games[seed % len(self._games)].new_state(derive_seed("fit", seed)))
        table.recording = False
        return table

    def trial(self, side: str, weights: Weights, seed: int) -> float:
        """One deal, played once from each seat."""
        dealt = self._dealt(seed)
        own, steady = Judge(dealt.rules, styled(weights)), Judge(dealt.rules, Style())
        total = 0.0
        for seat in range(dealt.players):
            table = cast(StressBoticsState, dealt.clone())
            while (actor := table.actor()) >= 0:
                table.play(actor, (own if actor == seat else steady).decide(table, actor))
            total += final_lead(table, seat)
        return total / dealt.players / _POINTS_IN_A_TRIAL

    def stories(self, styles: dict[str, Weights], seed: int) -> list[Story]:
        """Each betabot's features at the end of each round's decisions, and its final lead."""
        table, rng = self._dealt(seed), seeded(seed, "experiments")
        judge, seats = Judge(table.rules, styled(styles["betabot"])), list(range(table.players))
        moments: list[list[Moment]] = [[] for _ in seats]
        while table.phase != T.OVER:
            experimenting = [rng.fraction() < _EXPERIMENTAL_ROUNDS for _ in seats]
            _play_round(table, judge, experimenting, rng)
            for seat in seats:
                seen = Features(table, table.bots[seat], judge.survey(table, seat))
                moments[seat].append(
                    Moment(seen.numbers, seen.values, lead(table, seat), rounds_left(table), experimenting[seat])
                )
            playout.begin_next_round(table, judge)
        return [Story(moments[seat], final_lead(table, seat)) for seat in seats]


def _play_round(table: StressBoticsState, judge: Judge, experimenting: list[bool], rng: Rng) -> None:
    """Up to the end of maintenance."""
    _play_on(table, judge, experimenting, rng)
    for seat in table.order:
        playout.maintain(table, seat)
        _play_on(table, judge, experimenting, rng)


def _play_on(table: StressBoticsState, judge: Judge, experimenting: list[bool], rng: Rng) -> None:
    while (seat := table.actor()) >= 0:
        legal = table.choices(seat)
        if len(legal) > 1 and experimenting[seat] and rng.fraction() < _EXPERIMENTS:
            listed = shortlist(Prices(table, table.bots[seat], judge.survey(table, seat)), legal)
            playout.follow(table, seat, listed.plans[rng.below(listed.serious())])
        else:
            playout.follow(table, seat, playout.habit(table, judge, seat))


def training(kind: type[Game], edition: EditionSource) -> Training:
    games = {set_up: StressBoticsGame(set_up[0], edition, {"variant": set_up[1]}) for set_up in set(_SET_UPS)}
    return Training([games[set_up] for set_up in _SET_UPS])
