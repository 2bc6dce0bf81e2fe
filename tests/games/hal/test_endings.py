"""Rule 8, and a stored game for each way of ending."""

from itertools import combinations
from pathlib import Path

import pytest

from odyssey.bots.playing import play_out, seat_bots
from odyssey.records.reading import read_record
from odyssey.records.replay import check, game_of
from tests.games.hal.scenes import HAL, Scene, logic, member, scene


def outcome(play):
    result = play.state.result()
    return result and (result.reason, result.winners, result.scores)


def run(lowest):
    return logic(lowest, lowest + 1, lowest + 2)


def test_rule_8_1_hal_wins_the_moment_life_support_is_terminated():
    play = scene("hal", malfunctions={"life": 6}).do("play shown life")
    assert (outcome(play), play.to_act) == (("life-support", [HAL], [1, 0, 0]), [])
    assert play.refusal("end", seat=1).rule == "8.1" and play.state.events(2)[-1]["reason"] == "life-support"


def test_rule_8_1_hal_wins_with_the_other_three_terminated_together():
    full_hand = member("core", *logic(1, 2, 3, 4, 5, 6))
    play = scene("hal", full_hand, malfunctions={"gravity": 5, "comms": 4, "memory": 3}).do("play hidden memory")
    assert (outcome(play), play.to_act) == (("systems", [HAL], [1, 0, 0]), [])
    assert play.game.from_position(play.position).position() == play.position
    assert outcome(scene("hal", malfunctions={"gravity": 3, "comms": 4, "memory": 3}).do("play hidden memory")) is None


def second_or_third(trashed, lowest):
    hand = {"hidden": ["memory", "comms"][: 3 - len(trashed) // 3]}
    return scene("crew", member("core", *run(lowest)), hal=hand, crew_cards={"trash": trashed})


def test_rule_8_2_the_crew_win_together_at_the_third_disconnect():
    assert outcome(second_or_third(run(1), 4).do("disconnect 4")) is None
    play = second_or_third(run(1) + run(4), 10).do("disconnect 10")
    assert (outcome(play), play.to_act) == (("disconnected", [1, 2], [0, 1, 1]), [])
    assert play.game.from_position(play.position).position() == play.position


def test_rule_8_3_only_one_pair_of_runs_makes_the_third_impossible():
    pairs = [(one, other) for one, other in combinations(range(1, 11), 2) if other >= one + 3]
    lost = [(one, other) for one, other in pairs if outcome(second_or_third(run(one), other).do(f"disconnect {other}"))]
    assert lost == [(3, 8)]


@pytest.mark.parametrize(("first", "second"), [(3, 8), (8, 3)])
def test_rule_8_4_the_dead_end_loses_at_once_after_a_warning(first, second):
    play = second_or_third(run(first), second)
    assert "HAL would win" in play.offered(f"disconnect {second}")["warning"]
    assert outcome(play.do(f"disconnect {second}")) == ("no-sequence", [HAL], [1, 0, 0])
    assert "warning" not in second_or_third(run(3), 9).offered("disconnect 9")


def test_rule_8_5_the_game_has_no_turn_limit_and_a_simulation_stops_unfinished():
    start = scene("crew")
    state = start.game.restore(start.state.snapshot() | {"turns": 999})
    play_out(state, seat_bots(start.game, ["random"] * 3, seed=1))
    assert (state.turns, state.result()) == (1000, None)
    assert Scene(state).do("play hidden memory").to_act == [2]


def test_the_end_reveals_everything_to_everyone():
    play = scene("hal", member("core", "logic-7"), malfunctions={"life": 6}).do("play shown life")
    view = play.state.view(None)
    assert (view["crew"][0]["hand"], view["hal"]["hidden"]) == (["logic-7"], ["memory", "comms", "target"])
    assert (view["hal"]["deck"], view["crew_cards"]["deck"]) == (play.hal["deck"], play.piles["deck"])


@pytest.mark.parametrize("reason", ["life-support", "systems", "disconnected", "no-sequence"])
def test_a_stored_game_plays_through_to_its_ending(reason):
    record = read_record(Path(__file__).with_name("endings") / f"{reason}.json")
    assert check(record), "the rules version has changed: store these games again"
    game = game_of(record)
    play = Scene(game.new_state(int(record["start"]["streams"]["seed"])))
    assert play.position == record["start"]["position"]
    for step in record["steps"]:
        if step.get("action"):
            play.do(step["action"], seat=step["seat"])
    assert play.state.result().reason == reason
