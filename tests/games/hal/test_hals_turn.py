"""Rule 5."""

import odyssey
from tests.games.hal.scenes import HAL, LIP_READ_HAND, edition_with, logic, member, scene


def test_rule_5_1_hal_plays_one_card_shown_or_hidden_and_refills():
    play = scene("hal")
    assert play.legal("play shown") == {"life", "gravity", "scan"}
    assert play.legal("play hidden") == {"memory", "comms", "target"}
    assert play.refusal("play hidden life").rule == play.refusal("play shown memory").rule == "5.1"
    play.do("play hidden comms")
    assert (len(play.hal["shown"]), len(play.hal["hidden"]), play.to_act) == (3, 3, [1])


def test_rule_5_2_a_malfunction_stays_on_its_system():
    play = scene("hal", malfunctions={"memory": 1}).do("play hidden memory")
    assert play.position["malfunctions"] == {"life": 0, "gravity": 0, "memory": 2, "comms": 0}
    assert play.hal["discard"] == play.hal["trash"] == []


def test_rule_5_3_a_door_card_closes_its_door_and_is_trashed():
    play = scene("hal", hal={"hidden": ["door-pod", "life", "life"]}).do("play hidden door-pod")
    assert (play.position["doors"], play.hal["trash"], play.hal["discard"]) == ({"pod": "closed"}, ["door-pod"], [])
    assert "pod" not in play.legal("move")


def test_rule_5_4_the_scanned_crew_member_chooses_a_card_to_reveal_and_discard():
    play = scene("hal", member(), member("core", "open", "logic-4")).do("play shown scan")
    assert play.legal() == {"pick 1", "pick 2"}
    assert (play.do("pick 2").to_act, play.legal()) == ([2], {"discard open", "discard logic-4"})
    assert play.refusal("discard cancel").rule == "5.4"
    play.do("discard open")
    assert (play.hand(2), play.piles["discard"], play.hal["discard"]) == (["logic-4"], ["open"], ["scan"])
    assert play.last("scan")["card"] == "open" and play.to_act == [HAL]


def test_rule_5_4_a_scan_is_answered_even_with_one_card_and_is_forced_only_if_all_can_see_it():
    for hand, forced in ((["open"], True), (["open", "open"], False)):
        play = scene("hal", member("core", *hand)).do("play shown scan", "pick 1")
        assert (play.legal(), play.state.decision(1)["forced"]) == ({"discard open"}, forced)


def test_rule_5_5_target_takes_one_copy_of_the_named_card():
    play = scene("hal", member("core", "open", "open", "logic-4")).do("play hidden target", "pick 1")
    assert len(play.legal("name")) == 20
    play.do("name open")
    assert (play.hand(1), play.piles["discard"], play.hal["discard"]) == (["logic-4", "open"], ["open"], ["target"])
    assert (play.last("target")["hit"], play.position["turn"]) == (True, "crew")


def test_rule_5_5_a_logic_card_must_be_named_by_its_number():
    play = scene("hal", member("core", "logic-4")).do("play hidden target", "pick 1")
    assert (play.copy().do("name logic-5").hand(1), play.do("name logic-4").hand(1)) == (["logic-4"], [])


def test_rule_5_6_lip_read_cannot_be_played():
    play = scene("hal", hal=LIP_READ_HAND | {"hidden": ["lip-read", "life", "life"]})
    assert play.refusal("play shown lip-read").rule == play.refusal("play hidden lip-read").rule == "5.6"
    assert play.legal() == {"play shown gravity", "play shown scan", "play hidden life"}


def test_rule_5_7_hal_must_play_if_it_can():
    assert scene("hal").refusal("pass").rule == "5.7"


def test_rule_5_7_hal_passes_with_only_lip_reads():
    game = odyssey.load("2001", players=3, edition=edition_with({"hal.cards.lip-read": 6}))
    hand = {"shown": ["lip-read"] * 3, "hidden": ["lip-read"] * 3}
    play = scene("hal", game=game, hal=hand)
    assert play.legal() == {"pass"} and not play.state.decision(HAL)["forced"]
    assert (play.do("pass").to_act, play.hal["hidden"]) == ([1], hand["hidden"])


def test_rule_5_7_scan_and_target_do_nothing_to_an_empty_hand_and_a_miss_is_public():
    scanned = scene("hal", hal={"hidden": ["scan"] * 3}).do("play hidden scan", "pick 2")
    assert (scanned.position["turn"], scanned.to_act, scanned.piles["discard"]) == ("crew", [1], [])
    targeted = scene("hal").do("play hidden target", "pick 2", "name logic-4")
    assert [targeted.last("target")[field] for field in ("target", "card", "hit")] == [2, "logic-4", False]


def test_rule_5_7_hal_may_discard_lip_read_after_a_disconnect():
    play = scene("crew", member("core", *logic(1, 2, 3)), hal=LIP_READ_HAND).do("disconnect 1")
    assert play.do("discard shown lip-read").hal["discard"] == ["lip-read"]
