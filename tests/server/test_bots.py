"""Bots, hints and reviews, which all think in worker processes."""

import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import odyssey
from odyssey.server.bots.jobs import HEADER_BYTES, Replay, frame
from odyssey.server.bots.pace import is_secret, pause_for, time_to_think
from odyssey.server.schemas.play import Hints, Review
from odyssey.server.tables.document import Seat
from tests.server.clients import GAMES, create, ok, refused
from tests.server.planting import mid_turn, moment, near_the_end, plant, two_at_once
from tests.server.serving import ROOMY, ServerProcess, ServerThread, eventually


@pytest.fixture
def guests(tmp_path):
    """An environment in which the guest bots are installed."""
    shutil.copy(Path(__file__).with_name("guest_bots.py"), tmp_path)
    (installed := tmp_path / "guests-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: guests\nVersion: 1\n")
    points = [f"{name.lower()} = guest_bots:{name}" for name in ("Stalls", "Crashes", "Exits", "Babbles")]
    (installed / "entry_points.txt").write_text("\n".join(["[odyssey.bots]", *points]))
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))}


def test_one_heavy_computation_stalls_no_other_table(tmp_path, guests):
    flags = ["--workers", 2, "--limit", "bot-seconds=3000"]
    with ServerProcess(tmp_path / "tables.db", *flags, env=guests) as server:
        stuck = create(server, GAMES[0], ["bot:stalls"] * 3)
        before = stuck.watcher.table()
        for game in GAMES:
            create(server, game, ["bot:random", "human", "human"]).play(12)
        assert stuck.watcher.table() == before
        process = psutil.Process(server.process.pid)
        assert [worker.nice() for worker in process.children()] == [min(19, process.nice() + 10)] * 2


def test_a_broken_bot_makes_a_random_move_and_harms_nothing(tmp_path, guests):
    state, (seat, _) = moment(GAMES[0], mid_turn)
    log = tmp_path / "log"
    flags = ["--workers", 1, "--limit", "bot-seconds=3"]
    with log.open("w") as output, ServerProcess(tmp_path / "tables.db", *flags, log=output, env=guests) as server:
        for bot in ("crashes", "babbles", "stalls", "exits"):
            party = plant(server, state, bots={seat: bot})
            party.watcher.wait_for(lambda table: table["event_count"] > len(state.events(None)))
            party.abandon()
        assert server.metric("odyssey_bot_failures_total") >= 4
    assert "it ran out of time" in log.read_text() and "a secret" not in log.read_text()


def test_a_worker_outlasts_a_stop_sent_to_its_whole_group_and_ends_with_its_input():
    command = [sys.executable, "-m", "odyssey.server.bots.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        for _ in range(2):
            worker.stdin.write(frame(Replay(b"{}", 0)))
            worker.stdin.flush()
            assert worker.stdout.read(int.from_bytes(worker.stdout.read(HEADER_BYTES), "big"))
            worker.terminate()
    assert worker.returncode == 0


def test_a_bot_answers_a_person_out_of_turn(server):
    crew = [{"character": "bowman", "hand": ["open"]}, {"character": "poole", "hand": ["cancel"]}]
    position = {"turn": "crew", "monolith": 1, "crew": crew}
    party = plant(server, odyssey.load("2001", players=3).from_position(position), bots={2: "steady"})
    asker = party.seats[1]
    ok(asker.post("/talk", text="@2 need logic-7"))
    eventually(lambda: {"kind": "lack", "card": "logic-7", "to": 1} in [it.get("claim") for it in asker.events()])
    assert asker.table()["waiting"] == [1]


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_bots_pace_ignores_how_many_choices_it_had(game, bot):
    state, rng = odyssey.load(game, players=3).new_state(3), random.Random(3)
    pauses, counts = set(), set()
    while state.result() is None and len(counts) < 8:
        seat = state.to_act()[0]
        if not state.decision(seat)["forced"]:
            counts.add(len(state.legal_actions(seat)))
            pauses.add(pause_for(0.8, Seat(title="", bot=bot), state, seat))
        state.apply(seat, rng.choice(state.legal_actions(seat)))
    (pause,) = pauses
    assert len(counts) > 3 and pause >= max(0.8, 1 if bot == "expert" else 0)


def test_the_later_steps_of_a_turn_are_brisk_and_still_outlast_the_thinking(game):
    state, (number, _) = moment(game, mid_turn)
    seat = Seat(title="", bot="expert", first_step=False)
    assert 0 < time_to_think(0.8, seat) < pause_for(0.8, seat, state, number) < 0.5


def test_a_bot_takes_no_pause_that_would_count_its_secret_steps():
    state, ((seat, action), _) = moment("stress-botics", two_at_once)
    public, (actor, move) = moment("stress-botics", mid_turn)
    for before, who, name, secret in ((state, seat, action, True), (public, actor, move, False)):
        bare = before.game.restore(before.snapshot())
        assert is_secret(bare, who, before.game.parse_action(name)) == secret


def test_a_bot_waits_its_pace_before_moving(tmp_path):
    with ServerThread(tmp_path / "tables.db", pace=1.0) as server:
        began = time.time()
        party = create(server, "2001", ["bot:random", "human", "human"])
        dealt = party.watcher.table()["event_count"]
        party.watcher.wait_for(lambda table: table["event_count"] > dealt)
        assert time.time() - began >= 0.99


def test_aids_are_the_games_own_and_a_table_option(server, game):
    state, (seat, _) = moment(game, mid_turn)
    party = plant(server, state)
    assert ok(party.seats[seat].get("/aids")) == {"aids": state.game.aids.aids(state.game, state.observe(seat))}
    refused(party.watcher.get("/aids"), 403)
    refused(plant(server, state, aids=False).seats[seat].get("/aids"), 403)


def test_hints_are_an_option_seen_by_the_table_and_limited(tmp_path, game):
    state, (seat, _) = moment(game, mid_turn)
    limits = ROOMY | {"advice_burst": 1, "advice_a_minute": 1e-6}
    with ServerThread(tmp_path / "tables.db", limits=limits) as server:
        refused(plant(server, state).seats[seat].post("/hints"), 403)
        party = plant(server, state, hints=True)
        refused(party.seats[seat - 1].post("/hints"), 409)
        answer = Hints.model_validate(ok(party.seats[seat].post("/hints")))
        decision = party.seats[seat].table()["decision"]
        assert answer.decision == decision["id"]
        assert answer.hints and {hint.name for hint in answer.hints} <= {it["name"] for it in decision["actions"]}
        told = party.watcher.events()[-1]
        assert (told["what"], told["seat"], set(told)) == ("hint", seat, {"n", "type", "what", "seat", "text"})
        refused(party.seats[seat].post("/hints"), 429)


def test_a_finished_game_has_a_review(server, game):
    state, moves = near_the_end(game, moves=4)
    party = plant(server, state)
    for seat, action in moves:
        refused(party.seats[seat].get("/review"), 409)
        party.seats[seat].act(action)
    review = Review.model_validate(ok(party.watcher.get("/review")))
    assert review.chances and all(len(moment.chances) == 3 for moment in review.chances)
    assert Review.model_validate(ok(party.seats[0].get("/review"))) == review
