"""Bots, hints and reviews, which all think in worker processes."""

import os
import shutil
from pathlib import Path

import psutil
import pytest

import odyssey
from odyssey.bots.workers.process import Worker
from odyssey.records.reading import parse_record
from odyssey.records.replay import check
from odyssey.server.bots.jobs import Replay
from odyssey.server.schemas.play import Hints, Review
from tests.server.clients import GAMES, create, ok, refused
from tests.server.planting import mid_turn, moment, near_the_end, plant
from tests.server.serving import PATIENCE, ROOMY, ServerProcess, ServerThread, eventually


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
    assert "gave no answer in 3 seconds" in log.read_text() and "a secret" not in log.read_text()


def test_a_worker_outlasts_a_stop_sent_to_its_whole_group_and_ends_with_its_input():
    worker = Worker()
    for _ in range(2):
        assert worker.ask(Replay(b"{}", 0), PATIENCE)
        worker._child.terminate()
    worker._child.stdin.close()
    assert worker._child.wait(PATIENCE) == 0


def test_no_request_loads_a_bot_from_a_file(server, tmp_path):
    (file := tmp_path / "bot.py").write_text("open(__file__ + '.ran', 'w')")
    party = create(server, "2001")
    for name in (f"{file}:Bot", "os:getcwd"):
        refused(server.http.post("/api/tables", json={"game": "2001", "seats": [f"bot:{name}"] * 3}), 422)
        refused(party.seats[0].request("PUT", "/stand-in", json={"bot": name}), 422)
    # Nor does a name that was somehow stored.
    state, (seat, _) = moment("2001", mid_turn)
    planted = plant(server, state, bots={seat: f"{file}:Bot"})
    planted.watcher.wait_for(lambda table: table["event_count"] > len(state.events(None)))
    planted.abandon()
    assert list(tmp_path.iterdir()) == [file]


def test_a_bot_answers_a_person_out_of_turn(server):
    crew = [{"character": "bowman", "hand": ["open"]}, {"character": "poole", "hand": ["cancel"]}]
    position = {"turn": "crew", "monolith": 1, "crew": crew}
    party = plant(server, odyssey.load("2001", players=3).from_position(position), bots={2: "steady"})
    asker = party.seats[1]
    ok(asker.post("/talk", text="@2 need logic-7"))
    eventually(lambda: {"kind": "lack", "card": "logic-7", "to": 1} in [it.get("claim") for it in asker.events()])
    assert asker.table()["waiting"] == [1]


def test_hal_has_a_last_word_whoever_ends_the_game(server):
    rules = {"extends": "built-in", "crew": {"disconnects-to-win": 1}}
    game = odyssey.load("2001", 3, rules)
    crew = [{"character": "bowman", "at": "core", "hand": ["logic-1", "logic-2", "logic-3"]}, {"character": "poole"}]
    for bots in ({0: "steady"}, {0: "steady", 1: "steady"}):
        party = plant(server, game.from_position({"turn": "crew", "monolith": 1, "crew": crew}), bots=bots)
        if 1 not in bots:
            party.seats[1].act("disconnect 1")
        eventually(lambda party=party: [it["type"] for it in party.watcher.events()[-2:]] == ["end", "talk"])
        assert party.watcher.events()[-1]["seat"] == 0
        assert check(parse_record(party.host.get("/record").content))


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
