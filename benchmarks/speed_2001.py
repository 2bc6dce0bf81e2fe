"""Random play of 2001 from a Python loop, beside OpenSpiel's C++ Hearts in the same loop and run.

    python -m benchmarks.speed_2001 [--seconds 10] [--players 4]

Only players' decisions are counted. Dealing is inside the time, and 2001 records its events. Hearts is dealt card by
card from Python, and is timed with both ways of doing that. All are timed in short alternating slices of CPU time, so
that a busy machine slows them alike. Run it on the compiled engine.
"""

import argparse
import random
from itertools import count
from typing import Any

import pyspiel

import odyssey
from benchmarks.racing import Sample, Work, race, verdict
from odyssey.core.build import is_compiled

SPEED_TARGET = 5.0
CLONE_TARGET = 2.0
SAMPLED_GAMES = 300


def odyssey_games(players: int) -> Work:
    game = odyssey.load("2001", players=players)
    roll = random.Random(1).getrandbits
    seeds = count()

    def play() -> int:
        state = game.new_state(next(seeds))
        decisions = 0
        while seats := state.to_act():
            seat = seats[0]
            legal = state.legal_actions(seat)
            state.apply(seat, legal[roll(24) % len(legal)])
            decisions += 1
        return decisions

    return play


def hearts_games() -> Work:
    """Dealt by `chance_outcomes`, which is how OpenSpiel's own examples play any game."""
    game = pyspiel.load_game("hearts")
    roll = random.Random(1).getrandbits
    terminal = int(pyspiel.PlayerId.TERMINAL)

    def play() -> int:
        state = game.new_initial_state()
        decisions = 0
        while (seat := state.current_player()) != terminal:
            if seat < 0:
                outcomes = state.chance_outcomes()
                state.apply_action(outcomes[roll(24) % len(outcomes)][0])
            else:
                legal = state.legal_actions()
                state.apply_action(legal[roll(24) % len(legal)])
                decisions += 1
        return decisions

    return play


def hearts_games_dealt_quickly() -> Work:
    """Every deal in Hearts is uniform, so `legal_actions` serves for dealing too, and is much quicker."""
    game = pyspiel.load_game("hearts")
    roll = random.Random(1).getrandbits
    terminal = int(pyspiel.PlayerId.TERMINAL)

    def play() -> int:
        state = game.new_initial_state()
        decisions = 0
        while (seat := state.current_player()) != terminal:
            legal = state.legal_actions()
            state.apply_action(legal[roll(24) % len(legal)])
            decisions += seat >= 0
        return decisions

    return play


def odyssey_sample(players: int) -> Sample:
    game, rng = odyssey.load("2001", players=players), random.Random(2)
    midgames, widths = [], []
    for seed in range(SAMPLED_GAMES):
        state, states = game.new_state(seed), []
        while seats := state.to_act():
            states.append(state.clone())
            widths.append(len(legal := state.legal_actions(seats[0])))
            state.apply(seats[0], rng.choice(legal))
        midgames.append(states[len(states) // 2])
    return Sample(midgames, widths.count(1) / len(widths), len(widths) / SAMPLED_GAMES)


def hearts_sample() -> Sample:
    game, rng = pyspiel.load_game("hearts"), random.Random(2)
    midgames, widths = [], []
    for _ in range(SAMPLED_GAMES):
        state, states = game.new_initial_state(), []
        while not state.is_terminal():
            legal = state.legal_actions()
            if not state.is_chance_node():
                states.append(state.clone())
                widths.append(len(legal))
            state.apply_action(rng.choice(legal))
        midgames.append(states[len(states) // 2])
    return Sample(midgames, widths.count(1) / len(widths), len(widths) / SAMPLED_GAMES)


def cloning(states: list[Any]) -> Work:
    def clone_each() -> int:
        for state in states:
            state.clone()
        return len(states)

    return clone_each


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for random play")
    parser.add_argument("--players", type=int, default=4, choices=(3, 4, 5))
    settings = parser.parse_args()

    ours, hearts = odyssey_sample(settings.players), hearts_sample()
    speeds = race(
        [odyssey_games(settings.players), hearts_games(), hearts_games_dealt_quickly()], settings.seconds, batch=10
    )
    our_clones, hearts_clones = race([cloning(ours.midgames), cloning(hearts.midgames)], settings.seconds / 4)

    rows = [
        (f"2001, {settings.players} players", speeds[0], ours, our_clones),
        ("Hearts, dealt by chance_outcomes", speeds[1], hearts, hearts_clones),
        ("Hearts, dealt by legal_actions", speeds[2], hearts, hearts_clones),
    ]
    print(f"Engine: {'compiled' if is_compiled() else 'interpreted'}")
    print(f"{'':34}{'decisions/s':>12}{'games/s':>10}{'forced':>8}{'clone, ns':>11}")
    for name, speed, sample, clones in rows:
        print(f"{name:34}{speed:12,.0f}{speed / sample.decisions:10,.0f}{sample.forced:8.1%}{1e9 / clones:11,.0f}")
    for name, speed, _, _ in rows[1:]:
        ratio = speeds[0] / speed
        print(f"Decisions: {ratio:.2f} times {name} (target {SPEED_TARGET:g}: {verdict(ratio >= SPEED_TARGET)})")
    ratio = hearts_clones / our_clones
    print(f"Clone: {ratio:.2f} times Hearts' time (target {CLONE_TARGET:g}: {verdict(ratio <= CLONE_TARGET)})")


if __name__ == "__main__":
    main()
