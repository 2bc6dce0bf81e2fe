"""The server under a bounded load on loopback, with SQLite and four people at each table.

    python -m benchmarks.load [club] [aids] [peak] [growth] [experts]

club     500 live tables with 2,000 sockets at 100 moves a second: memory, and the time to every seat's screen
aids     the same, with every seat fetching its memory aid or planner after each update, as the browser does
peak     the most moves acknowledged a second, against a bare FastAPI route that commits one row
growth   what a move costs early and late in a game, after a long log, and among 1,000 and 10,000 stored tables
experts  how quickly people are answered while four tables of experts think and others ask for hints without pause

With none named, it runs them all. Half the tables are of each game.
"""

import asyncio
import gc
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import psutil
import uvloop

from benchmarks.load.client import Line, watching
from benchmarks.load.scripts import PLAYERS, rehearse, store
from odyssey.core.build import is_compiled
from tests.server.clients import GAMES, create
from tests.server.postgres import free_port
from tests.server.serving import ServerProcess, eventually

TABLES, MOVES_A_SECOND, CLUB_SECONDS = 500, 100, 20
CONNECTIONS, PEAK_SECONDS, PEAK_ROUNDS = 32, 2, 3


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def cpu_seconds(process):
    """Of all its threads, to the nanosecond where the system tells."""
    threads = list(Path(f"/proc/{process.pid}/task").glob("*/schedstat"))
    if threads:
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def anywhere(scripts, count, moves_left):
    """Points spread evenly over whole games."""
    rng = random.Random(0)
    long_enough = cycle(script for script in scripts if len(script.moves) > moves_left)
    return [(script, rng.randrange(len(script.moves) - moves_left)) for script in islice(long_enough, count)]


async def club(folder, scripts, with_aids=False):
    stages = store(folder / "club.db", anywhere(scripts, TABLES, CLUB_SECONDS))
    with ServerProcess(folder / "club.db") as server:
        async with watching(server.port, stages) as tables:
            lines, asked_at, delays, sending, fetching, answers = [], {}, [], [], [], Counter()

            async def send(stage):
                line = lines.pop() if lines else Line(server.port)
                await line.move(stage)
                lines.append(line)

            async def fetch_aids(path, token):
                await asyncio.sleep(0.12)
                line = lines.pop() if lines else Line(server.port)
                status, _ = await line.request("GET", f"{path}/aids", token)
                answers[status] += 1
                lines.append(line)

            for table in tables if with_aids else ():
                table.on_update = lambda *seat: fetching.append(asyncio.create_task(fetch_aids(*seat)))

            def settle(table):
                # Timed from when the move was due, so that a server that falls behind is charged for it.
                delays.append(table.updated_at - asked_at[table] if table.updated_at > asked_at[table] else 60)

            gc.collect()
            gc.disable()
            began, cpu = time.perf_counter(), cpu_seconds(server.process)
            for number, table in enumerate(islice(cycle(tables), MOVES_A_SECOND * CLUB_SECONDS)):
                due = began + number / MOVES_A_SECOND
                await asyncio.sleep(max(0, due - time.perf_counter()))
                if table in asked_at:
                    settle(table)
                asked_at[table] = due
                sending.append(asyncio.create_task(send(table.stage)))
            await asyncio.gather(*sending)
            seconds, cpu = time.perf_counter() - began, cpu_seconds(server.process) - cpu
            gc.enable()
            await asyncio.sleep(1)
            for table in tables:
                settle(table)
            await asyncio.gather(*fetching)
            process = psutil.Process(server.process.pid)
            memory = sum(it.memory_info().rss for it in [process, *process.children()])
            current = sum([await table.are_up_to_date(lines[0]) for table in tables])
            sockets = server.metric("odyssey_sockets")
            print(
                f"{'aids' if with_aids else 'club'}: {len(tables)} tables, {sockets:.0f} sockets, "
                f"{len(delays) / seconds:.0f} moves/s in {memory / 1e6:.0f} MB (target under 1000) and "
                f"{cpu / seconds:.0%} of a core; to every screen: median {1000 * median(delays):.1f} ms, "
                f"99th percentile {1000 * percentile(delays, 99):.1f} ms (target under 150); "
                f"{current} tables' screens all ended up to date"
                + (f"; {answers[200]} aids given and {answers[429]} refused" if with_aids else "")
            )


async def aids(folder, scripts):
    await club(folder, scripts, with_aids=True)


async def flat_out(process, port, send):
    """Requests a second and CPU time for each. Every connection sends its next as soon as its last is answered."""

    async def keep_sending(number):
        line, sent = Line(port), 0
        while time.perf_counter() < began + PEAK_SECONDS:
            await send(line, number)
            sent += 1
        line.close()
        return sent

    began, cpu = time.perf_counter(), cpu_seconds(process)
    sent = sum(await asyncio.gather(*map(keep_sending, range(CONNECTIONS))))
    return sent / (time.perf_counter() - began), (cpu_seconds(process) - cpu) / sent


def playing_through(stages):
    shares = [stages[number::CONNECTIONS] for number in range(CONNECTIONS)]

    async def send(line, number):
        stage = shares[number].pop(0)
        await line.move(stage)
        if stage.moves:
            shares[number].append(stage)

    return send


def committing(route):
    async def send(line, number):
        assert (await line.request("POST", route, "none", {"decision": number, "action": "pass"}))[0] == 200

    return send


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def peak(folder, scripts):
    stages = store(folder / "peak.db", anywhere(scripts, 12 * CONNECTIONS, 100))
    unwatched, watched = stages[: 8 * CONNECTIONS], stages[8 * CONNECTIONS :]
    port, rates = free_port(), defaultdict(list)
    bare = subprocess.Popen([sys.executable, "-m", "benchmarks.load.bare", folder / "bare.db", str(port)])
    try:
        with ServerProcess(folder / "peak.db") as server:
            eventually(lambda: is_listening(port))
            for stage in unwatched:
                await (line := Line(server.port)).move(stage)
                line.close()
            async with watching(server.port, watched):
                runs = {
                    "inline": (bare, port, committing("/inline")),
                    "threaded": (bare, port, committing("/threaded")),
                    "alone": (server.process, server.port, playing_through(unwatched)),
                    "watched": (server.process, server.port, playing_through(watched)),
                }
                for _ in range(PEAK_ROUNDS):
                    for name, run in runs.items():
                        rates[name].append(await flat_out(*run))
    finally:
        bare.terminate()
        bare.wait()
    rate = {name: median(rate for rate, _ in rounds) for name, rounds in rates.items()}
    cpu = {name: 1000 * median(cpu for _, cpu in rounds) for name, rounds in rates.items()}
    peer = max(rate["inline"], rate["threaded"])
    print(
        f"peak: {rate['alone']:.0f} moves/s, {rate['alone'] / peer:.2f} of the bare route's {peer:.0f} "
        f"(target 0.25); with a socket open at every seat {rate['watched']:.0f}, {rate['watched'] / peer:.2f}; "
        f"CPU for each: {cpu['alone']:.2f} ms, {cpu['watched']:.2f} with sockets, "
        f"{min(cpu['inline'], cpu['threaded']):.2f} bare"
    )


async def compare(label, groups, moves):
    """The server's CPU time for a move in each (server, stages), taking turns so that noise falls on all alike."""
    cpu, lines = Counter(), {name: Line(server.port) for name, (server, _) in groups.items()}
    for _ in range(moves):
        for name, (server, stages) in groups.items():
            before = cpu_seconds(server.process)
            for stage in stages:
                await lines[name].move(stage)
            cpu[name] += (cpu_seconds(server.process) - before) / len(stages) / moves
    first, second = cpu.values()
    costs = ", ".join(f"{1000 * cost:.2f} ms {name}" for name, cost in cpu.items())
    print(f"growth: {label}: a move takes {costs} ({second / first:.2f} times)")


async def growth(folder, scripts):
    moves = 40
    few, many = folder / "few.db", folder / "many.db"
    # The tables that only fill the database are each 20 moves into a game.
    for db, count in ((few, 1000), (many, 10_000)):
        store(db, [(script, 20) for script in islice(cycle(scripts), count)])
    points = anywhere(scripts, 16, moves)
    among_few, among_many = store(few, points), store(many, points)
    short, long = store(few, points), store(few, points, talk=5000)
    with ServerProcess(few) as small, ServerProcess(many) as large:
        comparisons = {
            "stored tables": {"among 1,000": (small, among_few), "among 10,000": (large, among_many)},
            "the same moves": {"as played": (small, short), "after 5,000 more steps": (small, long)},
        }
        for place, game in enumerate(GAMES):
            own = scripts[place :: len(GAMES)] * 2
            early = store(few, [(script, 0) for script in own])
            late = store(few, [(script, len(script.moves) - moves - 1) for script in own])
            label = f"{game}, {median(len(script.moves) for script in own):.0f} moves long"
            comparisons[label] = {"at the start": (small, early), "at the end": (small, late)}
        for label, groups in comparisons.items():
            (one, first), (other, second) = groups.values()
            async with watching(one.port, first), watching(other.port, second):
                await compare(label, groups, moves)


async def experts(folder, scripts):
    stages = store(folder / "experts.db", [(script, 0) for script in scripts[: len(GAMES)]])
    with ServerProcess(folder / "experts.db") as server:
        for game in islice(cycle(GAMES), 4):
            create(server, game, ["bot:expert"] * PLAYERS)
        pests = [create(server, game, settings={"hints": True}).actor() for game in islice(cycle(GAMES), 12)]
        hints, delays, line = Counter(), [], Line(server.port)

        async def pester(pest):
            own_line = Line(server.port)
            try:
                while True:
                    hints[(await own_line.request("POST", f"/api/tables/{pest.id}/hints", pest.token))[0]] += 1
                    await asyncio.sleep(0.1)
            finally:
                own_line.close()

        pestering = [asyncio.create_task(pester(pest)) for pest in pests]
        for stage in stages:
            async with watching(server.port, [stage]):
                for _ in range(min(150, len(stage.moves))):
                    began = time.perf_counter()
                    await line.move(stage)
                    delays.append(time.perf_counter() - began)
                    await asyncio.sleep(0.04)
        for task in pestering:
            task.cancel()
        bots = server.metric('odyssey_moves_total{by="bot"}')
        print(
            f"experts: people answered in a median {1000 * median(delays):.1f} ms, 95th percentile "
            f"{1000 * percentile(delays, 95):.1f} ms (target under 100), while experts made {bots:.0f} moves "
            f"({server.metric('odyssey_bot_failures_total'):.0f} failed), {hints[200]} hints were given and "
            f"{hints[429]} refused"
        )


def main():
    parts = {part.__name__: part for part in (club, aids, peak, growth, experts)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}, on {psutil.cpu_count()} cores.")
    played = {game: [rehearse(game, seed) for seed in range(6)] for game in GAMES}
    longest = [sorted(own, key=lambda script: -len(script.moves))[:4] for own in played.values()]
    scripts = [script for pair in zip(*longest, strict=True) for script in pair]
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(parts[name](Path(folder), scripts))
        sys.stdout.flush()


if __name__ == "__main__":
    main()
