"""Kills servers during play, and checks that no acknowledged move is lost or doubled and that every game finishes.

    python -m benchmarks.chaos [--kills 100] [--database sqlite|postgresql]

On SQLite there is one process. On PostgreSQL there are two, each request goes to either, and the database itself is
crashed and restarted at every tenth kill. Each table has two scripted people and a bot.
"""

import argparse
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import httpx

from odyssey.records.reading import accept_record
from odyssey.records.replay import check
from odyssey.server.encoding import decode
from odyssey.server.storage import queries
from odyssey.server.storage.opening import connected, locate
from tests.server.clients import GAMES
from tests.server.planting import near_the_end, plant
from tests.server.postgres import Postgres
from tests.server.serving import PATIENCE, ServerProcess, eventually

SEATS = ["human", "bot:random", "human"]
_KILLS_A_DATABASE_CRASH = 10


@dataclass
class Outcome:
    kills: int = 0
    database_restarts: int = 0
    games: int = 0
    finished: int = 0
    acknowledged: int = 0
    cut_off: int = 0
    """Moves whose request was under way at a kill, so that the sender could not know if they were stored."""
    lost: int = 0
    doubled: int = 0


class Player:
    """Plays both people's seats at one table after another, sending each request again until it is answered."""

    def __init__(self, servers, game, seed, moves_left):
        self.tables = []
        self.acknowledged = 0
        self.cut_off = 0
        self._servers = servers
        self._game = game
        self._moves_left = moves_left
        self._rng = random.Random(seed)
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    def play_until(self, calm):
        with self._http:
            while not (calm.is_set() and self.tables):
                self._play(self._new_table())

    def _new_table(self):
        if self._moves_left and not self.tables:
            return plant(self._servers[0], near_the_end(self._game, self._moves_left)[0], {1: "random"}).created
        return self._send("POST", "/api/tables", None, {"game": self._game, "seats": SEATS})

    def _play(self, created):
        path, moves = f"/api/tables/{created['id']}", []
        self.tables.append((created, moves))
        seat, moved_at = 0, time.monotonic()
        while not (table := self._send("GET", path, created["tokens"][seat]))["result"]:
            if decision := table["decision"]:
                action = self._rng.choice(decision["actions"])["name"]
                self._send(
                    "POST", f"{path}/actions", created["tokens"][seat], {"decision": decision["id"], "action": action}
                )
                moves.append((seat, decision["id"], action))
                self.acknowledged += 1
                moved_at = time.monotonic()
            elif 2 - seat in table["waiting"]:
                seat = 2 - seat
            else:
                assert time.monotonic() < moved_at + 2 * PATIENCE, f"the bot at {path} has stopped"
                time.sleep(0.02)

    def _send(self, method, path, token, body=None):
        deadline = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < deadline:
            url = self._rng.choice(self._servers).url + path
            try:
                response = self._http.request(method, url, json=body, headers={"Authorization": f"Bearer {token}"})
                if response.status_code not in (429, 503):
                    return response.raise_for_status().json()
            except httpx.ConnectError:
                pass
            except httpx.TransportError:
                self.cut_off += path.endswith("/actions")
            time.sleep(0.03)
        raise TimeoutError(f"no server answered {method} {path}")


def _audit(server, created, acknowledged, outcome):
    """Compare what the players were told with what the database holds, and play the record through again."""
    with connected(locate(server.db)) as connection:
        entries = [decode(body) for body in queries.read(connection, created["id"], 0).entries]
    moves = [(it["step"]["seat"], it["decision"], it["step"]["action"]) for it in entries if "decision" in it]
    by_people = [move for move in moves if SEATS[move[0]] == "human"]
    outcome.games += 1
    outcome.acknowledged += len(acknowledged)
    outcome.lost += (Counter(acknowledged) - Counter(by_people)).total()
    outcome.doubled += len(moves) - len({move[:2] for move in moves})
    outcome.doubled += len(set(by_people) - set(acknowledged))
    headers = {"Authorization": f"Bearer {created['watch_token']}"}
    record = accept_record(server.http.get(f"/api/tables/{created['id']}/record", headers=headers).json())
    outcome.finished += check(record) and record["result"] is not None


def run(folder, postgres, kills, moves_left=None):
    """With `moves_left`, each player has one short game, begun about that many moves from an ending."""
    outcome, rng, calm = Outcome(), random.Random(0), threading.Event()
    db = postgres.empty_database() if postgres else folder / "chaos.db"
    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(db, "--workers", 1)) for _ in range(2 if postgres else 1)]
        games = GAMES if moves_left else GAMES * 2
        players = [Player(servers, game, seed, moves_left) for seed, game in enumerate(games)]
        threads = stack.enter_context(ThreadPoolExecutor(len(players)))
        stack.callback(calm.set)
        if moves_left:
            calm.set()
        playing = [threads.submit(player.play_until, calm) for player in players]

        def progress():
            return sum(player.acknowledged for player in players)

        while outcome.kills < kills:
            target = progress() + rng.randint(2, 8 if moves_left else 60)
            eventually(lambda target=target: progress() >= target or all(game.done() for game in playing))
            time.sleep(rng.random() / 50)
            victim = rng.choice(servers)
            victim.kill()
            victim.start()
            if postgres and outcome.kills % _KILLS_A_DATABASE_CRASH == 0:
                postgres.crash()
                postgres.start()
                outcome.database_restarts += 1
            outcome.kills += 1
            if outcome.kills % 10 == 0:
                print(f"{outcome.kills} kills, {progress()} moves", file=sys.stderr, flush=True)
        calm.set()
        for game in playing:
            game.result()
        for player in players:
            outcome.cut_off += player.cut_off
            for created, acknowledged in player.tables:
                _audit(servers[0], created, acknowledged, outcome)
    return outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="both, if none is named")
    asked = parser.parse_args()
    sound = True
    for kind in [asked.database] if asked.database else ["sqlite", "postgresql"]:
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            postgres = stack.enter_context(Postgres()) if kind == "postgresql" else None
            it = run(Path(folder), postgres, asked.kills)
        seconds = time.monotonic() - began
        print(
            f"{kind}: {it.kills} kills and {it.database_restarts} database crashes in {seconds:.0f} s; "
            f"{it.acknowledged} moves acknowledged ({it.cut_off} cut off in flight), {it.lost} lost, "
            f"{it.doubled} doubled; {it.finished} of {it.games} games finished and replay",
            flush=True,
        )
        sound &= (it.lost, it.doubled, it.finished) == (0, 0, it.games)
    sys.exit(not sound)


if __name__ == "__main__":
    main()
