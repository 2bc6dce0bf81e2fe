"""What `expert` gains over `steady`, and what it costs: python -m benchmarks.experts ROLE [--simulations N]

It measures whichever version is on PYTHONPATH, from 0.1.0 on, and plays the editions of 0.1.0 so that they compare.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.rng import derive_seed

EDITIONS = Path(__file__).parent.parent / "tests/fixtures/editions/0.1.0-final"


class Played(NamedTuple):
    share: float
    """Of the win."""
    lead: float
    """In points, over the other seats' mean."""
    seconds: float
    """Of CPU, in choosing."""


class Timed:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.seconds = 0.0

    def choose(self, observation: Observation) -> int:
        began = process_time()
        action = self._bot.choose(observation)
        self.seconds += process_time() - began
        return action

    def talk(self, observation: Observation) -> str | None:
        return self._bot.talk(observation)


@cache
def game_for(role: str) -> Game:
    name, players = ("stress-botics", 3) if role == "betabot" else ("2001", 4)
    return odyssey.load(name, players=players, edition=EDITIONS / f"{name}.toml")


def play(role: str, bot: str, simulations: int, seed: int, number: int) -> Played:
    """A deal of Stress Botics is played from each seat."""
    game = game_for(role)
    deal, turn = divmod(number, game.players if role == "betabot" else 1)
    seats = {"HAL": [0], "crew": [1, 2, 3], "betabot": [turn]}[role]
    names = [bot if seat in seats else "steady" for seat in range(game.players)]
    bots = [Timed(one) for one in seat_bots(game, names, deal, simulations)]
    state = game.new_state(derive_seed(seed, deal))
    play_out(state, bots)
    result = state.result()
    winners = result.winners if result else []
    share = 0.0 if seats[0] not in winners else 1 / len(winners) if role == "betabot" else 1.0
    scores = list(result.scores) if result else [0] * game.players
    own = scores.pop(seats[0])
    return Played(share, own - mean(scores), sum(bots[seat].seconds for seat in seats))


def with_margin(values: Sequence[float]) -> str:
    return f"{mean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=["HAL", "crew", "betabot"])
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--games", type=int, default=210)
    parser.add_argument("--seed", type=int, default=50_000)
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:

        def played(bot: str) -> list[Played]:
            return list(pool.map(partial(play, given.role, bot, given.simulations, given.seed), range(given.games)))

        wins, leads, seconds = zip(*played("expert"), strict=True)
        # Over a deal's three seats, `steady` wins exactly once.
        before = [1 / 3] * given.games if given.role == "betabot" else [one.share for one in played("steady")]
    gains = [100 * (after - won) for after, won in zip(wins, before, strict=True)]
    print(
        f"{odyssey.__version__} as {given.role}, {given.simulations} simulations: wins {mean(wins):.1%} "
        f"against {mean(before):.1%}, a gain of {with_margin(gains)} points, for {mean(seconds):.2f} s of CPU a game"
        + (f"; it leads by {with_margin(leads)} points" if given.role == "betabot" else "")
    )


if __name__ == "__main__":
    main()
