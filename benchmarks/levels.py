"""How often `steady`, in a person's seat, wins at each level: python -m benchmarks.levels [--games N] [--seed S]"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import odyssey
from odyssey.bots.levels import LEVELS, TEAMMATE
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.game import Game
from odyssey.core.rng import derive_seed
from odyssey.lab.statistics import rate

ROLES = ("HAL", "crew", "betabot")


@cache
def game_for(role: str) -> Game:
    return odyssey.load("stress-botics", players=3) if role == "betabot" else odyssey.load("2001", players=4)


def wins(role: str, opponent: str, seed: int, deal: int) -> bool:
    game = game_for(role)
    seat = {"HAL": 0, "crew": 1, "betabot": deal % game.players}[role]
    names = [opponent, *[TEAMMATE] * 3] if role == "crew" else [opponent] * game.players
    names[seat] = "steady"
    state = game.new_state(derive_seed(seed, deal))
    play_out(state, seat_bots(game, names, deal))
    result = state.result()
    return result is not None and seat in result.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=40_000)
    parser.add_argument("--role", choices=ROLES, action="append")
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for role in given.role or ROLES:
            for level in LEVELS:
                won = sum(pool.map(partial(wins, role, level.bot, given.seed), range(given.games), chunksize=10))
                found = rate(won, given.games)
                print(f"As {role}, {level.name}: {found['rate']:.1%} ({found['low']:.0%} to {found['high']:.0%})")


if __name__ == "__main__":
    main()
