"""Rules 6 and 7."""

import pytest

from tests.games.hal.scenes import HAL, LIP_READ_HAND, logic, member, pinned_game, scene, turn_of

SPACE_OF = {"life": "pod", "gravity": "gravity", "memory": "memory", "comms": "comms"}


def test_rule_6_1_move_then_actions_then_draw_and_each_is_optional():
    play = scene("crew", member("gravity", "open", "open"), member("gravity"))
    assert play.copy().do("end").to_act == play.copy().do("draw").to_act == [HAL]
    assert play.copy().do("move phone-a").refusal("move core").rule == "6.1"
    assert play.do("give 2 open").refusal("move core").rule == "6.1"
    assert (play.legal(), play.do("end").hand(1), play.position["monolith"]) == ({"draw", "end"}, ["open"], 2)


def test_rule_6_2_move_up_to_two_spaces_and_never_through_a_closed_door():
    assert scene("crew").legal("move") == {"pod", "gravity", "phone-a", "comms", "phone-b"}
    play = scene("crew", member("core"), doors={"2": "closed", "4": "closed", "3": "opened"})
    assert play.legal("move") == {"phone-a"}
    assert str(play.refusal("move phone-b")) == "Door 4 is closed. (rule 6.2)"
    assert play.refusal("move comms").rule == play.refusal("move core").rule == "6.2"
    assert scene("crew", member("comms")).do("move pod").last("move")["path"] == ["comms", "pod-bay", "pod"]


def test_rule_6_3_actions_happen_where_the_move_ended():
    play = scene("crew", member("pod-bay", "cancel"), member("gravity")).do("move phone-a")
    assert play.legal() == {"draw", "end"}


@pytest.mark.parametrize(
    ("at", "hand", "first", "again"),
    [
        ("core", ["open", "open"], ["give 2 open"], "give 2 open"),
        ("gravity", ["repair-wild"] * 2, ["repair", "spend repair-wild", "done"], "repair"),
        ("core", ["open", "open"], ["open 3"], "open 4"),
        ("core", ["cancel", "cancel"], ["cancel life", "show memory"], "cancel gravity"),
        ("phone-a", ["recover"], ["recover", "take recover"], "recover"),
        ("core", logic(1, 2, 3, 4, 5, 6), ["disconnect 1", "discard hidden memory"], "disconnect 4"),
    ],
)
def test_rule_6_3_each_kind_of_action_once_a_turn(at, hand, first, again):
    ship = {"doors": {"3": "closed", "4": "closed"}, "malfunctions": {"gravity": 2}}
    play = scene("crew", member(at, *hand), member(at), **ship).do(*first)
    assert again not in play.legal() and play.refusal(again).rule == "6.3"
    play.do("end", "play hidden comms", "end", "play hidden target", "pick 2", "name logic-12")
    assert again in play.legal()


def test_rule_6_3_different_kinds_go_in_any_order():
    start = scene("crew", member("core", "open", "logic-9", *logic(1, 2, 3)), member("core"), doors={"3": "closed"})
    steps = [["open 3"], ["give 2 logic-9"], ["disconnect 1", "discard hidden memory"]]
    ends = [start.copy().do(*(name for step in order for name in step)).position for order in (steps, steps[::-1])]
    assert ends[0] == ends[1] and ends[0]["crew"][0]["hand"] == []


def test_rule_6_4_give_to_someone_on_your_space_seen_by_the_two_of_you():
    play = scene("crew", member("core", "open", "logic-7"), member("core"), member("memory"))
    assert play.legal("give") == {"2 open", "2 logic-7"}
    assert {play.refusal(name).rule for name in ("give 3 open", "give 1 open", "give 2 cancel")} == {"6.4"}
    other = play.copy().do("give 2 open")
    play.do("give 2 logic-7")
    assert (play.hand(1), play.hand(2)) == (["open"], ["logic-7"])
    assert play.last("give", 1)["card"] == play.last("give", 2)["card"] == "logic-7"
    assert all(play.seen_by(viewer) == other.seen_by(viewer) for viewer in (HAL, 3, None))


def test_rule_6_5_bowman_removes_five_with_two_life_repairs_and_a_wild():
    play = scene("crew", member("pod", "repair-life", "repair-life", "repair-wild"), malfunctions={"life": 6})
    play.do("repair", "spend repair-life", "spend repair-wild", "spend repair-life")
    assert (play.legal(), play.last("spend")["card"]) == ({"done"}, "repair-life")
    play.do("done")
    assert (play.position["malfunctions"]["life"], play.hal["discard"]) == (1, ["life"] * 5)
    assert sorted(play.piles["discard"]) == ["repair-life", "repair-life", "repair-wild"]


def test_rule_6_5_a_repair_needs_the_place_a_malfunction_and_a_matching_or_wild_card():
    hand = "repair-comms", "repair-memory", "repair-wild", "open"
    for at, cards in (("core", hand), ("gravity", hand), ("comms", ["repair-life"])):
        assert scene("crew", member(at, *cards), malfunctions={"comms": 2}).refusal("repair").rule == "6.5"
    play = scene("crew", member("comms", *hand), malfunctions={"comms": 2}).do("repair")
    assert play.legal() == {"spend repair-comms", "spend repair-wild"}
    assert play.refusal("spend repair-memory").rule == play.refusal("spend open").rule == "6.5"
    assert play.do("spend repair-comms", "done").position["malfunctions"]["comms"] == 1


@pytest.mark.parametrize("abilities", [True, False])
def test_rule_6_5_whitehead_uses_every_repair_card_as_a_wild(abilities):
    play = turn_of("whitehead", "pod", "repair-life", "repair-comms", malfunctions={"life": 5}, abilities=abilities)
    assert play.do("repair", "spend repair-life", "spend repair-comms").position["malfunctions"]["life"] == 3


def test_rule_6_6_open_trashes_the_card_and_opens_a_door_beside_you_for_good():
    doors = {"1": "closed", "3": "closed", "4": "closed"}
    assert scene("crew", member("core"), doors=doors).refusal("open 3").rule == "6.6"
    play = scene("crew", member("core", "open"), doors=doors)
    assert play.legal("open") == {"3", "4"} and play.refusal("open 1").rule == play.refusal("open 2").rule == "6.6"
    play.do("open 4")
    assert (play.position["doors"]["4"], play.piles["trash"], play.piles["discard"]) == ("opened", ["open"], [])
    assert play.hal["trash"] == ["door-1", "door-3", "door-4"]


@pytest.mark.parametrize("at", ["pod-bay", "core"])
def test_rule_6_7_cancel_discards_a_shown_card_and_hal_refills_at_once(at):
    play = scene("crew", member(at, "cancel"), hal={"shown": ["door-1", "life", "life"], "deck": ["door-2"]})
    assert play.legal("cancel") == {"door-1", "life"}
    play.do("cancel door-1")
    assert (play.hal["discard"], play.hal["trash"], play.piles["discard"]) == (["door-1"], [], ["cancel"])
    assert (play.to_act, play.do("show door-2").to_act, play.legal()) == ([HAL], [1], {"draw", "end"})


def test_rule_6_7_cancel_works_nowhere_else_and_tells_nothing_of_hidden_cards():
    assert scene("crew", member("gravity", "cancel")).refusal("cancel life").rule == "6.7"
    holding = scene("crew", member("core", "cancel"))
    not_holding = scene("crew", member("core", "cancel"), hal={"hidden": ["scan"] * 3})
    assert str(holding.refusal("cancel memory")) == str(not_holding.refusal("cancel memory"))


def test_rule_6_8_recover_looks_through_the_discards_alone_and_takes_one():
    assert scene("crew", member("core", "recover")).refusal("recover").rule == "6.8"
    play = scene("crew", member("phone-b", "recover"), crew_cards={"discard": ["open", "logic-5"]}).do("recover")
    pile = ["logic-5", "open", "recover"]
    assert play.state.view(1)["crew_cards"]["discard"] == play.last("recover", 1)["cards"] == pile
    assert play.legal("take") == set(pile) and play.refusal("take logic-6").rule == "6.8"
    other = scene("crew", member("phone-b", "recover"), crew_cards={"discard": logic(1, 2)}).do("recover")
    for taken, other_taken in ((), ()), (["take logic-5"], ["take logic-1"]):
        play.do(*taken), other.do(*other_taken)
        assert all(play.seen_by(viewer) == other.seen_by(viewer) for viewer in (HAL, 2, None))
    assert (play.hand(1), play.state.view(1)["crew_cards"]["discard"]) == (["logic-5"], None)


def test_rule_6_9_disconnect_trashes_a_run_and_shrinks_hals_hand():
    assert scene("crew", member("memory", *logic(1, 2, 3))).refusal("disconnect 1").rule == "6.9"
    play = scene("crew", member("core", *logic(4, 5, 6, 7, 9, 10)))
    assert play.legal("disconnect") == {"4", "5"} and "Logic 8" in play.refusal("disconnect 8").reason
    play.do("disconnect 5")
    assert (play.piles["trash"], play.hal["size"], play.to_act) == (logic(5, 6, 7), 5, [HAL])
    hidden = play.copy().do("discard hidden target")
    assert (hidden.to_act, sorted(hidden.hal["hidden"])) == ([1], ["comms", "memory"])
    assert play.do("discard shown scan").legal("show") == {"memory", "comms", "target"}
    play.do("show comms", "end", "play hidden memory")
    assert (len(play.hal["shown"]), len(play.hal["hidden"])) == (3, 2)


@pytest.mark.parametrize(("at", "count"), [("gravity", 1), ("memory", 1), ("comms", 1), ("phone-a", 2), ("phone-b", 2)])
def test_rule_6_10_draw_one_at_a_system_and_two_at_a_picturephone(at, count):
    play = scene("crew", member(at), crew_cards={"deck": logic(1, 2, 3)}).do("draw")
    assert (play.hand(1), play.to_act) == (logic(1, 2)[:count], [HAL])


def test_rule_6_10_draw_past_the_limit_and_then_discard_down():
    play = scene("crew", member("phone-a", *logic(1, 2, 3, 4, 5, 6)), crew_cards={"deck": logic(7, 8)}).do("draw")
    assert play.legal("discard") == set(logic(*range(1, 9))) and play.refusal("end").rule == "6.10"
    assert (play.do("discard logic-8").to_act, play.do("discard logic-1").to_act) == ([1], [HAL])


@pytest.mark.parametrize("at", ["pod-bay", "core", "pod"])
def test_rule_6_11_nothing_is_drawn_in_the_pod_bay_the_core_or_the_pod(at):
    for character in ("poole", "hunter"):
        assert turn_of(character, at).refusal("draw").rule == "6.11"


def test_rule_6_11_runs_do_not_wrap():
    play = scene("crew", member("core", *logic(11, 12, 1, 2)))
    assert play.legal("disconnect") == set()
    assert play.refusal("disconnect 11").rule == play.refusal("disconnect 12").rule == "6.11"


def test_rule_6_11_a_repair_spends_a_card_and_surplus_is_wasted_after_a_warning():
    play = scene("crew", member("pod", "repair-life", "repair-wild"), malfunctions={"life": 1}).do("repair")
    assert play.refusal("done").rule == "6.11" and "warning" not in play.offered("spend repair-wild")
    assert "wasted" in play.do("spend repair-life").offered("spend repair-wild")["warning"]
    play.do("spend repair-wild", "done")
    assert (play.hand(1), play.position["malfunctions"]["life"], play.hal["discard"]) == ([], 0, ["life"])


def test_rule_6_11_recover_may_take_itself_back():
    play = scene("crew", member("phone-a", "recover")).do("recover", "take recover")
    assert (play.hand(1), play.piles["discard"]) == (["recover"], [])


def test_rule_7_1_each_character_has_an_ability():
    characters = pinned_game().components()["characters"]
    assert list(characters) == ["bowman", "poole", "hunter", "whitehead", "kaminsky"]
    assert len({character["ability"] for character in characters.values()} - {None}) == 5


@pytest.mark.parametrize("abilities", [True, False])
@pytest.mark.parametrize(
    ("character", "specialty"), [("poole", "comms"), ("hunter", "gravity"), ("kaminsky", "memory")]
)
def test_rule_7_2_specialties(character, specialty, abilities):
    for system, space in SPACE_OF.items():
        play = turn_of(character, space, f"repair-{system}", malfunctions={system: 3}, abilities=abilities)
        play.do("repair", f"spend repair-{system}")
        assert play.position["malfunctions"][system] == (1 if system == specialty else 2)


def test_rule_7_3_bowman_draws_one_in_the_pod_bay_or_the_core():
    assert [len(scene("crew", member(at)).do("draw").hand(1)) for at in ("pod-bay", "core")] == [1, 1]
    assert "draw" not in scene("crew", member("pod")).legal()


def test_rule_7_3_poole_moves_one_space_further():
    assert turn_of("poole", "core").legal("move") == {"phone-a", "gravity", "pod-bay", "memory", "phone-b", "comms"}
    slowed = turn_of("poole", "core", malfunctions={"gravity": 4})
    assert slowed.legal("move") == {"phone-a", "gravity", "memory", "phone-b"}


def test_rule_7_3_hunter_draws_one_more_and_discards_any_one_before_the_limit():
    deck = {"crew_cards": {"deck": logic(7, 8, 9)}}
    play = turn_of("hunter", "memory", "open", **deck).do("draw")
    assert play.legal("discard") == {"open", "logic-7", "logic-8"}
    assert (play.do("discard open").hand(2), play.to_act) == (logic(7, 8), [HAL])
    full = turn_of("hunter", "phone-a", *logic(1, 2, 3, 4, 5), **deck).do("draw", "discard logic-9")
    assert (full.to_act, full.do("discard logic-1").to_act, len(full.hand(2))) == ([2], [HAL], 6)


def test_rule_7_3_kaminsky_asks_in_place_of_give_and_the_teammate_chooses_or_declines():
    play = turn_of("kaminsky", "pod-bay", "open")
    assert play.copy().do("give 1 open").refusal("ask 1").rule == "6.3"
    assert (play.do("ask 1").to_act, play.legal()) == ([1], {"give 2 logic-12", "decline"})
    declined = play.copy().do("decline")
    assert (declined.to_act, declined.legal(), declined.hand(2)) == ([2], {"end"}, ["open"])
    assert (play.do("give 2 logic-12").to_act, play.legal(), play.hand(2)) == ([2], {"end"}, ["logic-12", "open"])
    assert "card" not in play.last("give", HAL)


def test_rule_7_3_asking_has_the_conditions_of_give():
    assert (
        turn_of("kaminsky", "core").refusal("ask 1").rule == turn_of("poole", "pod-bay").refusal("ask 1").rule == "7.3"
    )
    assert turn_of("kaminsky", "pod-bay", hal=LIP_READ_HAND).refusal("ask 1").rule == "4.2"
    full = turn_of("kaminsky", "pod-bay", *logic(1, 2, 3, 4, 5, 6)).do("ask 1", "give 2 logic-12")
    assert (len(full.legal("discard")), full.do("discard logic-1").legal()) == (7, {"end"})


def test_rule_7_3_whitehead_cancels_anywhere_but_in_the_pod():
    assert turn_of("whitehead", "phone-b", "cancel").legal("cancel") == {"life", "gravity", "scan"}
    assert turn_of("whitehead", "pod", "cancel").legal("cancel") == set()


def test_rule_7_3_the_option_drops_every_ability():
    assert "draw" not in scene("crew", abilities=False).legal()
    assert "move comms" not in turn_of("poole", "core", abilities=False).legal()
    assert turn_of("hunter", "memory", abilities=False).do("draw").to_act == [HAL]
    assert turn_of("kaminsky", "pod-bay", abilities=False).legal("ask") == set()
    assert turn_of("whitehead", "phone-b", "cancel", abilities=False).legal("cancel") == set()
