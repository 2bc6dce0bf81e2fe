"""Rules 3 and 4."""

import json
from collections import Counter

import pytest

import odyssey
from tests.games.hal.scenes import HAL, LIP_READ_HAND, edition_with, logic, member, pinned_game, scene


def everything_else(start, side):
    """The scene's cards on one side that were not placed."""
    return start.position[side]["deck"]


def test_rule_3_1_hal_draws_in_secret_and_then_shows_any_hidden_card():
    play = scene("hal", hal={"deck": ["door-2"]}).do("play shown life")
    assert play.legal() == {"show memory", "show comms", "show target", "show door-2"}
    assert "door-2" not in json.dumps(play.seen_by(1)) and play.last("draw", HAL)["cards"] == ["door-2"]
    play.do("show comms")
    assert (sorted(play.hal["shown"]), len(play.hal["hidden"]), play.to_act) == (["comms", "gravity", "scan"], 3, [1])


def test_rule_3_1_nothing_is_shown_after_a_hidden_card_is_played():
    play = scene("hal", hal={"deck": ["door-2"]}).do("play hidden memory")
    assert (sorted(play.hal["hidden"]), play.to_act) == (["comms", "door-2", "target"], [1])


def test_rule_3_1_the_show_is_asked_even_when_the_hidden_cards_are_all_alike():
    play = scene("hal", hal={"hidden": ["scan"] * 3, "deck": ["scan"]}).do("play shown life")
    assert play.legal() == {"show scan"} and not play.state.decision(HAL)["forced"]


def test_rule_3_2_a_hand_is_seen_by_its_owner_alone():
    play = scene("crew", member("pod-bay", "logic-7"), member(), crew_cards={"deck": ["logic-9"]}).do("draw")
    assert play.state.view(1)["crew"][0]["hand"] == logic(7, 9)
    for viewer in (HAL, 2, None):
        assert "logic-" not in json.dumps(play.seen_by(viewer)).lower().replace(" ", "-")


def test_rule_3_3_a_played_card_is_revealed_and_the_trash_is_public():
    play = scene("hal", member("pod-bay", "open"), hal={"hidden": ["door-1", "life", "life"]})
    play.do("play hidden door-1", "open 1")
    view = play.state.view(None)
    assert play.last("play")["card"] == "door-1"
    assert (view["hal"]["trash"], view["crew_cards"]["trash"]) == (["door-1"], ["open"])
    assert view["hal"]["discard"] is view["crew_cards"]["discard"] is None


def test_rule_3_4_a_discard_without_effect_is_not_revealed():
    play = scene("crew", member("gravity", *logic(1, 2, 3, 4, 5, 6))).do("draw")
    one, other = play.copy().do("discard logic-1"), play.do("discard logic-2")
    assert [one.seen_by(viewer) == other.seen_by(viewer) for viewer in (HAL, 1, 2, None)] == [True, False, True, True]


def test_rule_3_4_hals_discard_is_seen_only_if_it_was_shown():
    play = scene("crew", member("core", *logic(1, 2, 3))).do("disconnect 1")
    assert play.copy().do("discard shown life").last("discard", 1)["card"] == "life"
    assert play.copy().do("discard hidden memory").seen_by(1) == play.do("discard hidden comms").seen_by(1)


def test_rule_3_5_the_crews_discards_become_the_deck_in_the_middle_of_a_draw():
    start = {"doors": {"1": "opened"}}
    last, *discards = everything_else(scene("crew", **start), "crew_cards")
    play = scene("crew", member("phone-a"), crew_cards={"deck": [last], "discard": discards}, **start).do("draw")
    assert [event["type"] for event in play.state.events(1)][:3] == ["draw", "reshuffle", "draw"]
    assert last in play.hand(1) and (play.piles["discard"], play.piles["trash"]) == ([], ["open"])
    assert Counter(play.piles["deck"] + play.hand(1)) == Counter([last, *discards])
    assert play.piles["deck"] not in (discards[1:], discards[-2::-1])


def test_rule_3_5_an_empty_deck_is_not_reshuffled_until_a_card_is_needed():
    last, *discards = everything_else(scene("hal"), "hal")
    play = scene("hal", hal={"deck": [last], "discard": discards}).do("play hidden memory")
    assert (play.hal["deck"], play.hal["discard"]) == ([], discards)
    play.do("end", "play hidden target", "pick 1", "name open")
    assert (len(play.hal["deck"]), play.hal["discard"]) == (len(discards), [])


def test_rule_3_6_the_crew_draw_what_there_is():
    few = {f"crew.cards.{card}": 0 for card in edition_with({})["crew"]["cards"]}
    game = odyssey.load("2001", players=4, edition=edition_with(few))
    crew = member("phone-a"), member("phone-a", *logic(2, 3, 4, 5, 6)), member("core", *logic(7, 8, 9, 10, 11, 12))
    play = scene("crew", *crew, game=game).do("draw")
    assert play.hand(1) == ["logic-1"]
    assert len(play.do("play hidden memory", "draw").hand(2)) == 5


def test_rule_3_6_hal_draws_what_there_is():
    few = {f"hal.cards.{card}": 0 for card in ("gravity", "memory", "comms", "scan", "target", "lip-read")}
    game = odyssey.load("2001", players=3, edition=edition_with(few | {"hal.cards.life": 7}))
    hand = {"shown": ["door-1", "door-2", "life"], "hidden": []}
    doors = dict.fromkeys(["3", "4", "5", "6", "pod"], "closed")
    play = scene("hal", game=game, hal=hand, doors=doors, malfunctions={"life": 6}).do("play shown door-1")
    assert (play.hal["shown"], play.hal["hidden"], play.to_act) == (["door-2", "life"], [], [1])
    assert game.from_position(play.position).position() == play.position


def decks():
    position = pinned_game().new_state(0).position()
    hands = [card for one in position["crew"] for card in one["hand"]]
    return Counter(position["hal"]["deck"] + position["hal"]["hidden"]), Counter(position["crew_cards"]["deck"] + hands)


def test_rule_3_7_twelve_logic_cards_six_opens_and_a_card_for_each_door():
    hals, crews = decks()
    assert [crews[card] for card in [*logic(*range(1, 13)), "open"]] == [1] * 12 + [6]
    assert [hals[f"door-{door}"] for door in [*"123456", "pod"]] == [1] * 7


def test_rule_3_8_the_rest_of_both_decks_is_as_the_edition_says():
    hals, crews = decks()
    assert [hals[card] for card in ("life", "gravity", "memory", "comms")] == [8, 6, 6, 6]
    assert ([hals[card] for card in ("scan", "target", "lip-read")], hals.total()) == ([9, 3, 2], 47)
    assert [crews[f"repair-{kind}"] for kind in ("life", "wild", "gravity", "memory", "comms")] == [4, 4, 2, 2, 2]
    assert (crews["recover"], crews["cancel"], crews.total()) == (4, 2, 38)


def test_rule_3_9_the_sizes_of_hands_and_piles_are_public():
    play = scene("crew", member("core", "open", "open"), hal={"discard": ["life"]}, crew_cards={"discard": logic(1)})
    view = play.state.view(None)
    assert [one["hand_count"] for one in view["crew"]] == [2, 0]
    assert [view["hal"][f"{pile}_count"] for pile in ("hidden", "deck", "discard")] == [3, 40, 1]
    assert [view["crew_cards"][f"{pile}_count"] for pile in ("deck", "discard")] == [35, 1]


def test_rule_3_9_a_gift_over_the_limit_is_discarded_down_by_its_owner():
    play = scene("crew", member("core", "open"), member("core", *logic(1, 2, 3, 4, 5, 6))).do("give 2 open")
    assert (play.to_act, play.legal("discard")) == ([2], {*logic(1, 2, 3, 4, 5, 6), "open"})
    assert play.refusal("end", seat=1).rule == "3.9"
    assert (play.do("discard logic-3").to_act, play.legal()) == ([1], {"draw", "end"})


def test_rule_3_9_the_crew_discard_together_before_hal_refills():
    crew = member("core", *logic(1, 2, 3, 4, 5)), member("core", "open"), member("core", *logic(7, 8, 9, 10, 11, 12))
    play = scene("hal", *crew, malfunctions={"memory": 3}).do("play hidden memory")
    assert (play.to_act, play.legal(seat=2)) == ([1, 3], set())
    assert play.do("discard logic-7", seat=3).to_act == [1, 3]
    assert (play.do("discard logic-1", seat=1).to_act, len(play.hal["hidden"])) == ([3], 2)
    assert (play.do("discard logic-8", seat=3).to_act, len(play.hal["hidden"])) == ([1], 3)


def test_rule_4_1_the_crew_talk_at_any_time_and_hal_hears():
    play = scene("hal")
    play.state.say(2, "Anyone got a plan?")
    assert {(play.last("talk", viewer)["seat"], play.last("talk", viewer)["text"]) for viewer in (HAL, 1, 2, None)} == {
        (2, "Anyone got a plan?")
    }


def test_rule_4_2_a_shown_lip_read_stops_talk_and_give_until_it_is_cancelled():
    play = scene("crew", member("pod-bay", "cancel", "open"), hal=LIP_READ_HAND)
    for seat in (1, 2):
        with pytest.raises(odyssey.IllegalAction) as refused:
            play.state.say(seat, "have open")
        assert refused.value.rule == "4.2"
    assert (play.legal("give"), play.refusal("give 2 open").rule) == (set(), "4.2")
    play.do("cancel lip-read", "show memory").state.say(1, "have open")
    assert play.legal("give") == {"2 open"}


def test_rule_4_2_a_hidden_lip_read_does_nothing():
    play = scene("crew", member("pod-bay", "open"), hal={"hidden": ["lip-read", "life", "life"]})
    play.state.say(1, "hello")
    assert play.legal("give") == {"2 open"} and not play.state.view(1)["silenced"]


def test_rule_4_3_hal_may_always_talk_and_everyone_may_after_the_end():
    play = scene("hal", hal=LIP_READ_HAND | {"hidden": ["life"] * 2 + ["scan"]}, malfunctions={"life": 6})
    play.state.say(HAL, "Goodbye.")
    play.do("play hidden life").state.say(1, "Well played.")
    assert [event["seat"] for event in play.state.events(2) if event["type"] == "talk"] == [HAL, 1]


def test_rule_4_3_a_true_claim_and_a_lie_look_the_same():
    honest, lying = scene("hal", member("core", "logic-7")), scene("hal", member("core", "logic-8"))
    for play in (honest, lying):
        play.state.say(1, "have logic-7")
    assert honest.last("talk", 1) == lying.last("talk", 1) and honest.seen_by(HAL) == lying.seen_by(HAL)
