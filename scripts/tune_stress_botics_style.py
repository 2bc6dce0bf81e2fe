"""Look for better weights for Stress Botics' rule-of-thumb play, by self-play. Run it on a compiled install.

Every seat of every game plays with its own random change to the weights, and the weights then move toward the
changes that outscored their rivals. It prints the result, and changes no file.
"""

import argparse
import json

import numpy as np

import odyssey
from odyssey.games.stress_botics.bots.judgement import Judge
from odyssey.games.stress_botics.bots.style import Style

SPREAD = 0.3
"""Of each change, as a logarithm."""
STEP = 0.15


def read(style: Style) -> dict[str, float]:
    weights = {name: getattr(style, name) for name in dir(style) if isinstance(getattr(style, name, None), float)}
    return weights | {f"perks.{number}": worth for number, worth in enumerate(style.perks)}


def write(style: Style, weights: dict[str, float]) -> None:
    for name, weight in weights.items():
        if name.startswith("perks."):
            style.perks[int(name.removeprefix("perks."))] = weight
        else:
            setattr(style, name, weight)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--games", type=int, default=600, help="for each step")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=json.loads, default={}, help="weights to start from, as JSON")
    arguments = parser.parse_args()
    game = odyssey.load("stress-botics", players=3)
    weights = read(Style()) | arguments.start
    logs = np.log(list(weights.values()))
    judges = [Judge(game.box, Style()) for _ in range(game.players)]
    rng = np.random.default_rng(arguments.seed)
    for step in range(arguments.steps):
        slope, total = np.zeros(len(logs)), 0.0
        for _ in range(arguments.games):
            changes = rng.standard_normal((game.players, len(logs)))
            for judge, change in zip(judges, changes, strict=True):
                write(judge.style, dict(zip(weights, np.exp(logs + SPREAD * change).tolist(), strict=True)))
            state = game.new_state(int(rng.integers(2**40, 2**41)))
            state.recording = False
            while (seat := state.actor()) >= 0:
                state.play(seat, judges[seat].decide(state, seat))
            scores = np.array(state.result().scores, dtype=float)
            slope += (scores - scores.mean()) @ changes / (game.players - 1)
            total += scores.mean()
        logs += STEP * slope / arguments.games
        print(f"step {step + 1}: mean score {total / arguments.games:.1f}", flush=True)
    print(json.dumps(dict(zip(weights, np.exp(logs).round(2).tolist(), strict=True))))


if __name__ == "__main__":
    main()
