"""What a release wrote opens in every later version, whatever its rules and house values have become."""

import json
import tomllib

import pytest

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.events import ALL_SEEING
from odyssey.core.registry import game_ids
from odyssey.records import replay
from odyssey.records.reading import read_record
from odyssey.teach import replays
from tests.records.keep_records import EDITIONS, FOLDER


def kept(folder, pattern):
    paths = sorted(folder.glob(f"*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.stem}")


def holds(understood, written):
    """Whether every value that was written is there. A later version may add keys."""
    if isinstance(written, dict):
        return all(holds(understood[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(understood) == len(written) and all(map(holds, understood, written))
    return understood == written


def test_each_game_has_kept_records_and_a_kept_edition():
    names = {path.stem for path in FOLDER.glob("*/*.json")}
    assert names >= {f"{game_id}-{kind}" for game_id in game_ids() for kind in ("finished", "unfinished")}
    assert {path.stem for path in EDITIONS.glob("*/*.toml")} >= set(game_ids())


@kept(FOLDER, "*.json")
def test_a_kept_record_checks_and_shows_every_event(path):
    written, record = json.loads(path.read_text(encoding="utf-8")), read_record(path)
    assert replay.check(record) == replay.has_todays_rules(record)
    shown = replays.replay(record, ALL_SEEING)
    events = [event for part in [written["start"], *written["steps"]] for event in part["events"]]
    assert [event["text"] for event in shown["events"]] == [
        (event.get("public", {}) | event.get("secret", {}))["text"] for event in events
    ]
    assert shown["result"] == written["result"]
    assert shown["board"] or not replay.has_todays_rules(record)


@kept(FOLDER, "*-unfinished.json")
def test_a_kept_unfinished_game_plays_on_to_its_end(path):
    recorder = replay.resume(record := read_record(path))
    state = recorder.state
    saved_again = recorder.record(["human"] * state.players)
    assert (saved_again["rules_version"], replay.check(saved_again)) == (record["rules_version"], replay.check(record))
    play_out(state, seat_bots(state.game, ["random"] * state.game.players, 1))
    assert state.result() is not None


@kept(EDITIONS, "*.toml")
def test_a_kept_edition_means_what_it_meant_and_deals(path):
    game = odyssey.load(path.stem, edition=path)
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    assert not list(game.edition_schema.upgrade(written))
    assert game.edition.name.startswith(written.pop("name"))
    assert holds(game.setup()["edition"], written)
    assert game.new_state(1).to_act()
