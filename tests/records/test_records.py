import json
import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import odyssey
from odyssey.core.events import ALL_SEEING, SPECTATOR, Event, tell
from odyssey.records import replay
from odyssey.records.changes import apply_changes, changes_between
from odyssey.records.reading import SIZE_LIMIT, parse_record
from odyssey.records.recording import Recorder, record_text, undo_step
from tests.conformance.harness import every_game

json_values = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from("abc"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=20,
)


def play_on(recorder, rng, decisions=10**6):
    state = recorder.state
    while state.to_act() and decisions:
        seat = state.to_act()[0]
        recorder.apply(seat, rng.choice(state.legal_actions(seat)))
        decisions -= 1
    return recorder


def recorded(game_id, decisions=10**6):
    recorder = Recorder(odyssey.load(game_id).new_state(2**127 + 5))
    recorder.say(0, "Good luck, everyone. 🚀")
    return play_on(recorder, random.Random(1), decisions)


def saved(recorder):
    return parse_record(record_text(recorder.record(["human"] * recorder.state.game.players)))


@cache
def finished_record_text(game_id):
    return record_text(saved(recorded(game_id)))


@settings(derandomize=True, database=None, max_examples=200, deadline=None)
@given(json_values, json_values)
def test_changes_turn_any_position_into_any_other(before, after):
    position = {"all": before}
    apply_changes(position, json.loads(json.dumps(changes_between(position, {"all": after}))))
    assert position == {"all": after}


@every_game
def test_a_record_checks_and_tells_each_viewer_what_they_saw(game_id):
    recorder = recorded(game_id)
    record = saved(recorder)
    assert replay.check(record)
    assert record["result"]["winners"] == recorder.state.result().winners
    assert replay.story(record, 1) == recorder.state.events(1)
    assert replay.story(record, SPECTATOR) == recorder.state.events(None)


@every_game
def test_an_unfinished_record_resumes_as_the_same_game(game_id):
    recorder = recorded(game_id, 30)
    resumed = replay.resume(saved(recorder))
    assert saved(play_on(resumed, random.Random(2))) == saved(play_on(recorder, random.Random(2)))
    assert resumed.state.events(1) == recorder.state.events(1)


@every_game
def test_a_record_from_other_rules_still_replays_from_its_events(game_id):
    recorder = recorded(game_id)
    record = saved(recorder) | {"rules_version": 0}
    record["steps"][3]["action"] = "an action that no longer exists"
    assert replay.check(record) is False
    assert replay.story(record) == tell(recorder.state.history(), ALL_SEEING)
    assert list(replay.positions(record))[-1] == recorder.state.position()


@every_game
def test_a_record_from_other_rules_needs_no_edition_that_todays_would_accept(game_id):
    record = saved(recorded(game_id, 10))
    record["edition"]["a-key-since-dropped"] = 1
    with pytest.raises(odyssey.InvalidInput, match="a-key-since-dropped"):
        replay.check(record)
    record["rules_version"] = 0
    assert replay.check(record) is False
    assert replay.seat_names(record) == [seat["name"] for seat in record["seats"]]


def test_an_undone_action_stays_in_the_story_and_out_of_the_resumed_game():
    game = odyssey.load("2001")
    recorder = Recorder(game.from_position({"turn": "crew", "monolith": 1}))
    before = recorder.state.position()
    recorder.apply(1, game.parse_action("move gravity"))
    recorder.steps.append(undo_step(Event("undo", {"text": "Taken back."}), 0, recorder.state.position(), before))
    recorder.state = game.restore(recorder.start)
    recorder.apply(1, game.parse_action("move comms"))
    record = saved(recorder)
    assert replay.check(record)
    assert replay.standing_steps(record) == [2]
    assert [event["type"] for event in replay.story(record)][-3:] == ["move", "undo", "move"]
    assert [event["type"] for event in replay.resume(record).state.events(1)].count("move") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_reads_the_same(encoding):
    record = saved(recorded("2001", 10))
    assert parse_record(record_text(record).replace("\n", "\r\n").encode(encoding)) == record


@every_game
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record.pop("format"), "not a saved game"),
        (lambda record: record.update(version=99), "newer Odyssey Table"),
        (lambda record: record.update(game="chess"), "no game 'chess'"),
        (lambda record: record.pop("steps"), "steps: this key is missing"),
        (lambda record: record["seats"].pop(), "seats"),
        (lambda record: record["steps"][4].update(seat=7), r"steps\[4\].seat"),
        (lambda record: record["steps"][4].update(action="fly"), r"steps\[4\].*no action 'fly'"),
        (lambda record: record["steps"][4].update(changes=[[["nowhere", 1], 2]]), r"steps\[4\].*do not fit"),
        (lambda record: record["steps"][4].update(changes=[[]]), r"steps\[4\].*do not fit"),
        (lambda record: record["steps"][4].update(changes=[]), r"steps\[4\].*not those that it causes"),
        (lambda record: record["steps"][4]["events"].append({"type": "x"}), r"steps\[4\].*events"),
        (lambda record: record["steps"].pop(), "Steps may be missing"),
        (lambda record: record["result"].update(reason="boredom"), "result"),
        (lambda record: record["start"]["streams"].update(seed="1"), "Bad record"),
        (lambda record: record["edition"].update(name=""), "Bad record: edition.name: should not be empty"),
        (lambda record: record.update(version="1"), "Bad record: version: .*, not '1'"),
    ],
)
def test_a_damaged_record_names_the_damage(game_id, damage, cause):
    record = json.loads(finished_record_text(game_id))
    damage(record)
    with pytest.raises(odyssey.InvalidInput, match=cause):
        replay.check(parse_record(json.dumps(record)))


def test_a_truncated_or_oversized_record_is_refused():
    text = record_text(saved(recorded("2001", 10)))
    with pytest.raises(odyssey.InvalidInput, match="damaged"):
        parse_record(text[: len(text) // 2])
    with pytest.raises(odyssey.InvalidInput, match="the limit is 8 MB"):
        parse_record(text + " " * SIZE_LIMIT)
