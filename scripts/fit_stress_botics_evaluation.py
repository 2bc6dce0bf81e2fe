"""Fit the Stress Botics expert's evaluation to self-play. Run it on a compiled install.

    python scripts/fit_stress_botics_evaluation.py play --games 6000 --seed 1 one.npz
    python scripts/fit_stress_botics_evaluation.py fit one.npz --out evaluation.json

`play` records each betabot's features at the end of each round, in games played by rule of thumb with some
experiments. `fit` trains a small network, by temporal differences, to predict what is still to be added to its lead.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

import odyssey
from odyssey.core.rng import seeded
from odyssey.games.stress_botics.bots import judgement, playout
from odyssey.games.stress_botics.bots.atlas import rounds_left
from odyssey.games.stress_botics.bots.evaluation import lead
from odyssey.games.stress_botics.bots.features import Features
from odyssey.games.stress_botics.bots.places import Places
from odyssey.games.stress_botics.bots.prices import Prices
from odyssey.games.stress_botics.bots.shortlist import shortlist
from odyssey.games.stress_botics.bots.style import Style
from odyssey.games.stress_botics.rules import actions as A
from odyssey.games.stress_botics.rules import flow
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T

TABLES = [(3, "odyssey")] * 7 + [(2, "odyssey"), (4, "odyssey"), (3, "base"), (2, "base"), (4, "base")]
EXPERIMENTAL_ROUNDS = 0.2
EXPERIMENTS = 0.25
"""The share of decisions, in such a round, that go to any serious option."""
HIDDEN = (32, 16)
POINTS = 10.0
"""The network works in units of this many points."""
MOST_ROUNDS = 13


def choose(state, judge, seat, experimenting, rng):
    """One action, or all those of a draw or a program."""
    legal, step, bot = state.choices(seat), state.pending[-1], state.bots[seat]
    if len(legal) == 1:
        return legal
    prices = Prices(state, bot, judge.survey(state, seat))
    if experimenting and rng.fraction() < EXPERIMENTS:
        listed = shortlist(prices, legal)
        return listed.plans[rng.below(listed.serious())]
    if step.kind == S.DRAW:
        return judgement.best_draw(Places(prices), step)
    if step.kind == S.PROGRAM:
        program = judgement.plan_round(Places(prices), bot.hand).program()
        return [*(state.box.program_action + card for card in program), A.READY]
    return [judgement.decide(prices, legal)]


def play_round(state, judge, experimenting, rng):
    """Up to the end of maintenance."""
    for maintained in [None, *state.order]:
        if maintained is not None:
            playout.maintain(state, maintained)
        while (seat := state.actor()) >= 0:
            for action in choose(state, judge, seat, experimenting[seat], rng):
                if state.allows(seat, action):
                    playout.advance(state, seat, action)


def play_game(game, judge, seed):
    """For each seat and round: its features, then its lead, rounds left, whether it experimented, and the result."""
    state, rng, seats = game.new_state(seed), seeded(seed, "experiments"), range(game.players)
    state.recording = False
    rounds = []
    while state.phase != T.OVER:
        experimenting = [rng.fraction() < EXPERIMENTAL_ROUNDS for _ in seats]
        play_round(state, judge, experimenting, rng)
        for seat in seats:
            features = Features(state, state.bots[seat], judge.survey(state, seat))
            row = np.zeros(features.count, np.float16)
            row[features.numbers] = features.values
            rounds.append((row, lead(state, seat), rounds_left(state), experimenting[seat]))
        state.cursor = game.players
        flow.run(state)
        while state.phase == T.STATUS:
            state.play(state.actor(), judge.decide(state, state.actor()))
    scores = state.result().scores
    for number, (row, *facts) in enumerate(rounds):
        score, is_last = scores[number % game.players], number >= len(rounds) - game.players
        final = score - (sum(scores) - score) / (game.players - 1)
        yield row, [*facts, final, 0 if is_last else game.players, game.players, number % game.players]


def play(arguments):
    games = [odyssey.load("stress-botics", players=players, variant=variant) for players, variant in TABLES]
    judges = [judgement.Judge(game.box, Style()) for game in games]
    rows = [
        row
        for number in range(arguments.games)
        for row in play_game(games[number % len(games)], judges[number % len(games)], (arguments.seed << 40) + number)
    ]
    np.savez(arguments.file, features=[row[0] for row in rows], facts=np.array([row[1] for row in rows], np.float32))


class Network:
    """Rectified layers, trained by Adam. Predictions use a running average of the weights, which is less noisy."""

    def __init__(self, inputs, rng):
        sizes = [inputs, *HIDDEN, 1]
        self.values = []
        for before, after in pairwise(sizes):
            self.values += [
                rng.normal(0, before**-0.5, (before, after)).astype(np.float32),
                np.zeros(after, np.float32),
            ]
        self.average = [value.copy() for value in self.values]
        self.means = [np.zeros_like(value) for value in self.values]
        self.squares = [np.full_like(value, 1e-3) for value in self.values]

    @staticmethod
    def layers(values, inputs):
        outputs = [inputs]
        for number in range(0, len(values), 2):
            total = outputs[-1] @ values[number] + values[number + 1]
            outputs.append(np.maximum(total, 0) if number + 2 < len(values) else total)
        return outputs

    def predict(self, inputs):
        return POINTS * self.layers(self.average, inputs)[-1][:, 0]

    def learn(self, inputs, targets, rate, decay):
        outputs = self.layers(self.values, inputs)
        error = (outputs[-1] - targets[:, None] / POINTS) / len(inputs)
        for layer in reversed(range(len(outputs) - 1)):
            slopes = outputs[layer].T @ error, error.sum(0)
            if layer:
                error = error @ self.values[2 * layer].T * (outputs[layer] > 0)
            self.values[2 * layer] *= 1 - rate * decay
            for number, slope in enumerate(slopes, 2 * layer):
                self.means[number] += 0.1 * (slope - self.means[number])
                self.squares[number] += 0.01 * (slope * slope - self.squares[number])
                self.values[number] -= rate * self.means[number] / (np.sqrt(self.squares[number]) + 1e-8)
                self.average[number] += 0.01 * (self.values[number] - self.average[number])


def returns(expected, final, following, experimented, trace):
    """Each round's λ-return. What comes after an experiment says nothing about the rounds before it."""
    is_last = following == np.arange(len(final))
    onward = np.where(~is_last[following] & experimented[following[following]], 0, trace).astype(np.float32)
    ahead = expected[following]
    target = final
    for _ in range(MOST_ROUNDS + 1):
        target = np.where(is_last, final, ahead + onward * (target[following] - ahead))
    return target


def doubts(expected, final, left, players, seat):
    """For each count of rounds left, the softmax temperature that best predicts the winner of a three-player game."""
    firsts = np.flatnonzero((players == 3) & (seat == 0))
    found = []
    for count in range(MOST_ROUNDS):
        table = firsts[left[firsts] == count, None] + np.arange(3)
        leads, winners = expected[table], (np.arange(len(table)), final[table].argmax(1))

        def surprise(doubt, leads=leads, winners=winners):
            return -log_softmax(leads / doubt, 1)[winners].mean()

        found.append(round(float(minimize_scalar(surprise, bounds=(2, 30), method="bounded").x), 1))
    return found


def fit(arguments):
    files = [np.load(path) for path in arguments.files]
    features = np.concatenate([file["features"] for file in files]).astype(np.float32)
    now, left, experimented, final, step, players, seat = np.concatenate([file["facts"] for file in files]).T
    following = np.arange(len(now)) + step.astype(int)
    experimented = experimented > 0
    usable = np.flatnonzero((step == 0) | ~experimented[following])
    held_out, training = np.split(usable, [len(usable) // 30])
    centre = features.mean(0)
    features -= centre
    rng = np.random.default_rng(0)
    network = Network(features.shape[1], rng)
    target = final
    for epoch in range(arguments.epochs):
        for batch in np.array_split(rng.permutation(training), len(training) // 512):
            rate = 0.004 * (1.1 - epoch / arguments.epochs)
            network.learn(features[batch], target[batch] - now[batch], rate, arguments.decay)
        expected = now + network.predict(features)
        target = returns(expected, final, following, experimented, arguments.trace)
        error = np.std((expected - final)[held_out])
        print(f"epoch {epoch + 1}: the final lead is predicted to within {error:.3f} points", flush=True)
    *hidden, weights, bias = (value.astype(float) for value in network.average)
    hidden[1] -= centre @ hidden[0]
    fitted = {
        "layers": [
            {"weights": matrix.round(4).tolist(), "biases": biases.round(4).tolist()}
            for matrix, biases in zip(hidden[::2], hidden[1::2], strict=True)
        ],
        "weights": (POINTS * weights[:, 0]).round(4).tolist(),
        "bias": round(POINTS * bias[0], 4),
        "doubts": doubts(expected, final, left, players, seat),
    }
    arguments.out.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    playing = commands.add_parser("play")
    playing.add_argument("file", type=Path)
    playing.add_argument("--games", type=int, default=6000)
    playing.add_argument("--seed", type=int, default=1)
    playing.set_defaults(run=play)
    fitting = commands.add_parser("fit")
    fitting.add_argument("files", type=Path, nargs="+")
    fitting.add_argument("--out", type=Path, required=True)
    fitting.add_argument("--epochs", type=int, default=16)
    fitting.add_argument("--trace", type=float, default=0.5, help="λ")
    fitting.add_argument("--decay", type=float, default=0.1)
    fitting.set_defaults(run=fit)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
