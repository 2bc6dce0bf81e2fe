"""`rules`, `replay` and `hint`"""

import json
from pathlib import Path

import pytest

from odyssey import load
from odyssey.records.recording import Recorder, write_record
from tests.cli.driving import GAMES, QUICK, odyssey

REAL_TABLE = {
    "turn": "crew",
    "monolith": 1,
    "hal": {"shown": ["life", "scan", "door-3"], "hidden": 3},
    "crew": [{"at": "pod", "hand": ["repair-life", "logic-4"]}, {"character": "hunter", "at": "core", "hand": 4}],
    "malfunctions": {"life": 2},
}


@pytest.fixture
def saved():
    odyssey("simulate", "2001", "--players", 3, "--games", 1, *QUICK, "--records", "saved")
    (path,) = Path("saved").iterdir()
    return path


def written(position):
    Path("position.json").write_text(json.dumps(position), "utf-16")
    return "position.json"


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_reference_marks_house_rules(game):
    out = odyssey("rules", game).out
    assert "\n1.1 " in out and "(house rule)" in out
    assert "{{" not in out


def test_rules_are_found_by_words_or_by_number():
    found = [rule["number"] for rule in odyssey("rules", "2001", "LIP", "read", "--json").json()]
    assert {"4.2", "5.6"} <= set(found)
    assert "1.1" not in found
    assert [rule["number"] for rule in odyssey("rules", "2001", "5.6", "--json").json()] == ["5.6"]
    assert "No rule matches" in odyssey("rules", "2001", "[/zebra]").out


def test_a_replay_can_keep_to_what_one_seat_saw(saved):
    record = json.loads(saved.read_text())
    state = load("2001", players=3).new_state(int(record["start"]["streams"]["seed"]))
    for step in record["steps"]:
        state.apply(step["seat"], state.game.parse_action(step["action"]))
    assert odyssey("replay", saved, "--seat", "Bowman", "--json").json()["events"] == state.events(1)
    assert odyssey("replay", saved, "--json").json()["events"] != state.events(1)


def test_a_record_of_other_rules_is_shown_though_its_edition_no_longer_loads(saved):
    record = json.loads(saved.read_text())
    record["edition"]["a-key-since-dropped"] = 1
    saved.write_text(json.dumps(record | {"rules_version": 0}))
    ran = odyssey("replay", saved, "--seat", "Bowman")
    assert (ran.status, record["result"]["text"] in ran.out, "as it was stored" in ran.out) == (0, True, True)


def test_a_damaged_record_is_refused_at_its_step(saved):
    record = json.loads(saved.read_text())
    record["steps"][1]["action"] = "draw"
    saved.write_text(json.dumps(record))
    ran = odyssey("replay", saved)
    assert (ran.status, ran.out, "steps[1]" in ran.err) == (2, "", True)


@pytest.mark.parametrize(
    ("position", "more", "cause"),
    [
        (REAL_TABLE, ["--seat", 0], "waiting for Bowman"),
        (REAL_TABLE, ["--seat", 3], "no seat '3'"),
        (REAL_TABLE, ["--step", 3], "needs a saved game"),
        (REAL_TABLE | {"monolith": 7}, [], "monolith"),
        ({}, [], "--game"),
        ([], [], "neither a position nor a saved game"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(position, more, cause):
    ran = odyssey("hint", written(position), *more)
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_hint_for_a_real_table_is_legal_and_ignores_the_hands_it_should_not_know():
    def hints(position):
        return odyssey("hint", written(position), "--seat", 1, "--simulations", 10, "--json").json()["hints"]

    found, state = hints(REAL_TABLE), load("2001", players=3).from_position(REAL_TABLE)
    assert found
    assert {hint["name"] for hint in found} <= {state.game.action_name(action) for action in state.legal_actions(1)}
    assert hints(REAL_TABLE | {"hal": REAL_TABLE["hal"] | {"hidden": ["scan", "memory", "comms"]}}) == found


def test_a_hint_from_a_saved_game_is_for_the_step_asked(saved):
    assert "over" in odyssey("hint", saved).err
    found = odyssey("hint", saved, "--step", 1, "--simulations", 5, "--json").json()
    assert found["seat"] == 0
    assert all(hint["name"].startswith("show ") for hint in found["hints"])


def test_a_review_charts_every_seat(saved):
    record = json.loads(saved.read_text())
    recorder = Recorder(load("2001", players=3).new_state(1))
    for _ in range(2):
        recorder.apply(0, recorder.state.legal_actions(0)[0])
    write_record(recorder.record([seat["kind"] for seat in record["seats"]]), saved)
    out = odyssey("replay", saved, "--review", "--simulations", 3).out
    chart = out.partition("Winning chances")[2]
    assert all(name in chart for name in recorder.state.game.seat_names)
