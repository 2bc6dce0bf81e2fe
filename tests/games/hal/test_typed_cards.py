"""Cards and ships that an owner might find in the box, each typed as a small edition and then played."""

import re
from pathlib import Path

import pytest

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.rulebook import rules_page
from tests.games.hal.kit import check_conserved
from tests.games.hal.scenes import HAL, LIP_READ_HAND, game_with, logic, member, scene

ACROSS_THE_LOOP = """
[ship]
shortcuts = [["pod-bay", "core"]]
doors.7 = ["pod-bay", "core"]
doors.8 = ["comms", "pod-bay"]
spaces.gravity.draw = 3
spaces.core.draw = 1
spaces.phone-b = { name = "The far phone", draw = 4, draw-without-comms = 2 }
"""


SIDE_ROOM = """
[ship]
loop = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms", "locker"]
spaces.locker.draw = 3
walls = [["locker", "pod-bay"]]
shortcuts = [["comms", "pod-bay"]]
doors.7 = ["comms", "locker"]
closed = [7, "pod"]
"""


def small_file(tmp_path, text):
    path = tmp_path / "box.toml"
    path.write_text(f'format = 1\ngame = "2001"\nextends = "built-in"\n{text}', encoding="utf-8")
    return path


def card_text(game, character="bowman"):
    return game.components()["characters"][character]["ability"]


def test_give_up_to_two_cards_with_one_give():
    game = game_with("{ change = { give-cards = 1 } }")
    play = scene("crew", member("core", *logic(1, 2, 3)), member("core"), game=game).do("give 2 logic-1")
    assert play.legal() == {"done", "give 2 logic-2", "give 2 logic-3"}
    assert play.copy().do("done").hand(2) == logic(1)
    assert play.do("give 2 logic-3").hand(2) == logic(1, 3)
    assert play.refusal("give 2 logic-2").rule == "6.3"


def test_in_place_of_moving_swap_places_with_a_teammate():
    game = game_with('{ use = "move", do = [{ swap-places = "teammate" }] }', players=4)
    play = scene("crew", member("core"), member("comms"), member("pod"), game=game)
    assert play.copy().do("move memory").refusal("use bowman").rule == "6.1"
    assert play.do("use bowman").legal() == {"choose seat 2", "choose seat 3"}
    assert [one["at"] for one in play.do("choose seat 3").position["crew"]] == ["pod", "comms", "core"]
    assert not play.legal("move")
    assert card_text(game) == "In place of moving, you may swap places with a teammate."


def test_at_a_picturephone_look_at_the_top_card_of_hals_deck():
    game = game_with("{ if = { at-phone = true }, do = [{ peek-hal-deck = 1 }] }")
    play = scene("crew", member("core"), game=game, hal={"deck": ["lip-read", "life"]})
    assert "use bowman" not in play.legal()
    play.do("move phone-a", "use bowman")
    assert play.last("look", 1)["cards"] == ["lip-read"] and play.hal["deck"][:2] == ["lip-read", "life"]
    for viewer in (HAL, 2, None):
        assert "lip" not in str(play.seen_by(viewer)).lower()


def test_once_a_game_open_a_door_without_a_card():
    game = game_with("{ limit = { game = 1 }, do = [{ open-door = 1 }] }")
    play = scene("crew", member("core"), game=game, doors={"3": "closed", "4": "closed", "1": "closed"})
    assert play.do("use bowman").legal() == {"choose door 3", "choose door 4"}
    assert play.do("choose door 4").position["doors"] == {"1": "closed", "3": "closed", "4": "opened"}
    play.do("end", "play hidden memory", "end", "play hidden comms")
    assert play.to_act == [1] and "as often as" in str(play.refusal("use bowman"))


def test_your_hand_limit_is_two_higher():
    game = game_with("{ change = { hand-limit = 2 } }")
    full = member("phone-a", *logic(1, 2, 3, 4, 5, 6)), member("phone-a", *logic(7, 8, 9, 10, 11, 12))
    play = scene("crew", *full, game=game).do("draw")
    assert len(play.hand(1)) == 8 and play.to_act == [HAL]
    assert play.do("play hidden comms", "draw").to_act == [2]
    without_memory = scene("hal", *full, game=game, malfunctions={"memory": 3}).do("play hidden memory")
    assert without_memory.to_act == [2]


def test_after_you_repair_draw_a_card():
    game = game_with('{ when = "repair", do = [{ draw = 1 }] }')
    crew = member("gravity", "repair-gravity", "repair-wild"), member("gravity", "repair-wild")
    play = scene("crew", *crew, game=game, malfunctions={"gravity": 3}, crew_cards={"deck": logic(7, 8)})
    assert play.do("repair", "spend repair-gravity", "spend repair-wild").hand(1) == []
    assert play.do("done").hand(1) == logic(7)
    play.do("end", "play hidden comms", "repair", "spend repair-wild", "done")
    assert (play.hand(1), play.hand(2)) == (logic(7), [])


def test_you_may_give_to_a_teammate_in_the_next_space():
    game = game_with("{ change = { give-range = 1 } }", players=4)
    crew = member("core", "open"), member("memory"), member("phone-b")
    assert scene("crew", *crew, game=game).legal("give") == {"2 open"}
    assert scene("crew", *crew, game=game).do("give 2 open").hand(2) == ["open"]
    assert not scene("crew", *crew, game=game, doors={"4": "closed"}).legal("give")
    assert not scene("crew", *crew, game=game, hal=LIP_READ_HAND).legal("give")


def test_scan_cannot_pick_you():
    play = scene("hal", member("core", "open"), member("core"), game=game_with('{ waive = "being-scanned" }'))
    assert play.copy().do("play hidden target").legal() == {"pick 1", "pick 2"}
    assert play.do("play shown scan").legal() == {"pick 2"}
    assert "Bowman cannot be scanned" in str(play.refusal("pick 1"))


def test_a_ship_with_a_shortcut_more_doors_and_its_own_draws(tmp_path):
    game = odyssey.load("2001", players=3, edition=small_file(tmp_path, ACROSS_THE_LOOP), abilities=False)
    assert scene("crew", member(), game=game).legal("move") >= {"core", "memory"}
    assert not scene("crew", member(), game=game, doors={"7": "closed"}).legal("move") & {"core", "memory"}
    closing = scene("hal", game=game, hal={"hidden": ["door-8", "life", "life"]}).do("play hidden door-8")
    assert closing.refusal("move comms").rule == "6.2"
    for space, working, broken in (("gravity", 3, 3), ("core", 1, 1), ("phone-b", 4, 2), ("phone-a", 2, 1)):
        for comms, drawn in ((0, working), (4, broken)):
            play = scene("crew", member(space), game=game, malfunctions={"comms": comms})
            assert len(play.do("draw").hand(1)) == drawn
    assert game.components()["spaces"]["phone-b"]["name"] == "The far phone"


def test_a_ship_with_a_dead_end_and_doors_that_start_closed(tmp_path):
    game = odyssey.load("2001", players=3, edition=small_file(tmp_path, SIDE_ROOM), abilities=False)
    assert scene("crew", member("locker"), game=game).legal("move") == {"comms", "phone-b", "pod-bay"}
    assert scene("crew", member("locker"), game=game, doors={"7": "closed"}).legal("move") == set()
    state = game.new_state(1)
    assert state.position()["doors"] == {"7": "closed", "pod": "closed"}
    check_conserved(game, state.position())
    play_out(state, seat_bots(game, ["steady"] * 3, 1))
    assert state.result()
    assert "every door is open but door 7 and the pod door" in rules_page(game)
    assert game.terminal.draw(game, state.view(1))


@pytest.mark.parametrize(
    ("ship", "cause"),
    [
        ('walls = [["core", "comms"]]', r"line 5: ship.walls\[0\]: core and comms are not side by side"),
        ('walls = [["core", "memory"]]', "ship.doors.4: there is a wall between core and memory"),
        ('walls = [["comms", "pod-bay"], ["comms", "phone-b"]]', "they leave no way to comms"),
        ("closed = [9]", "the ship's doors are 1, 2, 3, 4, 5, 6, pod"),
    ],
)
def test_a_ship_that_cannot_be_built_is_refused_with_the_cause(tmp_path, ship, cause):
    with pytest.raises(odyssey.InvalidInput, match=cause):
        odyssey.load("2001", edition=small_file(tmp_path, f"[ship]\n{ship}"))


def test_a_renamed_character_plays_under_their_own_id_and_name(tmp_path):
    text = 'remove = ["characters.hunter"]\n[characters.vega]\nname = "Vega"\nspecialty = "gravity"'
    game = odyssey.load("2001", players=3, edition=small_file(tmp_path, text), characters=["bowman", "vega"])
    state = game.new_state(1)
    play_out(state, seat_bots(game, ["steady"] * 3, 1))
    told = str([state.events(None), state.view(None), game.components(), rules_page(game)])
    assert "Vega" in told and "hunter" not in told.lower()


def test_rule_7_5_a_card_with_printed_text_is_resolved_by_hand_in_everyones_sight():
    game = game_with(more='text = "Whistle, and HAL forgets a card."')
    play = scene("crew", member("core"), game=game, crew_cards={"deck": logic(7)})
    play.do("use bowman cancel", "choose hal-card scan", "show target", "use bowman draw")
    assert play.hal["discard"] == ["scan"] and play.hand(1) == logic(7)
    told = [event["text"] for event in play.state.events(None) if event["type"] == "ability"]
    assert len(told) == 2 and all("by hand" in text for text in told)
    assert not play.do("end", "play hidden comms").legal("use")
    assert game.resolved_by_hand() == ["Bowman"]


def test_rule_7_4_abilities_that_set_each_other_off_stop_at_twenty():
    game = game_with('{ when = "look", do = [{ peek-crew-deck = 1 }] }', "{ do = [{ peek-crew-deck = 1 }] }")
    play = scene("crew", member("core"), game=game).do("use bowman")
    assert sum(event["type"] == "look" for event in play.state.events(None)) == 1 + 20
    assert "end" in play.legal()


def test_rule_7_4_an_ability_waits_for_its_action_and_comes_before_the_hand_limit():
    game = game_with('{ when = "draw", do = [{ draw = 1 }] }', '{ when = "draw", do = [{ discard-random = 3 }] }')
    play = scene("crew", member("phone-a", *logic(1, 2, 3, 4, 5, 6)), game=game).do("draw")
    assert [event["type"] for event in play.state.events(None)][:5] == ["draw", "ability", "draw", "ability", "shift"]
    assert len(play.hand(1)) == 6 and play.to_act == [HAL]


def test_rule_7_4_a_cost_is_paid_in_full_or_the_ability_is_not_used():
    game = game_with("{ cost = { spend = { logic = 2 } }, do = [{ fix-any = 1 }] }")
    short = scene("crew", member("core", "logic-1", "open"), game=game, malfunctions={"life": 1})
    assert "cannot pay" in str(short.refusal("use bowman"))
    play = scene("crew", member("core", *logic(1, 2), "open"), game=game, malfunctions={"life": 1})
    play.do("use bowman", "choose card logic-2", "choose card logic-1")
    assert (play.hand(1), play.position["malfunctions"]["life"]) == (["open"], 0)


def test_rule_7_4_hal_never_misses_two_turns_in_a_row():
    game = game_with('{ when = "turn-ends", by = "everyone", do = [{ skip-hals-turn = true }] }')
    play = scene("crew", member("core"), game=game)
    assert (play.do("end").to_act, play.do("end").to_act) == ([2], [HAL])


@pytest.mark.parametrize(
    ("keys", "at", "action", "is_legal"),
    [
        ("[characters.poole]\nextra-move = 0", "pod-bay", "move core", False),
        ("[characters.poole]\nextra-move = 1", "pod-bay", "move core", True),
        ("[characters.poole]\nmay-ask = true", "pod-bay", "move core", True),
        ("[characters.poole]\nmay-ask = true", "pod-bay", "ask 1", True),
        ("[characters.poole]\ncancels-anywhere = true", "memory", "cancel scan", True),
        ("[characters.poole]\nbay-and-core-draw = 2", "core", "draw", True),
        ('remove = ["characters.poole.extra-move"]', "pod-bay", "move core", False),
        ('remove = ["characters.poole.may-ask"]', "pod-bay", "move core", True),
    ],
)
def test_a_small_file_with_a_released_key_keeps_its_meaning(tmp_path, keys, at, action, is_legal):
    game = odyssey.load("2001", players=3, edition=small_file(tmp_path, keys))
    play = scene("crew", member(), member(at, "cancel"), game=game, monolith=2)
    assert (action in play.legal()) == is_legal


def test_every_card_and_ship_in_the_manual_is_accepted(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "2001.md").read_text(encoding="utf-8")
    cards = re.findall(r"\| `(\{ .* \})` \|$", manual, re.MULTILINE)
    assert len(cards) == 10 and all(card_text(game_with(card)) for card in cards)
    ship = re.search(r'```toml\n# locker.toml\nextends = "2001"\n(.*?)```', manual, re.DOTALL)[1]
    assert "locker" in odyssey.load("2001", edition=small_file(tmp_path, ship)).components()["spaces"]


def test_once_a_game_move_through_one_closed_door():
    game = game_with(
        '{ limit = { game = 1 }, change = { doors-passed = 1 }, until = "move" }', "{ change = { moves-a-turn = 1 } }"
    )
    play = scene("crew", member("core"), game=game, doors=dict.fromkeys("123456", "closed"))
    assert not play.legal("move")
    assert play.do("use bowman").legal("move") == {"phone-a", "memory"}
    assert play.do("move memory").last("move")["path"] == ["core", "memory"]
    assert not play.legal("move") and "use bowman" not in play.legal()


@pytest.mark.parametrize(("hand", "answer"), [([], []), (["open"], ["discard open"])])
def test_draw_after_a_scan_even_of_an_empty_hand(hand, answer):
    game = game_with('{ when = "after-scan", do = [{ draw = 1 }] }')
    play = scene("hal", member("core", *hand), game=game, hal={"shown": ["life", "scan", "door-3"], "hidden": 3})
    assert len(play.do("play shown scan", "pick 1", *answer).hand(1)) == 1


def test_a_card_for_either_of_two_conditions_counts_once():
    game = game_with('{ if-any = { at = "core", alone = true }, change = { move = -2 } }')
    for mine, theirs, moves in (("core", "core", False), ("comms", "core", False), ("comms", "comms", True)):
        assert bool(scene("crew", member(mine), member(theirs), game=game).legal("move")) == moves


def test_a_space_that_holds_only_one(tmp_path):
    game = odyssey.load("2001", players=3, edition=small_file(tmp_path, "[ship]\nspaces.core.room = 1"))
    play = scene("crew", member("memory"), member("core"), game=game)
    assert "move core" not in play.legal() and "move phone-a" in play.legal()
    assert "it holds only 1" in str(play.refusal("move core"))
    assert "It holds one crew member." in game.components()["spaces"]["core"]["text"]
