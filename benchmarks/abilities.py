"""What abilities cost random play, and how random play compares with an earlier version's.

    python -m benchmarks.abilities [GAME ...] [--seconds 10] [--earlier FOLDER]

Each game's edition with twelve abilities in play is timed beside the same game without them, in decisions a second.
FOLDER holds another version's `odyssey` package, whose built-in editions are timed beside this one's in processes of
their own. All are timed in short alternating slices of CPU time. Run it on the compiled engine.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import odyssey
from benchmarks.racing import Work, race, verdict
from odyssey.core.build import is_compiled
from odyssey.core.game import Game

COST_TARGET = 0.15
EARLIER_TARGET = 0.75
ROUNDS = 5
EDITIONS = Path(__file__).with_name("editions")


class Pair(NamedTuple):
    plain: Callable[[], Game]
    with_twelve: Callable[[], Game]


PAIRS = {
    "2001": Pair(
        lambda: odyssey.load("2001", players=4, abilities=False),
        lambda: odyssey.load("2001", players=4, edition=EDITIONS / "2001.toml"),
    ),
    "stress-botics": Pair(
        lambda: odyssey.load("stress-botics", players=3),
        lambda: odyssey.load("stress-botics", players=3, edition=EDITIONS / "stress-botics.toml"),
    ),
}


def random_games(game: Game) -> Work:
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


def built_in_rate(game_id: str, package_folder: Path, seconds: float) -> float:
    command = [sys.executable, "-m", "benchmarks.abilities", game_id, "--seconds", str(seconds), "--built-in-only"]
    environment = os.environ | {"PYTHONPATH": str(package_folder.resolve())}
    return float(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def compare_with_earlier(game_id: str, earlier: Path, seconds: float) -> None:
    folders = [Path(odyssey.__file__).parents[1], earlier]
    rounds = [[built_in_rate(game_id, folder, seconds / ROUNDS / 2) for folder in folders] for _ in range(ROUNDS)]
    now, then = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"  built-in edition {now:12,.0f}\n  earlier version  {then:12,.0f}")
    print(f"  {now / then:.2f} of its speed (target {EARLIER_TARGET:g}: {verdict(now / then >= EARLIER_TARGET)})")


def compare_with_none(pair: Pair, seconds: float) -> None:
    plain, twelve = race([random_games(pair.plain()), random_games(pair.with_twelve())], seconds)
    cost = 1 - twelve / plain
    print(f"  twelve abilities {twelve:12,.0f}\n  without them     {plain:12,.0f}")
    print(f"  they cost {cost:.1%} (target {COST_TARGET:.0%}: {verdict(cost <= COST_TARGET)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(PAIRS))
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for each comparison")
    parser.add_argument("--earlier", type=Path, metavar="FOLDER")
    parser.add_argument("--built-in-only", action="store_true", help=argparse.SUPPRESS)
    settings = parser.parse_args()
    if unknown := [game_id for game_id in settings.games if game_id not in PAIRS]:
        parser.error(f"there is no game {unknown[0]}. Use {' or '.join(PAIRS)}")
    if settings.earlier and not (settings.earlier / "odyssey").is_dir():
        parser.error(f"{settings.earlier} holds no odyssey package")
    if settings.built_in_only:
        print(*race([random_games(odyssey.load(settings.games[0]))], settings.seconds))
        return
    print(f"Engine: {'compiled' if is_compiled() else 'interpreted'}")
    for game_id in settings.games:
        print(f"{game_id}, decisions a second")
        compare_with_none(PAIRS[game_id], settings.seconds)
        if settings.earlier:
            compare_with_earlier(game_id, settings.earlier, settings.seconds)


if __name__ == "__main__":
    main()
