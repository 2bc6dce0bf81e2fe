"""Fit the 2001 expert by self-play: first its weights for the bots' judgement, then its evaluation of a world.

    python scripts/fit_2001.py styles       writes games/hal/bots/practised.json
    python scripts/fit_2001.py evaluation   writes games/hal/bots/evaluation.json

Each takes a minute or two with the compiled engine, and far longer without. Install again to use what they write.
"""

import argparse
import json
from array import array
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

import odyssey
from odyssey.core.rng import Rng, seeded
from odyssey.core.streams import Streams
from odyssey.games.hal.bots.chart import Chart
from odyssey.games.hal.bots.evaluation import SCALE
from odyssey.games.hal.bots.features import FACT_COUNT, Describer
from odyssey.games.hal.bots.heard import nothing_heard
from odyssey.games.hal.bots.imagined import Imagined
from odyssey.games.hal.bots.practised import styled
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules.flow import deal
from odyssey.games.hal.rules.state import bare_state
from odyssey.games.hal.rules.table import DISCONNECTED, OVER, PLAYING

FOLDER = Path(__file__).parent.parent / "src/odyssey/games/hal/bots"
LAST_TURN = 300
PERIL = ["life_peril", "life_easing", "systems_peril", "systems_easing", "shown_threat", "termination"]
HALS_WEIGHTS = ["play_life", "play_system", "play_for_peril", "play_termination", "play_door", "play_door_for_delay"]
HALS_WEIGHTS += ["play_pod_door", "play_trap", "play_scan", "play_scan_for_logic", "play_target", "play_target_for_run"]
HALS_WEIGHTS += ["play_overkill", "play_gravity", "play_memory", "hold_back", "finish", "quiet_margin", *PERIL]
CREWS_WEIGHTS = ["patience", "draw_into_full_hand", "disconnect", "give", "give_last_card", "give_repair", "await_card"]
CREWS_WEIGHTS += ["recover_margin", "repair_cost", "door", "pod_door", "rescue", "open_cost", "cancel_lip_read"]
CREWS_WEIGHTS += ["cancel_target", "cancel_cost", "keep_collected", "keep_planned", "keep_logic", "keep_life_repair"]
CREWS_WEIGHTS += ["keep_repair", "keep_for_peril", "keep_open", "keep_cancel", "keep_recover", "keep_second_copy"]
CREWS_WEIGHTS += ["draw_for_missing", "pod_risk", "second_errand", "recover_unseen", *PERIL]
SHARES = {"patience", "life_easing", "systems_easing"}
"""Weights that must stay below 1, and take smaller steps."""
FIRST_GUESSES = {"draw_for_missing": 0.1, "pod_risk": 1.0, "second_errand": 0.2, "recover_unseen": 0.3}
FIRST_GUESSES |= {"play_gravity": 1.0, "play_memory": 1.0, "hold_back": 4.0, "finish": 4.0, "quiet_margin": 4.5}
"""For the weights that are zero in `steady`, since the search multiplies."""


class Cast:
    """One line-up of characters, ready to play many games."""

    def __init__(self, others):
        self.game = odyssey.load("2001", players=len(others) + 2, characters=["bowman", *others])
        self.chart = Chart(self.game.rules)
        self.describer = Describer(self.chart)

    def games(self, count, crews_style, hals_style, rng):
        rules, streams = self.game.rules, Streams("0", {})
        players = Imagined(bare_state(self.game, rules, streams), self.chart, crews_style, hals_style)
        for _ in range(count):
            world = bare_state(self.game, rules, streams)
            world.recording, world.world_rng = False, Rng(rng.next_seed())
            world.hal_deck, world.crew_deck = rules.hal_cards.copy(), rules.crew_cards.copy()
            deal(world)
            players.heard = nothing_heard(rules.players)
            yield world, players

    def crew_wins(self, count, crews_style, hals_style, seed):
        wins = 0
        for world, players in self.games(count, crews_style, hals_style, seeded("fit", seed)):
            players.play_on(world, LAST_TURN)
            wins += world.ending == DISCONNECTED
        return wins / count


def every_cast():
    others = ["poole", "hunter", "whitehead", "kaminsky"]
    return [Cast(chosen) for size in (1, 2, 3) for chosen in combinations(others, size)]


def fit_style(side, names, casts, rounds):
    """An evolution strategy: nudge all the weights both ways on the same deals, and step towards the better side."""
    noise = np.random.default_rng(1)
    point = np.log([getattr(Style(), name) or FIRST_GUESSES[name] for name in names])
    reach = np.array([0.12 if name in SHARES else 0.35 for name in names])

    def weights(at):
        values = zip(names, np.exp(at), strict=True)
        return {name: round(float(min(value, 0.95) if name in SHARES else value), 3) for name, value in values}

    def wins(at, seed):
        own, cast = styled(weights(at)), casts[seed % len(casts)]
        return cast.crew_wins(60, own, Style(), seed) if side == "crew" else 1 - cast.crew_wins(60, Style(), own, seed)

    for done in range(rounds):
        nudges = noise.standard_normal((28, len(names))) * reach
        seeds = range(done * len(nudges), (done + 1) * len(nudges))
        results = np.array([[wins(point + n, s), wins(point - n, s)] for n, s in zip(nudges, seeds, strict=True)])
        point += 12 * (1 - 0.75 * done / rounds) * (results[:, 0] - results[:, 1]) @ nudges / len(nudges)
        print(f"{side} round {done + 1}: {results.mean():.1%} against steady", flush=True)
    return weights(point)


def fit_styles(rounds):
    casts = every_cast()
    fitted = {
        "crew": fit_style("crew", CREWS_WEIGHTS, casts, rounds),
        "hal": fit_style("hal", HALS_WEIGHTS, casts, rounds * 2 // 3),
    }
    (FOLDER / "practised.json").write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


def self_play(casts, crews_style, hals_style, rng):
    """The facts at the start of each of HAL's turns, and for each game its number of them and the crew's result.

    Now and then a turn begins with a random action, so that the network sees where other choices lead.
    """
    facts, row_ends, games = array("i"), array("i", [0]), []
    for cast in casts:
        for world, players in cast.games(30, crews_style, hals_style, rng):
            first = len(row_ends)
            while world.step != OVER and world.turns < LAST_TURN:
                if world.step == PLAYING:
                    facts.extend(cast.describer.describe(world, players.heard))
                    row_ends.append(len(facts))
                if rng.fraction() < 0.04:
                    action = rng.choice(world.choices(world.decider))
                    players.notice(world, world.decider, action)
                    world.play(world.decider, action)
                players.play_on(world, world.turns + 1)
            games.append((len(row_ends) - first, float(world.ending == DISCONNECTED)))
    rows = csr_matrix((np.ones(len(facts), np.float32), facts, row_ends), shape=(len(row_ends) - 1, FACT_COUNT))
    return rows, games


def targets(chances, games, memory):
    """TD(lambda): each position learns from the chances that follow it, and through them from the result."""
    blended, chances, end = [], chances.tolist(), 0
    for length, result in games:
        end += length
        backwards = []
        for place in range(end - 1, end - length - 1, -1):
            backwards.append(result)
            result = memory * result + (1 - memory) * chances[place]
        blended += reversed(backwards)
    return np.array(blended, np.float32)


class Network:
    def __init__(self, units, noise):
        shapes = ((FACT_COUNT, units), 0.03), ((units,), 0.2)
        self.weights = [(noise.standard_normal(shape) * scale).astype(np.float32) for shape, scale in shapes]
        self.moments = [[np.zeros_like(weights), np.zeros_like(weights)] for weights in self.weights]
        self.steps = 0

    def forward(self, rows):
        hidden = np.maximum(rows @ self.weights[0], 0)
        return hidden, 1 / (1 + np.exp(-hidden @ self.weights[1]))

    def learn(self, rows, wanted, rate):
        """One step of Adam on the cross-entropy, with a little weight decay."""
        hidden, chances = self.forward(rows)
        error = (chances - wanted) / len(wanted)
        slopes = rows.T @ (np.outer(error, self.weights[1]) * (hidden > 0)), hidden.T @ error
        self.steps += 1
        for weights, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square / (1 - 0.998**self.steps)) + 1e-6) + 0.02 * weights)


def fit_evaluation(rounds):
    """Each round plays new games, and learns from them and from those of the rounds just before."""
    stored = json.loads((FOLDER / "practised.json").read_text(encoding="utf-8"))
    crews_style, hals_style = styled(stored["crew"]), styled(stored["hal"])
    casts, noise, rng = every_cast(), np.random.default_rng(2), seeded("fit", "evaluation")
    network, played, losses = Network(32, noise), [], []
    for done in range(rounds):
        played.append(self_play(casts, crews_style, hals_style, rng))
        rows, games = played[-1]
        losses.append(np.mean((network.forward(rows)[1] - targets(np.zeros(rows.shape[0]), games, 1.0)) ** 2))
        for rows, games in (played[-1], played[noise.integers(len(played))]):
            wanted = targets(network.forward(rows)[1], games, 0.9 if done < rounds / 5 else 0.7)
            for batch in np.array_split(noise.permutation(len(wanted)), 10):
                network.learn(rows[batch], wanted[batch], 0.003 * (1.02 - done / rounds))
        del played[:-60]
        if done % 20 == 19:
            print(f"round {done + 1}: mean squared error {np.mean(losses[-20:]):.4f} on unseen games", flush=True)
    by_fact, outputs = (np.rint(weights * SCALE).astype(int).tolist() for weights in network.weights)
    text = json.dumps({"outputs": outputs, "by-fact": by_fact}, separators=(",", ":"))
    (FOLDER / "evaluation.json").write_text(text + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["styles", "evaluation"])
    parser.add_argument("--rounds", type=int, help="24 for styles and 300 for the evaluation, unless given")
    given = parser.parse_args()
    if given.what == "styles":
        fit_styles(given.rounds or 24)
    else:
        fit_evaluation(given.rounds or 300)


if __name__ == "__main__":
    main()
