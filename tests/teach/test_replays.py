import codecs
import json
import random

import pytest

import odyssey
from odyssey.core.events import ALL_SEEING, SPECTATOR, tell
from odyssey.core.json_types import copy_json
from odyssey.core.registry import game_ids
from odyssey.records.changes import apply_changes
from odyssey.records.recording import Recorder, record_text
from odyssey.server.schemas.teach import Replay
from odyssey.teach.replays import replay, replay_or_refusal
from tests.server.clients import create, ok, refused
from tests.teach.samples import play_at_random, whole_game

KINDS = ["human"] * 3


def views_of(shown):
    view = copy_json(shown["board"]["view"])
    for state in shown["board"]["states"]:
        apply_changes(view, state["changes"])
        yield copy_json(view)


def post(server, content, viewer="all"):
    body = content if isinstance(content, bytes) else json.dumps(content).encode()
    return server.http.post("/api/replays", params={"viewer": viewer}, content=body)


def begun(game, moves):
    recorder = Recorder(odyssey.load(game, players=3).new_state(seed=1))
    for _ in play_at_random(recorder, random.Random(1), moves):
        pass
    return recorder.record(KINDS)


@pytest.mark.parametrize("viewer", [1, SPECTATOR, ALL_SEEING])
@pytest.mark.parametrize("game", game_ids())
def test_each_frame_is_just_what_that_viewer_had_at_the_table(game, viewer):
    state = odyssey.load(game, players=3).new_state(seed=2)
    recorder = Recorder(state)

    def seen():
        return state.view_for(viewer), len(tell(state.history(), viewer)), state.to_act()

    live = [seen(), *(seen() for _ in play_at_random(recorder, random.Random(2), 90))]
    shown = replay(recorder.record(KINDS), viewer)
    counts = [frame["event_count"] for frame in shown["frames"]]
    assert list(zip(views_of(shown), counts, [one["waiting"] for one in shown["board"]["states"]], strict=True)) == live
    assert shown["events"] == tell(state.history(), viewer)


@pytest.mark.parametrize("game", game_ids())
def test_a_whole_game_goes_through_the_api_in_small_frames(server, game):
    record = whole_game(game, "<b>Hello</b> & good luck")
    record["seats"][1]["name"] = "<i>Ann</i>\x1b"
    response = post(server, codecs.BOM_UTF8 + record_text(record).replace("\n", "\r\n").encode())
    shown = Replay.model_validate(ok(response))
    assert len(shown.frames) == len(shown.board.states) == len(record["steps"]) + 1
    assert shown.result.model_dump() == record["result"]
    assert [seat.bot for seat in shown.seats] == [None, None, "random"]
    assert [seat.name for seat in shown.seats] == [None, "<i>Ann</i>", None]
    assert shown.events[shown.frames[1].event_count - 1].text == "<b>Hello</b> & good luck"
    final = shown.board.states[-1].standing
    assert final.index(max(final)) in shown.result.winners
    assert response.num_bytes_downloaded < 30_000 + 150 * len(shown.frames)


def test_no_move_is_played_again():
    record = whole_game("2001")
    honest = replay(record, ALL_SEEING)
    for step in record["steps"][1:]:
        step["action"] = "a move of other rules"
    assert replay(record | {"rules_version": 0}, ALL_SEEING) == honest


def test_a_game_of_other_rules_whose_positions_do_not_load_keeps_its_log():
    record = begun("2001", 10)
    honest = replay(record, 1)
    record["start"]["position"]["cargo"] = record["end"]["position"]["cargo"] = 1
    assert replay_or_refusal(json.dumps(record).encode(), 1).startswith("Bad record: start.position: cargo")
    shown = replay(record | {"rules_version": 0}, 1)
    assert (shown["board"], shown["events"], shown["frames"]) == (None, honest["events"], honest["frames"])


def test_a_tables_record_is_shown_without_the_move_that_was_taken_back(server):
    party = create(server, "2001")
    hal = party.seats[0]
    while (decision := party.actor().table()["decision"])["kind"] != "act":
        party.actor().act()
    mover = party.actor()
    mover.act("move gravity" if "move gravity" in str(decision) else "move comms")
    ok(hal.post("/talk", text="I saw that."))
    assert ok(mover.post("/undo"))["done"]
    party.abandon()
    shown = ok(post(server, hal.get("/record").content, "spectator"))
    assert {member["at"] for view in views_of(shown) for member in view["crew"]} == {"pod-bay"}
    types = [event["type"] for event in shown["events"]]
    assert "talk" in types and "move" not in types
    assert shown["result"]["reason"] == "abandoned"


def _without_a_step(record):
    del record["steps"][-1]


def _with_a_lost_card(record):
    for part in ("start", "end"):
        record[part]["position"]["crew"][0]["at"] = "the-moon"


def _with_a_false_number(record):
    record["steps"][0]["events"][0]["public"]["n"] = "one"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (_without_a_step, "Steps may be missing"),
        (_with_a_lost_card, "start.position: crew[0].at"),
        (_with_a_false_number, "steps[0].events: an event's number"),
        (lambda record: record["steps"][2].update(changes=[[["no", "such"], 1]]), "steps[2]: its changes do not fit"),
        (lambda record: record.update(game="chess"), "no game 'chess'"),
        (lambda record: record.update(version=99), "newer Odyssey Table"),
        (lambda record: record.pop("steps"), "steps: this key is missing"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(server, damage, words):
    record = begun("2001", 4)
    damage(record)
    assert words in refused(post(server, record), 422, "invalid-input")["message"]


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"", 422, "is empty"),
        (b'{"format": "odyssey-table-record", "ver', 422, "damaged or is not JSON"),
        (b"\x89PNG\r\n\x1a\n\xff", 422, "damaged or is not JSON"),
        (b"[1, 2]", 422, "not a saved game"),
        (b"[" * 5000, 422, "nested too deeply"),
        (b" " * (8 * 2**20 + 1), 413, "8 MB"),
    ],
    ids=["empty", "cut short", "a picture", "other JSON", "deep", "large"],
)
def test_a_file_that_is_no_record_is_refused(server, content, status, words):
    assert words in refused(post(server, content), status)["message"]


def test_a_viewer_must_be_at_the_table(server):
    assert "no seat 3" in refused(post(server, begun("2001", 1), "3"), 422)["message"]
    refused(post(server, begun("2001", 1), "-2"), 422, "malformed")


@pytest.mark.parametrize("game", game_ids())
def test_any_one_changed_value_gives_a_replay_or_a_message(game):
    text, chance = json.dumps(begun(game, 6)), random.Random(0)
    for _ in range(60):
        record = holder = json.loads(text)
        key = chance.choice(["start", "steps", "steps", "steps", "seats", "options", "players", "end"])
        while isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.85:
            holder = holder[key]
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = chance.choice([None, -1, 2**70, "x", [], {}, [[]], True, 0.5])
        shown = replay_or_refusal(json.dumps(record).encode(), ALL_SEEING)
        assert shown.endswith((".", "?")) if isinstance(shown, str) else Replay.model_validate_json(shown)
