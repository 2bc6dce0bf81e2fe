"""One bot game, played and measured."""

from dataclasses import dataclass

from odyssey.bots.playing import play_out
from odyssey.bots.roster import bot
from odyssey.bots.workers import guests
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot, Measures
from odyssey.core.rng import derive_seed
from odyssey.core.state import State
from odyssey.lab.plan import Arm, Plan
from odyssey.records.recording import Recorder, record_text

FORFEIT = "forfeit"
SIDE = "side"
"""The group by which a game says that seats win and lose together."""


@dataclass
class Outcome:
    seed: int
    reason: str | None
    """None for a game stopped at the turn limit."""
    winners: list[int]
    scores: list[int]
    """Empty unless the game was played to its end."""
    turns: int
    measures: Measures
    forfeit: guests.Forfeit | None = None
    record: str | None = None

    def groups(self) -> dict[tuple[str, str], bool]:
        """Whether each group won. One that fills several seats counts once, since they are not separate trials."""
        won: dict[tuple[str, str], bool] = {}
        for seat, measured in enumerate(self.measures.seats):
            for group in measured.groups.items():
                won[group] = won.get(group, False) or seat in self.winners
        return won

    def figures(self) -> dict[str, float]:
        figures = {"turns": self.turns, **self.measures.figures}
        if self.scores and self.winners and any(seat.score_sources for seat in self.measures.seats):
            figures.setdefault("winning score", self.scores[self.winners[0]])
        return figures


def play_deal(plan: Plan, arm: Arm, deal: int) -> Outcome:
    game, seed = arm.game, plan.deal_seed(deal)
    state = game.new_state(seed)
    bots = [_seat_bot(plan, arm, seat, derive_seed(seed, "bot", seat)) for seat in range(game.players)]
    recorder = Recorder(state) if plan.keep_records else None
    forfeit = None
    try:
        if recorder is None and set(arm.bots) == {"random"}:
            _play_blind(state, bots)
        else:
            play_out(state, bots, recorder)
    except guests.Forfeit as fault:
        forfeit = fault.with_traceback(None)
    outcome = Outcome(seed, None, [], [], state.turns, game.measures.measure(state), forfeit)
    if forfeit:
        outcome.reason, outcome.winners = FORFEIT, _opponents(outcome.measures, forfeit.seat)
    elif result := state.result():
        outcome.reason, outcome.winners, outcome.scores = result.reason, result.winners, result.scores
    if recorder:
        outcome.record = record_text(recorder.record([f"bot:{name}" for name in arm.bots]))
    return outcome


def _play_blind(state: State, bots: list[Bot]) -> None:
    """The same game as `play_out`'s, for bots that never look or talk. Their views would take most of the time."""
    while (seat := state.actor()) >= 0 and state.turns < state.game.turn_limit:
        state.play(seat, bots[seat].choose(Observation(seat, {}, [], state.choices(seat))))


def _seat_bot(plan: Plan, arm: Arm, seat: int, seed: int) -> Bot:
    name = arm.bots[seat]
    if guests.is_guest(name):
        return guests.GuestBot(name, arm.setup, seat, seed, plan.move_seconds)
    return bot(name, arm.game, seed, plan.simulations)


def _opponents(measures: Measures, seat: int) -> list[int]:
    sides = [measured.groups.get(SIDE, number) for number, measured in enumerate(measures.seats)]
    return [other for other, side in enumerate(sides) if side != sides[seat]]
