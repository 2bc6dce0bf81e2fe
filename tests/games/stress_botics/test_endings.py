"""A stored game for the one way of ending, which shows any change in how the rules play.

After a change of rules, store it again with `odyssey simulate stress-botics --games 1 --edition pinned.toml --records`.
"""

from pathlib import Path

from odyssey.records.reading import read_record
from odyssey.records.replay import check, game_of


def test_a_stored_game_plays_through_to_its_ending():
    record = read_record(Path(__file__).with_name("endings") / "points.json")
    assert check(record), "the rules version has changed: store this game again"
    game = game_of(record)
    dealt = game.new_state(int(record["start"]["streams"]["seed"]))
    assert dealt.position() == game.restore(record["start"]).position()
    assert record["result"]["reason"] == "points"
