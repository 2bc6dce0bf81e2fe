"""The memory aid keeps what a seat has seen apart from what it has been told."""

import pytest

from odyssey.bots.playing import play_out, seat_bots
from tests.games.hal.scenes import logic, member, pinned_game, scene


def entry(state, seat, number):
    found = state.game.aids.aids(state.game, state.observe(seat))["logic"][number - 1]
    assert found["card"] == f"logic-{number}"
    return found


def places(state, seat, number):
    return {(place["place"], place["seat"]): place["chance"] for place in entry(state, seat, number)["places"]}


def test_cards_in_hand_or_in_the_trash_are_certain():
    play = scene("crew", member("core", *logic(1, 2, 3, 7))).do("disconnect 1")
    assert places(play.state, 1, 7) == {("hand", 1): 1.0}
    assert places(play.state, 2, 2) == {("trash", None): 1.0}


def test_an_unseen_card_is_in_each_place_by_its_size():
    play = scene("crew", member("core", *logic(1, 2)), member("core", *logic(3, 4, 5, 6)))
    assert places(play.state, 1, 9) == pytest.approx({("deck", None): 32 / 36, ("hand", 2): 4 / 36}, abs=0.006)


def test_a_gift_is_known_to_the_two_and_followed_through_a_hidden_discard():
    play = scene("crew", member("core", *logic(7)), member("core", *logic(1, 2, 3, 4, 5, 6))).do("give 2 logic-7")
    assert places(play.state, 1, 7) == {("hand", 2): 1.0}
    assert ("deck", None) in places(play.state, 0, 7)
    play.do("discard logic-1")
    assert places(play.state, 1, 7) == pytest.approx({("hand", 2): 6 / 7, ("discard", None): 1 / 7}, abs=0.006)


def test_a_missed_target_rules_a_hand_out():
    play = scene("hal", member("core", *logic(1)), member("core", "open"))
    play.do("play hidden target", "pick 1", "name logic-7")
    assert set(places(play.state, 2, 7)) == {("deck", None)}


def test_claims_are_listed_and_move_no_chance():
    play = scene("hal", member("core", *logic(1)), member("core", "open"), member("core", "cancel"))
    before = places(play.state, 0, 7)
    for seat, line in ((1, "have logic-7"), (2, "need logic-7"), (3, "lack logic-7"), (3, "will give 1 logic-8")):
        play.state.say(seat, line)
    said = entry(play.state, 0, 7)
    assert (said["claimed_by"], said["needed_by"], said["denied_by"]) == ([1], [2], [3])
    assert entry(play.state, 0, 8)["claimed_by"] == [3]
    assert places(play.state, 0, 7) == before
    play.do("play hidden target", "pick 1", "name logic-7")
    assert entry(play.state, 0, 7)["claimed_by"] == []


def test_at_the_end_every_card_has_one_place():
    game = pinned_game(3)
    state = game.new_state(2)
    play_out(state, seat_bots(game, ["steady"] * 3, 2))
    assert all(list(places(state, 0, number).values()) == [1.0] for number in range(1, 13))
