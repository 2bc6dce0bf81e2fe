"""The search with random playouts in 2001, beside OpenSpiel's C++ ISMCTS in Hearts, in the same run.

    python -m benchmarks.search [--seconds 10]

Each searches from its game's first real decision of play, and draws a new world for every simulation. A Hearts
simulation from there has 51 or 52 decisions; 52 are counted. Times are CPU time. Run it on the compiled engine.
"""

import argparse
import random
import resource
import sys
from time import process_time
from typing import Any

import pyspiel

import odyssey
from benchmarks.racing import race, verdict
from odyssey.bots.expert import expertise
from odyssey.bots.search.tree import Search
from odyssey.bots.search.unguided import RandomPlayouts
from odyssey.core.build import is_compiled
from odyssey.core.rng import seeded

SIMULATIONS = 1000
HEARTS_DECISIONS = 52
MEMORY_TARGET_MB = 300


def odyssey_search() -> Search:
    game = odyssey.load("2001", players=4)
    state = game.new_state(1)
    while state.to_act() == [0]:
        state.apply(0, state.legal_actions(0)[0])
    guide = expertise(game, 0).guide(state.observe(state.to_act()[0]))
    return Search(RandomPlayouts(guide), seeded(1))


def odyssey_decisions() -> int:
    search = odyssey_search()
    search.run(SIMULATIONS)
    return search.decisions


def hearts_search() -> tuple[Any, Any]:
    state, rng = pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state(), random.Random(1)
    while state.is_chance_node() or len(state.legal_actions()) == 1:
        state.apply_action(rng.choice(state.legal_actions()))
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), 4.0, SIMULATIONS, -1, policy, False, False), state


def seconds_for(simulations: int) -> float:
    search, start = odyssey_search(), process_time()
    search.run(simulations)
    return process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for the race")
    seconds = parser.parse_args().seconds
    bot, hearts = hearts_search()

    def hearts_decisions() -> int:
        bot.step(hearts)
        return SIMULATIONS * HEARTS_DECISIONS

    ours, theirs = race([odyssey_decisions, hearts_decisions], seconds, batch=1)
    length = odyssey_decisions() / SIMULATIONS
    print(f"Engine: {'compiled' if is_compiled() else 'interpreted'}")
    print(f"2001:   {ours:12,.0f} decisions/s, {ours / length:8,.0f} simulations/s of {length:.0f} decisions")
    print(f"Hearts: {theirs:12,.0f} decisions/s, {theirs / HEARTS_DECISIONS:8,.0f} simulations/s")
    print(f"Ratio: {ours / theirs:.2f} (target 1: {verdict(ours >= theirs)})")
    few, many = seconds_for(10_000), seconds_for(100_000)
    print(f"10,000 simulations: {few:.2f} s; 100,000: {many:.2f} s, {many / few:.1f} times as long")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    is_small = peak < MEMORY_TARGET_MB
    print(f"Peak memory, OpenSpiel included: {peak:.0f} MB (target {MEMORY_TARGET_MB}: {verdict(is_small)})")


if __name__ == "__main__":
    main()
