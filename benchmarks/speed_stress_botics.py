"""Random play of Stress Botics from a Python loop, beside Catanatron's own random play in the same run.

    python -m benchmarks.speed_stress_botics [--seconds 10] [--players 3]

Only players' decisions are counted, with set-up inside the time, and both engines keep their logs. Catanatron plays
through `Game.play` with its `RandomPlayer`, and copies with `Game.copy`. Both are timed in short alternating slices of
CPU time, so that a busy machine slows them alike. Run it on the compiled engine.
"""

import argparse
import random
from itertools import count

from catanatron import Color, Game, RandomPlayer

import odyssey
from benchmarks.racing import Sample, Work, race, verdict
from odyssey.core.build import is_compiled

SPEED_TARGET = 15.0
CLONE_TARGET = 0.25
SAMPLED_GAMES = 20


def odyssey_games(players: int) -> Work:
    game = odyssey.load("stress-botics", players=players)
    choose = random.Random(1).choice
    seeds = count()

    def play() -> int:
        state = game.new_state(next(seeds))
        decisions = 0
        while seats := state.to_act():
            state.apply(seats[0], choose(state.legal_actions(seats[0])))
            decisions += 1
        return decisions

    return play


def new_catan(players: int, seed: int) -> Game:
    return Game([RandomPlayer(colour) for colour in list(Color)[:players]], seed=seed)


def catanatron_games(players: int) -> Work:
    seeds = count(1)

    def play() -> int:
        game = new_catan(players, next(seeds))
        game.play()
        return len(game.state.actions)

    return play


def odyssey_sample(players: int) -> Sample:
    game, rng = odyssey.load("stress-botics", players=players), random.Random(2)
    midgames, widths = [], []
    for seed in range(SAMPLED_GAMES):
        state, states = game.new_state(seed), []
        while seats := state.to_act():
            states.append(state.clone())
            widths.append(len(legal := state.legal_actions(seats[0])))
            state.apply(seats[0], rng.choice(legal))
        midgames.append(states[len(states) // 2])
    return Sample(midgames, widths.count(1) / len(widths), len(widths) / SAMPLED_GAMES)


def catanatron_sample(players: int) -> Sample:
    midgames, widths = [], []

    def decide(player: RandomPlayer, game: Game, actions: list[object]) -> object:
        widths.append(len(actions))
        return player.decide(game, actions)

    for seed in range(1, SAMPLED_GAMES + 1):
        game = new_catan(players, seed)
        game.play(decide_fn=decide)
        midgames.append(new_catan(players, seed))
        for _ in range(len(game.state.actions) // 2):
            midgames[-1].play_tick()
    return Sample(midgames, widths.count(1) / len(widths), len(widths) / SAMPLED_GAMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for random play")
    parser.add_argument("--players", type=int, default=3, choices=(2, 3, 4))
    settings = parser.parse_args()
    players = settings.players

    ours, catan = odyssey_sample(players), catanatron_sample(players)
    speeds = race([odyssey_games(players), catanatron_games(players)], settings.seconds)
    cloning: list[Work] = [
        lambda: sum(1 for state in ours.midgames if state.clone()),
        lambda: sum(1 for game in catan.midgames if game.copy()),
    ]
    clones = race(cloning, settings.seconds / 4)

    print(f"Engine: {'compiled' if is_compiled() else 'interpreted'}; {players} players")
    print(f"{'':16}{'decisions/s':>12}{'games/s':>10}{'forced':>8}{'clone, ns':>11}")
    for name, speed, sample, rate in zip(("Stress Botics", "Catanatron"), speeds, (ours, catan), clones, strict=True):
        print(f"{name:16}{speed:12,.0f}{speed / sample.decisions:10,.0f}{sample.forced:8.1%}{1e9 / rate:11,.0f}")
    ratio = speeds[0] / speeds[1]
    print(f"Decisions: {ratio:.1f} times Catanatron's (target {SPEED_TARGET:g}: {verdict(ratio >= SPEED_TARGET)})")
    ratio = clones[1] / clones[0]
    print(f"Clone: {ratio:.3f} of Catanatron's time (target {CLONE_TARGET:g}: {verdict(ratio < CLONE_TARGET)})")


if __name__ == "__main__":
    main()
