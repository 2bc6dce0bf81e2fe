"""What a learner gets: steps with an observation and a mask, beside Hanabi through the same kind of interface.

Every loop picks a random legal action, and that and dealing are inside the time. Only decisions are counted.
PettingZoo's own Hanabi needs Shimmy, which is in the `dev` extra.
"""

import argparse
import gc
import random

import numpy as np
import psutil
import pyspiel
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation
from pettingzoo import make

import odyssey
import odyssey.openspiel
from benchmarks.racing import Work, race, verdict
from odyssey.core.build import is_compiled

GAMES_AT_ONCE = 256
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
RNG = np.random.default_rng(0)


def hanabi() -> Work:
    """With its observation and its mask, and dealt by `chance_outcomes`, as OpenSpiel's examples deal."""
    game = pyspiel.load_game("hanabi")
    observation = make_observation(game)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while (player := state.current_player()) != TERMINAL:
            if player >= 0:
                observation.set_from(state, player)
                state.legal_actions_mask()
                state.apply_action(random.choice(state.legal_actions()))
                steps += 1
            else:
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        return steps

    return play


def quickest_hanabi() -> Work:
    """With no mask, and dealt from `legal_actions`, which skips the cards' odds."""
    game = pyspiel.load_game("hanabi")
    observation, choice = make_observation(game), random.choice

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while (player := state.current_player()) != TERMINAL:
            if player >= 0:
                observation.set_from(state, player)
                steps += 1
            state.apply_action(choice(state.legal_actions()))
        return steps

    return play


def any_legal(masks: np.ndarray) -> np.ndarray:
    """For each row, one of its legal actions. A game that has ended has none, and its action is ignored."""
    rows, width = masks.shape
    legal = np.flatnonzero(masks.view(np.bool_))
    starts = np.searchsorted(legal, np.arange(rows + 1) * width)
    return legal.take(starts[:-1] + (RNG.random(rows) * np.diff(starts)).astype(np.int64), mode="clip") % width


def vector(game_id: str, games: int = GAMES_AT_ONCE, **settings: object) -> Work:
    """A step that only restarts a game is timed, and not counted."""
    envs = odyssey.gymnasium.vector(game_id, games, **{"opponents": None} | settings)
    seen, ended = envs.reset(seed=0)[0], 0

    def step() -> int:
        nonlocal seen, ended
        decisions = games - ended
        seen, _, terminations, truncations, _ = envs.step(any_legal(seen["action_mask"]))
        ended = int(np.count_nonzero(terminations | truncations))
        return decisions

    return step


def pettingzoo(env: object) -> Work:
    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0].tolist()))
                steps += 1
        return steps

    return play


def openspiel(name: str) -> Work:
    env = rl_environment.Environment(name, observation_type=rl_environment.ObservationType.OBSERVATION)

    def play() -> int:
        step, steps = env.reset(), 0
        while not step.last():
            step = env.step([random.choice(step.observations["legal_actions"][step.current_player()])])
            steps += 1
        return steps

    return play


def speeds(seconds: float) -> None:
    works = {
        "Hanabi, make_observation": hanabi(),
        "Hanabi, the quickest way": quickest_hanabi(),
        "Vector, 2001": vector("2001"),
        "Vector, 2001, with talk": vector("2001", talk=True),
        "Vector, Stress Botics": vector("stress-botics"),
        "Vector of 32, Stress Botics": vector("stress-botics", 32),
        "Vector, 2001, against random": vector("2001", opponents="random"),
        "Vector, 2001, against steady": vector("2001", 16, opponents="steady"),
        "Vector, Stress Botics, against steady": vector("stress-botics", 16, opponents="steady"),
        "PettingZoo, Hanabi": pettingzoo(make("aec", "classic/hanabi-v5")),
        "PettingZoo, 2001": pettingzoo(odyssey.pettingzoo.env("2001")),
        "PettingZoo, Stress Botics": pettingzoo(odyssey.pettingzoo.env("stress-botics")),
        "rl_environment, Hanabi": openspiel("hanabi"),
        "rl_environment, 2001": openspiel("odyssey_2001"),
        "rl_environment, Stress Botics": openspiel("odyssey_stress_botics"),
    }
    # A vector's games all begin together, so it is timed only once they are spread over every stage of play.
    for name, work in works.items():
        for _ in range(600 if name.startswith("Vector") and "steady" not in name else 1):
            work()
    rates = dict(zip(works, race(list(works.values()), seconds), strict=True))
    for name, rate in rates.items():
        print(f"{name:40}{rate:>10,.0f} steps a second")
    for ours, peer, target in [
        ("Vector, 2001", "Hanabi, make_observation", 4),
        ("Vector, Stress Botics", "Hanabi, make_observation", 1.5),
        ("PettingZoo, 2001", "Hanabi, make_observation", 0.5),
        ("PettingZoo, 2001", "PettingZoo, Hanabi", 8),
        ("rl_environment, 2001", "rl_environment, Hanabi", 1),
    ]:
        ratio = rates[ours] / rates[peer]
        print(f"{ours}: {ratio:.2f} times {peer} (target {target}: {verdict(ratio >= target)})")
        if peer == "Hanabi, make_observation":
            print(f"  and {rates[ours] / rates['Hanabi, the quickest way']:.2f} times Hanabi, the quickest way")


def memory(steps: int) -> None:
    for game_id, talk in [("2001", False), ("2001", True), ("stress-botics", False)]:
        step, done, sizes = vector(game_id, talk=talk), 0, []
        for tenth in range(1, 11):
            while done < steps * tenth // 10:
                done += step()
            sizes.append(f"{psutil.Process().memory_info().rss / 2**20:.1f}")
        print(f"{game_id}{', with talk' * talk}: MB after each tenth of {steps:,} steps: {' '.join(sizes)}")
        del step
        gc.collect()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time, for all the loops together")
    parser.add_argument("--memory", type=int, metavar="STEPS", help="watch the memory over so many steps instead")
    arguments = parser.parse_args()
    print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}.")
    if arguments.memory:
        memory(arguments.memory)
    else:
        speeds(arguments.seconds)
