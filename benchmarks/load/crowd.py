"""People among bots: a bounded load on loopback, with SQLite, two workers and the default pace. About five minutes.

    python -m benchmarks.load.crowd [--tables 100] [--seconds 40] [--match-seconds 120] [--thinking MILLISECONDS]

crowd      Half the tables are of each game, at points spread over whole games. Each has one person, who answers after
           5 s, and two experts. It times each thing that a bot does or says, from the last thing that the table saw.
unwatched  The same wait with twenty tables of bots that nobody watches: beside the crowd, and beside six people.
strength   `expert` in place of `steady` on the same deals, with the processor time that it had in the crowd.

`--match-seconds 0` leaves out the last part, and `--thinking` runs it alone.
"""

import argparse
import asyncio
import json
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path
from statistics import mean, median, quantiles, stdev
from types import SimpleNamespace

import psutil
import uvloop
from websockets.asyncio.client import connect

import odyssey
from benchmarks.load.client import Line
from odyssey.bots.conversation import converse
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.build import is_compiled
from odyssey.lab.outcome import SIDE
from odyssey.server.settings import Settings
from odyssey.server.storage.opening import locate, prepare
from tests.server.clients import GAMES
from tests.server.planting import plant
from tests.server.serving import ServerProcess

PLAYERS, WORKERS, ANSWER_SECONDS, UNWATCHED, FEW = 3, 2, 5, 20, 6
FLAGS = ["--pace", Settings.pace, "--workers", WORKERS]


def moments(game_id):
    """States from the first four fifths of games between steady bots, in a shuffled order."""
    game, found = odyssey.load(game_id, players=PLAYERS), []
    for seed in range(4):
        state, bots, states = game.new_state(seed), seat_bots(game, ["steady"] * PLAYERS, seed), []
        while (seat := state.actor()) >= 0 and state.turns < game.turn_limit:
            states.append(state.clone())
            converse(state, dict(enumerate(bots)), [seat])
            state.apply(seat, bots[seat].choose(state.observe(seat)))
        found += states[: len(states) * 4 // 5]
    random.Random(0).shuffle(found)
    return found


class Person:
    """Sits at one table after another, and notes how long each step of a bot took to come."""

    def __init__(self, party, game, seat, answer_seconds):
        self.waits = []
        self.waiting_since = None
        self._id, self._token = party.id, party.created["tokens"][seat]
        self._game, self._seat, self._answer_seconds = game, seat, answer_seconds
        self._rng = random.Random(party.id)
        self._answered = None

    async def play(self, port):
        while True:
            await self._play_one(port)
            seats = ["human" if seat == self._seat else "bot:expert" for seat in range(PLAYERS)]
            status, body = await Line.once(port, "POST", "/api/tables", "", {"game": self._game, "seats": seats})
            assert status == 201, body
            self._id, self._token = json.loads(body)["id"], json.loads(body)["tokens"][self._seat]

    async def _play_one(self, port):
        url, asked, seen = f"ws://127.0.0.1:{port}/api/tables/{self._id}/live", None, None
        async with connect(url, proxy=None, ping_interval=None, max_size=None) as socket, asyncio.TaskGroup() as tasks:
            await socket.send(json.dumps({"token": self._token, "after": 0}))
            async for message in socket:
                table, now = json.loads(message), time.perf_counter()
                decision = table["decision"] or {"id": None}
                own = asked is not None and self._answered == asked != decision["id"]
                if not own and seen != (table["event_count"], table["waiting"]):
                    if self.waiting_since is not None:
                        self.waits.append(now - self.waiting_since)
                    self.waiting_since = None
                seen = table["event_count"], table["waiting"]
                bots_to_act = set(table["waiting"]) - {self._seat}
                self.waiting_since = (self.waiting_since or now) if bots_to_act else None
                if table["result"]:
                    return
                if decision["id"] not in (None, asked):
                    tasks.create_task(self._answer(port, decision))
                asked = decision["id"]

    async def _answer(self, port, decision):
        # The page answers a forced decision by itself.
        await asyncio.sleep(0 if decision["forced"] else self._answer_seconds)
        self._answered = decision["id"]
        move = {"decision": decision["id"], "action": self._rng.choice(decision["actions"])["name"]}
        status, body = await Line.once(port, "POST", f"/api/tables/{self._id}/actions", self._token, move)
        assert status in (200, 409), body


async def watch(people, seconds):
    """The waits in the next so many seconds. One that has not ended counts if it is already long."""
    for person in people:
        person.waits = []
    await asyncio.sleep(seconds)
    now = time.perf_counter()
    unfinished = [now - person.waiting_since for person in people if person.waiting_since]
    return [wait for person in people for wait in person.waits] + [wait for wait in unfinished if wait > 3]


def described(waits):
    high = quantiles(waits, n=20, method="inclusive")[-1]
    return f"{len(waits)} steps, mean {mean(waits):.2f} s, median {median(waits):.2f} s, 95th percentile {high:.2f} s"


def readings(server):
    others = [psutil.Process(server.process.pid), psutil.Process()]
    names = ("odyssey_bot_thinking_seconds_sum", "odyssey_bot_thinking_seconds_count")
    return [time.perf_counter(), sum(sum(it.cpu_times()[:2]) for it in others), *map(server.metric, names)]


async def gather(db, states, tables, answer_seconds, seconds):
    """Prints the waits without and with unwatched tables, and returns an expert's processor time for a decision."""
    prepare(locate(str(db)))
    people, unserved = [], SimpleNamespace(db=str(db))
    for number, game in enumerate(islice(cycle(GAMES), tables)):
        seat = number % PLAYERS
        party = plant(unserved, next(states[game]), {other: "expert" for other in range(PLAYERS) if other != seat})
        people.append(Person(party, game, seat, answer_seconds))
    with ServerProcess(db, *FLAGS) as server:
        playing = []
        for person in people:
            playing.append(asyncio.create_task(person.play(server.port)))
            await asyncio.sleep(answer_seconds / tables)
        await asyncio.sleep(seconds / 4)
        before = readings(server)
        alone = await watch(people, seconds)
        wall, cpu, allowed, decisions = (now - then for now, then in zip(readings(server), before, strict=True))
        process = psutil.Process(server.process.pid)
        memory = sum(it.memory_info().rss for it in [process, *process.children()])
        print(f"{tables} tables: {described(alone)} (target 3 s), in {memory / 1e6:.0f} MB")
        for game in islice(cycle(GAMES), UNWATCHED):
            await asyncio.to_thread(plant, server, next(states[game]), dict.fromkeys(range(PLAYERS), "expert"))
        await asyncio.sleep(seconds / 10)
        beside = await watch(people, seconds * 0.7)
        print(
            f"  with {UNWATCHED} unwatched tables: {described(beside)}; "
            f"{mean(beside) / mean(alone):.2f} times as long (target under 1.5)"
        )
        assert server.metric("odyssey_bot_failures_total") == 0
        for task in playing:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
    # Time is allowed by the clock, and at worst the workers have only what the server and this script leave.
    share = 1 - cpu / (WORKERS * wall)
    thinking = share * allowed / decisions
    print(f"  a decision was allowed {1000 * allowed / decisions:.0f} ms, or {1000 * thinking:.0f} ms of a core")
    return thinking


def match(game_id, thinking, seconds):
    """For each deal, whether one side or seat won with experts, and with steady bots."""
    game, pairs, end = odyssey.load(game_id, players=PLAYERS), [], time.monotonic() + seconds
    sides = [seat.groups.get(SIDE, number) for number, seat in enumerate(game.measures.measure(game.new_state()).seats)]
    for deal, side in zip(count(), cycle(dict.fromkeys(sides))):
        if time.monotonic() > end and deal > 1:
            break
        seats, won = [seat for seat in range(PLAYERS) if sides[seat] == side], []
        for name in ("expert", "steady"):
            state = game.new_state(deal)
            bots = seat_bots(game, [name if seat in seats else "steady" for seat in range(PLAYERS)], deal)
            for seat in seats if name == "expert" else ():
                bots[seat].seconds = thinking
            play_out(state, bots)
            won.append(state.result() is not None and seats[0] in state.result().winners)
        pairs.append(won)
    return pairs


def strength(thinking, seconds):
    with ProcessPoolExecutor(WORKERS) as pool:
        matches = {game: pool.submit(match, game, thinking, seconds) for game in GAMES}
    for game, played in matches.items():
        expert, steady = zip(*played.result(), strict=True)
        gains = [ours - theirs for ours, theirs in played.result()]
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(
            f"{game}: expert on {1000 * thinking:.0f} ms won {mean(expert):.0%} of {len(gains)} deals, and steady in "
            f"its place {mean(steady):.0%}: {100 * mean(gains):+.0f} ± {100 * margin:.0f} points"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=40, help="how long the crowd is timed")
    parser.add_argument("--match-seconds", type=float, default=120)
    parser.add_argument("--thinking", type=float, help="an expert's milliseconds for a decision")
    asked = parser.parse_args()
    print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}.")
    if asked.thinking:
        strength(asked.thinking / 1000, asked.match_seconds)
        return
    states = {game: cycle(moments(game)) for game in GAMES}
    with tempfile.TemporaryDirectory() as folder:
        thinking = uvloop.run(gather(Path(folder, "crowd.db"), states, asked.tables, ANSWER_SECONDS, asked.seconds))
        # These few answer sooner, so that there are enough steps to time.
        uvloop.run(gather(Path(folder, "few.db"), states, FEW, 1, asked.seconds * 0.6))
    if asked.match_seconds:
        strength(thinking, asked.match_seconds)


if __name__ == "__main__":
    main()
