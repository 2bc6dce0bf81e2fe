"""Plays a policy that train_ppo.py has saved, with NumPy alone. It is copied beside the policy as bot.py."""

from pathlib import Path

import numpy as np

POLICY = Path(__file__).with_name("policy.npz")


class Bot:
    def __init__(self, game, seed, policy=POLICY):
        with np.load(policy) as saved:
            self.layers = [(saved[f"weight{layer}"], saved[f"bias{layer}"]) for layer in range(saved["layers"])]
            trained_for = str(saved["trained_for"])
        given = describe(game)
        if given != trained_for:
            raise ValueError(f"this policy is for {trained_for}, not {given}")
        self.rng = np.random.default_rng(seed)

    def choose(self, observation):
        numbers = observation.tensor()
        for weight, bias in self.layers[:-1]:
            numbers = np.tanh(weight @ numbers + bias)
        weight, bias = self.layers[-1]
        legal = observation.legal_actions
        logits = weight[legal] @ numbers + bias[legal]
        return legal[np.argmax(logits + self.rng.gumbel(size=len(legal)))]


def describe(game):
    """What must be the same for a policy's inputs and outputs to mean the same."""
    inputs = len(game.new_state().observe(0).tensor())
    return f"{game!r} ({inputs} inputs, {game.num_actions} actions)"
