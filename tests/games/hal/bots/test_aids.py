"""The memory aid weighs what a seat has been told, and is sure only of what it has seen."""

import pytest

from odyssey.bots.conversation import converse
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


def test_claims_are_listed():
    play = scene("hal", member("core", *logic(1)), member("core", "open"), member("core", "cancel"))
    for seat, line in ((1, "have logic-7"), (2, "need logic-7"), (3, "lack logic-7"), (3, "will give 1 logic-8")):
        play.state.say(seat, line)
    said = entry(play.state, 0, 7)
    assert (said["claimed_by"], said["needed_by"], said["denied_by"]) == ([1], [2], [3])
    assert entry(play.state, 0, 8)["claimed_by"] == [3]
    play.do("play hidden target", "pick 1", "name logic-7")
    assert entry(play.state, 0, 7)["claimed_by"] == []


@pytest.mark.parametrize("line", ["I have the 7", "Anyone want the 7?", "Hunter, I'll bring you the 7"])
def test_a_claim_makes_a_place_likely_and_never_certain(line):
    play = scene("hal", member("core", *logic(1)), member("core", "open", "cancel"), member("core", "cancel"))
    before = places(play.state, 1, 7)
    play.state.say(2, line)
    after = entry(play.state, 1, 7)["places"]
    assert after[0]["seat"] == 2 and before["hand", 2] < 0.1 and 0.75 < after[0]["chance"] < 1
    assert {(place["place"], place["seat"]): place["without_talk"] for place in after} == before


def test_a_claim_passes_with_a_gift_and_a_rival_claim_stands_beside_it():
    play = scene("crew", member("core", *logic(1, 7)), member("core"), member("core"))
    play.state.say(1, "I have 1 and 7")
    play.state.say(3, "I have the 1")
    assert entry(play.state, 0, 1)["claimed_by"] == [1, 3]
    play.do("give 2 logic-7")
    assert entry(play.state, 0, 7)["claimed_by"] == [1]
    play.state.say(2, "I have the 7 now")
    assert entry(play.state, 0, 7)["claimed_by"] == [2]


def test_a_liars_word_counts_for_less_and_none_outweighs_what_was_seen():
    chances = []
    for card in ("logic-3", "logic-4"):
        play = scene("hal", member("core", *logic(1)), member("core", *logic(3), "open", "cancel"))
        play.state.say(2, f"have {card}")
        play.do("play hidden target", "pick 2", f"name {card}")
        play.state.say(2, "I have the 1 and the 7")
        assert places(play.state, 1, 1) == {("hand", 1): 1.0}
        chances.append(places(play.state, 1, 7)["hand", 2])
    assert chances[1] < chances[0] / 2


def test_honest_talk_brings_the_chances_nearer_the_truth():
    game, given = pinned_game(4), {"chance": 0.0, "without_talk": 0.0}
    for seed in range(3):
        state, bots = game.new_state(seed), dict(enumerate(seat_bots(game, ["steady"] * 4, seed)))
        while state.turns < 20:
            converse(state, bots, bots)
            state.apply(state.actor(), bots[state.actor()].choose(state.observe(state.actor())))
        for found in game.aids.aids(game, state.observe(1))["logic"]:
            for place in found["places"]:
                if (
                    place["seat"] in (2, 3)
                    and found["card"] in state.view(place["seat"])["crew"][place["seat"] - 1]["hand"]
                ):
                    given = {key: total + place[key] for key, total in given.items()}
    assert given["chance"] > 2 * given["without_talk"] > 0


def test_at_the_end_every_card_has_one_place():
    game = pinned_game(3)
    state = game.new_state(2)
    play_out(state, seat_bots(game, ["steady"] * 3, 2))
    assert all(list(places(state, 0, number).values()) == [1.0] for number in range(1, 13))
