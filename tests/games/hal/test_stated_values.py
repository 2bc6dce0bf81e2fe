"""The built-in edition keeps every published number, however its house values are tuned."""

import pytest

import odyssey


@pytest.fixture(scope="module")
def edition():
    return odyssey.load("2001").setup()["edition"]


def test_rules_1_3_to_1_6_the_hands_and_the_opening_turns(edition):
    assert edition["crew"]["starting-hand"] == 2
    assert {"hand-size": 6, "shown": 3}.items() <= edition["hal"].items()
    assert list(edition["hal"]["opening-turns"].values()) == [4, 3, 2]


def test_rules_2_4_and_2_5_the_thresholds_and_what_termination_costs(edition):
    assert edition["thresholds"] == {"life": 7, "gravity": 4, "memory": 4, "comms": 4}
    stated = {"hand-limit": 6, "hand-limit-without-memory": 4, "move": 2, "move-without-gravity": 1}
    assert stated.items() <= edition["crew"].items()
    assert {"system": 1, "phone": 2, "phone-without-comms": 1}.items() <= edition["crew"]["draw"].items()


def test_rules_3_7_and_8_2_six_open_cards_and_three_disconnects(edition):
    assert edition["crew"]["cards"]["open"] == 6
    assert edition["crew"]["disconnects-to-win"] == 3


def test_rule_2_4_hal_has_the_cards_to_pile_on_more_than_each_threshold(edition):
    for system, threshold in edition["thresholds"].items():
        assert edition["hal"]["cards"][system] > threshold


def test_rule_6_5_the_published_example_can_be_played_and_removes_five():
    game = odyssey.load("2001", players=3)
    hand = ["repair-life", "repair-life", "repair-wild"]
    crew = [{"at": "pod", "hand": hand}, {}]
    state = game.from_position({"turn": "crew", "monolith": 1, "crew": crew, "malfunctions": {"life": 6}})
    for name in ["repair", *[f"spend {card}" for card in hand], "done"]:
        state.apply(1, game.parse_action(name))
    assert state.position()["malfunctions"]["life"] == 1
