"""A second opinion on the end of a round: play the next one by rule of thumb, and evaluate that.

The evaluation sees a hand and a place only in outline. Playing them shows what they really allow.
"""

from math import inf
from typing import Final, final

from odyssey.core.rng import seeded
from odyssey.games.stress_botics.bots.knowledge.worlds import Worlds, shuffle_events
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.search import playout
from odyssey.games.stress_botics.bots.search.evaluation import Evaluation, final_lead, lead
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.state import StressBoticsState

_TRUST: Final = 0.5
"""The second opinion's share. It holds one round's luck, so it foretells the result about as well as the first."""
_WORTH_A_LOOK: Final = 5.0
"""In points behind the best end of the round so far."""


@final
class Foresight:
    def __init__(self, worlds: Worlds, judge: Judge, evaluation: Evaluation) -> None:
        self._worlds = worlds
        self._judge = judge
        self._evaluation = evaluation
        self._best = -inf
        self._corrections: list[float] = []

    def correction(self, world: StressBoticsState, expected: float) -> float:
        """To the lead that is expected where the seat's maintenance has ended. A poor end gets the average one."""
        self._best = max(self._best, expected)
        if expected < self._best - _WORTH_A_LOOK:
            return sum(self._corrections) / len(self._corrections)
        self._corrections.append(_TRUST * (self._a_round_later(world) - expected))
        return self._corrections[-1]

    def _a_round_later(self, world: StressBoticsState) -> float:
        table, seat, judge = self._with_common_luck(world), self._worlds.seat, self._judge
        playout.begin_next_round(table, judge)
        playing = playout.who_plays(table, judge, seat)
        self._play_on(table, playing)
        if table.phase == T.OVER:
            return final_lead(table, seat)
        playout.maintain(table, seat)
        self._play_on(table, playing)
        features = Features(table, table.bots[seat], judge.survey(table, seat))
        return lead(table, seat) + self._evaluation.to_come(features)

    def _with_common_luck(self, world: StressBoticsState) -> StressBoticsState:
        """Every end of one round meets the same event, whichever world it was reached in, so that they compare."""
        table, luck = world.copy_table(), seeded("foresight", world.round)
        table.recording, table.world_rng = False, luck
        table.decks[T.EVENT_DECK] = self._worlds.table.decks[T.EVENT_DECK]
        shuffle_events(table, luck)
        return table

    def _play_on(self, table: StressBoticsState, playing: list[bool]) -> None:
        while (seat := table.actor()) >= 0:
            kind = table.asked().kind
            if kind == S.DRAW and not playing[seat]:
                playout.advance(table, seat, table.legal[0])
            elif kind == S.PROGRAM and not playing[seat]:
                playout.advance(table, seat, table.actions.ready.number())
            else:
                playout.follow(table, seat, playout.habit(table, self._judge, seat))
