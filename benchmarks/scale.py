"""How `odyssey simulate` scales: with a second job, and with ten times the games.

Run on a quiet machine with two or more cores: `python -m benchmarks.scale`.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from odyssey.core.build import is_compiled

EFFICIENCY_TARGET = 0.85
GROWTH_TARGET = 1.1


def start(game: str, games: int, jobs: int, seed: int, folder: str) -> subprocess.Popen[bytes]:
    rows = Path(folder) / f"{seed}.csv"
    flags = ["--bots", "random", "--games", games, "--jobs", jobs, "--seed", seed, "--csv", rows, "--json"]
    command = [sys.executable, "-m", "odyssey.cli", "simulate", game, *map(str, flags)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL)


def finish(runs: list[subprocess.Popen[bytes]], began: float) -> tuple[list[float], float]:
    """Each run's seconds, start-up included, and the most megabytes that all their processes held at once."""
    seconds: dict[int, float] = {}
    peak = 0
    while len(seconds) < len(runs):
        held = 0
        for run in runs:
            with suppress(psutil.NoSuchProcess, subprocess.TimeoutExpired):
                parent = psutil.Process(run.pid)
                held += sum(process.memory_info().rss for process in [parent, *parent.children()])
                run.wait(0.1)
            if run.poll() is not None:
                seconds.setdefault(run.pid, time.perf_counter() - began)
        peak = max(peak, held)
    if any(run.returncode for run in runs):
        sys.exit("A run failed.")
    return list(seconds.values()), peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="2001")
    parser.add_argument("--games", type=int, default=10_000, help="the long run plays ten times as many")
    parser.add_argument("--rounds", type=int, default=1, help="times to repeat the comparison of rates")
    options = parser.parse_args()
    game, games = options.game, options.games
    print(f"{game}, random bots, CSV rows written, {'compiled' if is_compiled() else 'interpreted'} engine")
    with tempfile.TemporaryDirectory() as folder:
        ratios, short_memory = [], 0.0
        for _ in range(options.rounds):
            began = time.perf_counter()
            apart, _ = finish([start(game, games // 2, 1, seed, folder) for seed in (1, 2)], began)
            began = time.perf_counter()
            (together,), short_memory = finish([start(game, games, 2, 1, folder)], began)
            rate_apart, rate = sum(games // 2 / seconds for seconds in apart), games / together
            print(f"Two one-job runs side by side: {rate_apart:,.0f} games/s. One two-job run: {rate:,.0f} games/s.")
            ratios.append(rate / rate_apart)
        began = time.perf_counter()
        (seconds,), long_memory = finish([start(game, 10 * games, 2, 1, folder)], began)
    efficiency, growth = statistics.median(ratios), long_memory / short_memory
    print(f"Two jobs reach {efficiency:.0%} of the combined rate (target: {EFFICIENCY_TARGET:.0%} or more).")
    print(
        f"Peak memory of all processes: {short_memory:.0f} MB for {games:,} games, {long_memory:.0f} MB for "
        f"{10 * games:,} ({growth:.2f} times; target: under {GROWTH_TARGET}), at {10 * games / seconds:,.0f} games/s."
    )
    sys.exit(efficiency < EFFICIENCY_TARGET or growth >= GROWTH_TARGET)


if __name__ == "__main__":
    main()
