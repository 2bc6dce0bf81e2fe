"""Rules 1 and 2."""

import random

import pytest

import odyssey
from tests.games.hal.scenes import HAL, Scene, dealt, edition_with, logic, member, pinned_game, scene

LOOP = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms"]


def turn_order(play, turns):
    rng = random.Random(1)
    while play.state.turns < turns:
        play.do(rng.choice(sorted(play.legal())))
    return [event["seat"] for event in play.state.events(None) if event["type"] == "turn"][:turns]


def test_rule_1_1_seat_0_is_hal_and_the_rest_are_crew():
    play = scene("crew", member(), member(), member())
    assert play.game.seat_names == ["HAL", "Bowman", "Poole", "Hunter"]
    assert [crew["seat"] for crew in play.state.view(None)["crew"]] == [1, 2, 3]
    assert play.refusal("play shown life").rule == "1.1"


@pytest.mark.parametrize("characters", [["bowman", "kaminsky", "whitehead"], " Bowman, KAMINSKY,whitehead"])
def test_rule_1_2_the_others_choose_freely(characters):
    crew = odyssey.load("2001", players=4, characters=characters).new_state(1).position()["crew"]
    assert [one["character"] for one in crew] == ["bowman", "kaminsky", "whitehead"]


@pytest.mark.parametrize(
    ("characters", "cause"),
    [
        (["poole", "hunter", "kaminsky"], "Bowman always plays"),
        (["poole", "bowman", "hunter"], "comes first"),
        (["bowman", "poole", "poole"], "twice"),
        (["bowman", "poole", "huntr"], "did you mean 'hunter'"),
        (["bowman", "poole"], "3 crew, not 2"),
        (7, "list"),
    ],
)
def test_rule_1_2_bowman_always_plays_and_nobody_plays_twice(characters, cause):
    with pytest.raises(odyssey.InvalidInput, match=f"characters.*{cause}"):
        odyssey.load("2001", players=4, characters=characters)


def test_rule_1_3_the_crew_start_in_the_pod_bay_with_two_cards_and_a_random_monolith():
    positions = [pinned_game(5).new_state(seed).position() for seed in range(40)]
    assert {(one["at"], len(one["hand"])) for position in positions for one in position["crew"]} == {("pod-bay", 2)}
    assert {position["monolith"] for position in positions} == {1, 2, 3, 4}


def test_rule_1_4_the_ship_starts_sound():
    position = pinned_game().new_state(0).position()
    assert position["malfunctions"] == {"life": 0, "gravity": 0, "memory": 0, "comms": 0}
    assert (position["doors"], position["hal"]["size"]) == ({}, 6)


def test_rule_1_5_hal_chooses_three_of_six_to_show():
    play = Scene(pinned_game().new_state(4))
    hand = play.hal["hidden"]
    assert (len(hand), play.hal["shown"], play.legal("show")) == (6, [], set(hand))
    assert play.refusal("pass").rule == "1.5"
    play.do(*(f"show {card}" for card in hand[3:]))
    assert (play.hal["shown"], sorted(play.hal["hidden"])) == (hand[3:], sorted(hand[:3]))
    assert play.legal("show") == set() and play.state.turns == 0


@pytest.mark.parametrize(("players", "opening"), [(3, 4), (4, 3), (5, 2)])
def test_rule_1_6_hal_opens_and_then_plays_after_each_crew_turn(players, opening):
    play = dealt(players)
    crew = [(play.position["monolith"] - 1 + step) % (players - 1) + 1 for step in range(players)]
    expected = [HAL] * opening + [seat for one in crew for seat in (one, HAL)]
    assert turn_order(play, len(expected)) == expected


def test_rule_1_6_nobody_acts_out_of_turn():
    play = scene("crew")
    assert play.refusal("end", seat=2).rule == play.refusal("play shown life", seat=HAL).rule == "1.6"


def test_rule_1_7_three_to_five_play_and_two_are_told_how():
    with pytest.raises(odyssey.InvalidInput, match=r"3, 4 or 5 players.*bots.*several crew seats"):
        odyssey.load("2001", players=2)
    for players in (-1, 0, 1, 6):
        with pytest.raises(odyssey.InvalidInput, match=f"not {players}"):
            odyssey.load("2001", players=players)


def test_rule_1_7_an_edition_may_allow_a_lone_crew_member():
    game = odyssey.load("2001", players=2, edition=edition_with({"hal.opening-turns.1": 5}))
    assert turn_order(Scene(game.new_state(0)), 9) == [HAL] * 5 + [1, HAL, 1, HAL]


def test_rule_2_1_eight_spaces_and_seven_doors_with_the_pod_off_the_pod_bay():
    parts = pinned_game().components()
    assert (set(parts["spaces"]), set(parts["doors"])) == ({*LOOP, "pod"}, {*"123456", "pod"})
    assert scene("crew", member("pod"), malfunctions={"gravity": 4}).legal("move") == {"pod-bay"}


@pytest.mark.parametrize("place", range(7))
def test_rule_2_2_the_loop_and_its_doors(place):
    here, onward, back = LOOP[place], LOOP[(place + 1) % 7], LOOP[place - 1]
    slow = {"malfunctions": {"gravity": 4}}
    assert scene("crew", member(here), **slow).legal("move") - {"pod"} == {onward, back}
    for door in range(1, 7):
        moves = scene("crew", member(here), doors={str(door): "closed"}, **slow).legal("move")
        assert (onward in moves) == (door != place + 1)


def test_rule_2_2_an_edition_can_lay_the_ship_out_otherwise():
    loop = ["core", "pod-bay", "gravity", "phone-a", "memory", "phone-b", "comms"]
    doors = {str(door): loop[door - 1 : door + 1] for door in range(1, 7)}
    game = odyssey.load("2001", players=3, edition=edition_with({"ship.loop": loop, "ship.doors": doors}))
    assert scene("crew", game=game, doors={"2": "closed"}).legal("move") == {"core", "comms", "pod"}


def test_rule_2_3_the_pod_holds_one_who_can_only_move_and_repair():
    hand = ["repair-life", "open", "cancel", "recover"]
    play = scene("crew", member("pod", *hand), member("pod-bay", "open"), malfunctions={"life": 1})
    assert play.legal() == {"move pod-bay", "move gravity", "move comms", "repair", "end"}
    assert {play.refusal(name).rule for name in ("cancel life", "recover", "give 2 open")} == {"2.3"}
    assert scene("crew", member(), member("pod")).refusal("move pod").rule == "2.3"


def test_rule_2_3_a_closed_pod_door_opens_only_from_the_pod_bay():
    crew = member("pod", "open"), member("pod-bay", "open")
    trapped = scene("crew", *crew, doors={"pod": "closed"})
    assert (trapped.legal(), trapped.refusal("open pod").rule) == ({"end"}, "2.3")
    assert scene("crew", *crew, doors={"pod": "closed"}, monolith=2).do("open pod").position["doors"]["pod"] == "opened"


@pytest.mark.parametrize(("system", "threshold"), [("gravity", 4), ("memory", 4), ("comms", 4), ("life", 7)])
def test_rule_2_4_a_system_is_terminated_at_its_threshold(system, threshold):
    hand = {"shown": ["scan"] * 3, "hidden": [system, "target", "target"]}
    for before in (threshold - 2, threshold - 1):
        play = scene("hal", hal=hand, malfunctions={system: before}).do(f"play hidden {system}")
        assert play.state.view(None)["systems"][system]["terminated"] == (before + 1 == threshold)


def test_rule_2_4_hal_may_pile_on_and_a_system_works_again_only_below_the_threshold():
    play = scene("hal", member("comms", "repair-wild", "repair-comms"), malfunctions={"comms": 4})
    play.do("play hidden comms", "repair", "spend repair-wild")
    assert play.state.view(None)["systems"]["comms"] == {"malfunctions": 4, "threshold": 4, "terminated": True}
    assert not play.do("spend repair-comms").state.view(None)["systems"]["comms"]["terminated"]
    assert play.last("restore")["system"] == "comms"


def test_rule_2_5_without_gravity_the_crew_move_one():
    play = scene("crew", member("core"), malfunctions={"gravity": 4})
    assert (play.legal("move"), play.refusal("move gravity").rule) == ({"phone-a", "memory"}, "2.5")


def test_rule_2_5_without_memory_the_hand_limit_is_four_at_once():
    play = scene("hal", member("gravity", *logic(1, 2, 3, 4, 5, 6)), malfunctions={"memory": 3})
    play.do("play hidden memory", "discard logic-1")
    assert play.refusal("end").rule == "2.5"
    play.do("discard logic-2")
    assert play.hand(1) == logic(3, 4, 5, 6)
    assert len(play.do("draw").legal("discard")) == 5


def test_rule_2_5_without_comms_picturephones_draw_one():
    for space in ("phone-a", "phone-b", "gravity"):
        assert len(scene("crew", member(space), malfunctions={"comms": 4}).do("draw").hand(1)) == 1
