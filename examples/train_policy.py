"""Train a masked linear policy for Stress Botics by REINFORCE, on one CPU core, and play it against `random`.

Needs the `pettingzoo` extra.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import odyssey.pettingzoo

Array = NDArray[np.float64]
LEARNING_RATE = 0.02

env = odyssey.pettingzoo.env("stress-botics", players=2)
rng = np.random.default_rng(0)


def play(weights: Array, seed: int) -> tuple[float, Array]:
    """One game against a random player: the learner's lead in points, and the gradient of its choices' log-odds."""
    env.reset(seed=seed)
    learner = env.possible_agents[seed % 2]
    gradient, lead = np.zeros_like(weights), 0.0
    for agent in env.agent_iter():
        seen, _, terminated, truncated, info = env.last()
        if terminated or truncated:
            lead += info.get("score", 0) * (1 if agent == learner else -1)
            env.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        choice = rng.integers(len(legal))
        if agent == learner and len(legal) > 1:
            features = np.append(seen["observation"] / max(1, np.linalg.norm(seen["observation"])), 1)
            logits = weights[legal] @ features
            odds = np.exp(logits - logits.max())
            odds /= odds.sum()
            choice = rng.choice(len(legal), p=odds)
            gradient[legal] += np.outer(np.eye(len(legal))[choice] - odds, features)
        env.step(legal[choice])
    return lead, gradient


def main(episodes: int, test_games: int) -> None:
    agent = env.possible_agents[0]
    weights = np.zeros((env.action_space(agent).n, env.observation_space(agent)["observation"].shape[0] + 1))
    baseline = 0.0
    for episode in range(episodes):
        lead, gradient = play(weights, episode)
        weights += LEARNING_RATE * np.clip((lead - baseline) / 5, -3, 3) * gradient
        baseline += (lead - baseline) / 20
    leads = np.array([play(weights, 10**6 + game)[0] for game in range(test_games)])
    print(f"The policy beat random in {sum(leads > 0)} of {test_games} games.")
    print(f"On average it led by {leads.mean():.1f} points.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("episodes", type=int, nargs="?", default=600, help="games to train on")
    parser.add_argument("test_games", type=int, nargs="?", default=100, help="games to test on")
    main(**vars(parser.parse_args()))
