"""A whole game between bots."""

from collections.abc import Sequence
from typing import Protocol

from odyssey.bots.conversation import converse
from odyssey.bots.roster import bot
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.core.rng import derive_seed
from odyssey.core.state import State


class Referee(Protocol):
    """What takes the moves: the state itself, or a `Recorder` around it."""

    def apply(self, seat: int, action: int, /) -> object: ...

    def say(self, seat: int, text: str, /) -> object: ...


def seat_bots(game: Game, names: Sequence[str], seed: int, simulations: int | None = None) -> list[Bot]:
    """A bot for each seat, seeded apart from the deal and from each other."""
    return [bot(name, game, derive_seed(seed, "bot", seat), simulations) for seat, name in enumerate(names)]


def play_out(state: State, bots: Sequence[Bot], referee: Referee | None = None) -> int:
    """Play to the end or to the game's turn limit, with talk. Returns the number of decisions made."""
    moves: Referee = referee or state
    seated = dict(enumerate(bots))
    decisions = 0
    while (seat := state.actor()) >= 0 and state.turns < state.game.turn_limit:
        converse(state, seated, [seat], moves.say)
        moves.apply(seat, bots[seat].choose(state.observe(seat)))
        decisions += 1
    return decisions
