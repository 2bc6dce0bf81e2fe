"""Crashes, full disks and lost databases."""

import json
import sys
from pathlib import Path

import psutil
import pytest

from benchmarks import chaos
from tests.server.clients import GAMES, create, ok, refused
from tests.server.planting import mid_turn, moment, plant
from tests.server.serving import ServerProcess, ServerThread, eventually


def test_sigkill_in_the_middle_of_a_turn_loses_and_repeats_nothing(tmp_path):
    with ServerProcess(tmp_path / "tables.db", "--pace", 0.02, "--workers", 1) as server:
        turns = []
        for game in GAMES:
            state, (seat, action) = moment(game, mid_turn)
            party = plant(server, state)
            turns.append((party, seat, party.seats[seat].act(action), party.everything()))
        bots = [create(server, game, ["bot:random"] * 3) for game in GAMES]
        seen = [
            eventually(lambda party=party: party.watcher.events(after=12) and party.watcher.events()) for party in bots
        ]
        workers = psutil.Process(server.process.pid).children()
        assert workers

        server.kill()
        server.start()
        for party, seat, move, before in turns:
            ok(party.seats[seat].post("/actions", **move))
            assert party.everything() == before
            party.play(3)
        for party, events in zip(bots, seen, strict=True):
            now = party.watcher.events()
            assert now[: len(events)] == events
            party.watcher.wait_for(lambda table, now=now: table["event_count"] > len(now) or table["result"])
        eventually(lambda: not any(it.is_running() and it.status() != psutil.STATUS_ZOMBIE for it in workers))


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's file size, which only Linux can.")
def test_a_full_disk_refuses_the_move_and_play_goes_on_after(tmp_path):
    with ServerProcess(tmp_path / "tables.db") as server:
        process = psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        for game in GAMES:
            party = create(server, game)
            party.play(3)
            actor = party.actor()
            move = actor.first_move()
            with actor.socket() as socket:
                before = socket.next()
                process.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))
                response = actor.post("/actions", **move)
                assert "disk" in refused(response, 503, "storage-unavailable")["message"]
                assert "Retry-After" in response.headers
                assert actor.table() == before
                process.rlimit(psutil.RLIMIT_FSIZE, room)
                ok(actor.post("/actions", **move))
                assert socket.next() == actor.table() != before


def test_a_sqlite_file_that_is_taken_away_takes_no_moves_until_it_is_back(tmp_path, game):
    with ServerThread(tmp_path / "tables.db") as server:
        actor = create(server, game).actor()
        move = actor.first_move()
        moved = Path(server.db).rename(tmp_path / "elsewhere")
        refused(actor.post("/actions", **move), 503)
        refused(server.http.get("/healthz"), 503)
        moved.rename(server.db)
        assert actor.first_move() == move
        actor.act()


def test_a_lost_postgresql_refuses_moves_and_play_goes_on_when_it_is_back(postgres):
    db = postgres.empty_database()
    with ServerThread(db) as one, ServerThread(db) as two:
        actors = [create(one, game).actor() for game in GAMES]
        moves = [actor.first_move() for actor in actors]
        with actors[0].at(two).socket() as far:
            far.next()
            postgres.crash()
            try:
                for actor, move in zip(actors, moves, strict=True):
                    refused(actor.post("/actions", **move), 503, "storage-unavailable")
                refused(one.http.get("/healthz"), 503)
            finally:
                postgres.start()
            assert [actor.act() for actor in actors] == moves
            view = actors[0].table()["view"]
            far.until(lambda table: table["view"] == view)


def test_sigterm_closes_sockets_for_a_restart_and_the_log_holds_no_secret(tmp_path):
    log = tmp_path / "log"
    with (
        log.open("w") as output,
        ServerProcess(
            tmp_path / "tables.db", "--log-level", "debug", log=output, env={"ODYSSEY_KEY": "sesame"}
        ) as server,
    ):
        server.http.headers["Authorization"] = "Bearer sesame"
        party = create(server, GAMES[0], ["human", "human", "bot:random"])
        party.play(10)
        ok(party.seats[0].post("/talk", text="a private joke"))
        server.http.get(f"/t/{party.seats[0].token}", params={"token": party.seats[0].token})
        workers = psutil.Process(server.process.pid).children()
        with party.seats[0].socket() as socket:
            socket.next()
            assert server.stop() == 0
            assert socket.rest()[1] == 1012
    assert not any(worker.is_running() for worker in workers)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert {"started", "table-created", "request", "stopped"} <= {line["event"] for line in events}
    assert {line["level"] for line in events} == {"debug", "info"}
    secrets = ["sesame", "joke", party.host.token, party.watcher.token, party.seats[0].token, party.seats[1].token]
    assert not any(secret in log.read_text() for secret in secrets)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_short_chaos_run(kind, request, tmp_path):
    postgres = request.getfixturevalue("postgres") if kind == "postgresql" else None
    outcome = chaos.run(tmp_path, postgres, kills=2, moves_left=60)
    assert outcome.kills == 2 and outcome.acknowledged > 0
    assert (outcome.lost, outcome.doubled, outcome.finished) == (0, 0, outcome.games)
    assert outcome.database_restarts == (postgres is not None)
