"""Train one seat by masked PPO from sb3-contrib, on the native vector and one CPU core. Needs the `baseline` extra.

It writes the policy, a plot of its learning and a bot that plays it, and then tests that bot against `random`.
"""

import argparse
import shutil
import time
from pathlib import Path

import numpy as np
import ppo_bot
from matplotlib.figure import Figure
from rich.progress import Progress
from scipy.stats import binomtest

import odyssey

try:
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.callbacks import BaseCallback
    from stable_baselines3.common.vec_env import VecEnv
except ModuleNotFoundError as error:
    raise SystemExit(f"{error.name} is missing: install Odyssey Table with its `baseline` extra.") from None

GAMES_AT_ONCE = 64
SETTINGS = {
    "n_steps": 32,
    "batch_size": 256,
    "n_epochs": 2,
    "gamma": 0.99,
    "ent_coef": 0.01,
    "learning_rate": 1e-3,
    "policy_kwargs": {"net_arch": [64, 64]},
}
SHAPING = {"bots.score own": 16}
"""A rise in these numbers of the tensor is rewarded too, where a game has them. Here a point is worth 0.1."""
WINDOW = 200
"""The latest games, over which the bar and the plot give the win rate."""
FIRST_TEST_SEED = 10**9


class Vector(VecEnv):
    """The native vector, as Stable-Baselines3 expects one: it resets in the same step, and keeps its masks apart."""

    def __init__(self, envs):
        self.envs = envs
        self.shaping = np.array([SHAPING.get(name, 0) for name in envs.observation_names], np.float32)
        super().__init__(envs.num_envs, envs.single_observation_space["observation"], envs.single_action_space)

    def reset(self):
        self.seen, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        return self.seen["observation"]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        before = self.seen["observation"] @ self.shaping
        self.seen, rewards, terminations, truncations, info = self.envs.step(self.actions)
        after, ended = self.seen["observation"] @ self.shaping, terminations | truncations
        infos = [{} for _ in range(self.num_envs)]
        for place in np.flatnonzero(ended):
            last = info["final_obs"][place]["observation"]
            after[place] = last @ self.shaping
            infos[place] = {"terminal_observation": last, "TimeLimit.truncated": truncations[place]}
            infos[place]["is_success"] = rewards[place] > 0
        return self.seen["observation"], rewards + after - before, ended, infos

    def env_method(self, method_name, *args, indices=None, **kwargs):
        assert method_name == "action_masks"
        return self.seen["action_mask"].view(np.bool_)

    def get_attr(self, attr_name, indices=None):
        return [getattr(self.envs, attr_name)] * self.num_envs

    def set_attr(self, attr_name, value, indices=None):
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * self.num_envs

    def close(self):
        self.envs.close()


class Budget(BaseCallback):
    """Stops after so much CPU time, and meanwhile moves the bar and notes each game's outcome."""

    def __init__(self, seconds, progress):
        super().__init__()
        self.seconds, self.began = seconds, time.process_time()
        self.progress, self.bar = progress, progress.add_task("Training", total=seconds)
        self.steps, self.wins = [], []

    def _on_step(self):
        for place in np.flatnonzero(self.locals["dones"]):
            self.steps.append(self.num_timesteps)
            self.wins.append(self.locals["infos"][place]["is_success"])
        spent, latest = time.process_time() - self.began, self.wins[-WINDOW:]
        words = f"{self.num_timesteps:,} steps, {sum(latest)} of the last {len(latest)} games won"
        self.progress.update(self.bar, completed=spent, description=words)
        return spent < self.seconds


def save(model, game, folder):
    layers = [*model.policy.mlp_extractor.policy_net[::2], model.policy.action_net]
    arrays = {
        f"{name}{place}": array.numpy() for place, one in enumerate(layers) for name, array in one.state_dict().items()
    }
    np.savez(folder / "policy.npz", layers=len(layers), trained_for=ppo_bot.describe(game), **arrays)
    shutil.copy(ppo_bot.__file__, folder / "bot.py")
    model.save(folder / "model.zip")


def plot(budget, chance, title, path):
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    if window := min(WINDOW, len(budget.wins)):
        rates = 100 * np.convolve(budget.wins, np.ones(window) / window, "valid")
        axes.plot(budget.steps[window - 1 :], rates, label=f"the policy, over its last {window} games")
    axes.axhline(100 * chance, color="grey", linestyle="--", label="random, in the same seat")
    axes.set(title=title, xlabel="Steps", ylabel="Games won (%)", ylim=(0, 102))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.legend()
    figure.savefig(path, dpi=120)


def test(game, make_bot, seat, opponents, games):
    """Through the bots' own interface, on deals that training has not seen."""
    wins = 0
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        bots = [odyssey.bot(opponents, game, seed * game.players + other) for other in range(game.players)]
        bots[seat], state = make_bot(seed * game.players + seat), game.new_state(seed)
        while state.result() is None:
            decider = state.to_act()[0]
            state.apply(decider, bots[decider].choose(state.observe(decider)))
        wins += seat in state.result().winners
    return binomtest(wins, games)


def main(game_id, players, seat, opponents, minutes, test_games, seed, out):
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    envs = odyssey.gymnasium.vector(game_id, GAMES_AT_ONCE, seat, opponents, autoreset_mode="SameStep", players=players)
    game = envs.game
    out.mkdir(parents=True, exist_ok=True)
    model = MaskablePPO("MlpPolicy", Vector(envs), seed=seed, device="cpu", **SETTINGS)
    with Progress() as progress:
        model.learn(10**12, budget := Budget(60 * minutes, progress))
    save(model, game, out)

    print(f"In seat {seat} against {opponents}, after {model.num_timesteps:,} steps:")
    bots = {
        "the policy": lambda seed: ppo_bot.Bot(game, seed, out / "policy.npz"),
        "random": lambda seed: odyssey.bot("random", game, seed),
    }
    tests = {name: test(game, make_bot, seat, opponents, test_games) for name, make_bot in bots.items()}
    for name, won in tests.items():
        low, high = won.proportion_ci(method="wilson")
        print(f"  {name} won {won.k} of {won.n} games: {won.statistic:.1%} (95% interval {low:.1%} to {high:.1%})")
    plot(budget, tests["random"].statistic, f"{game_id}: seat {seat} against {opponents}", out / "learning.png")
    print(f"The plot is {out / 'learning.png'}. Seat the policy with --bots {out / 'bot.py'}:Bot")


def above_zero(kind):
    def number(text):
        if not kind(text) > 0:
            raise argparse.ArgumentTypeError(f"must be above 0, not {text}")
        return kind(text)

    return number


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game_id", nargs="?", default="stress-botics", metavar="GAME", help="the game")
    parser.add_argument("--players", type=int, help="if not the game's usual number")
    parser.add_argument("--seat", type=int, default=0, help="the learner's; in 2001, seat 0 is HAL")
    parser.add_argument("--opponents", default="random", help="the bot in the other seats")
    parser.add_argument("--minutes", type=above_zero(float), default=10, help="of CPU time to train for")
    parser.add_argument("--test-games", type=above_zero(int), default=200, help="for the policy, and for random")
    parser.add_argument("--seed", type=int, default=0, help="of the network and the deals")
    parser.add_argument("--out", type=Path, default=Path("ppo"), help="the folder to write")
    try:
        main(**vars(parser.parse_args()))
    except odyssey.InvalidInput as error:
        parser.error(str(error))
