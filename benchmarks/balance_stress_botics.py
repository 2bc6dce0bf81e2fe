"""Balance of Stress Botics between `steady` bots, at every player count and in both variants.

It lets steady's judgement read the table itself, which makes the same moves as `odyssey simulate` does with views
and events, in a fraction of the time.
"""

import argparse
from statistics import fmean

import odyssey
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import Style


def measure(players: int, variant: str, seeds: range) -> str:
    game = odyssey.load("stress-botics", players=players, variant=variant)
    judge = Judge(game.rules, Style())
    wins = [0.0] * players
    rounds, deliveries, positive, surfaced = [], [], [], []
    for seed in seeds:
        state = game.new_state(seed)
        state.recording = False
        order = list(state.order)
        while (seat := state.actor()) >= 0:
            state.play(seat, judge.decide(state, seat))
        result = state.result()
        for winner in result.winners:
            wins[order.index(winner)] += 1 / len(result.winners)
        rounds.append(state.round - 1)  # The last round is not played out.
        deliveries.append(sum(len(bot.deliveries) for bot in state.bots))
        positive.append(max(result.scores) > 0)
        surfaced.append(state.surfaced())
    shares = " / ".join(f"{won / len(seeds):.1%}" for won in wins)
    return (
        f"{variant}, {players} players: wins by starting place {shares}; {min(rounds)} to {max(rounds)} rounds; "
        f"{fmean(deliveries):.2f} deliveries; winner above zero {fmean(positive):.1%}; "
        f"Alphabot surfaces {fmean(surfaced):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="at each player count")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--variant", choices=["odyssey", "base"], default="odyssey")
    parser.add_argument("--seed", type=int, default=0, help="the first deal")
    arguments = parser.parse_args()
    for players in arguments.players:
        print(measure(players, arguments.variant, range(arguments.seed, arguments.seed + arguments.games)), flush=True)


if __name__ == "__main__":
    main()
