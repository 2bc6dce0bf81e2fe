"""Positions: what may be left out, and what cannot occur."""

import copy
import json
import random
import re

import pytest

import odyssey
from tests.games.hal.kit import check_conserved
from tests.games.hal.scenes import HAL, QUIET_HAND, Scene, logic, member, pinned_game

EXAMPLE = {
    "turn": "crew",
    "monolith": 1,
    "hal": {
        "size": 6,
        "shown": ["life", "scan", "door-3"],
        "hidden": ["life", "target", "comms"],
        "deck": [],
        "discard": [],
        "trash": ["door-1", "door-pod"],
    },
    "crew": [
        {"character": "bowman", "at": "pod", "hand": ["repair-life", "logic-4"]},
        {"character": "poole", "at": "core", "hand": []},
    ],
    "crew_cards": {"deck": [], "discard": [], "trash": ["open"]},
    "malfunctions": {"life": 5, "gravity": 0, "memory": 0, "comms": 0},
    "doors": {"1": "closed", "pod": "opened"},
}


def load(position, seed=0, players=3):
    return Scene(pinned_game(players).from_position(position, seed))


def test_a_full_position_comes_back_as_given_with_the_other_cards_in_the_decks():
    given = copy.deepcopy(EXAMPLE)
    position = load(given).position
    check_conserved(pinned_game(), position)
    position["hal"]["deck"] = position["crew_cards"]["deck"] = []
    assert position == given == EXAMPLE


def test_an_empty_position_is_a_dealt_game_that_never_shows_lip_read():
    plays = [load({}, seed) for seed in range(60)]
    for play in plays:
        check_conserved(play.game, play.position)
        assert "lip-read" not in play.hal["shown"] and len(play.hand(1)) == len(play.hand(2)) == 2
        assert play.position["pending"] == {"step": "play", "opening_turns": 3}
    assert any("lip-read" in play.hal["hidden"] for play in plays)
    assert {play.position["monolith"] for play in plays} == {1, 2}
    assert load({}, 5).position == plays[5].position != plays[6].position


def test_with_a_turn_given_no_opening_turns_are_left():
    assert load({"turn": "hal", "monolith": 2, "hal": QUIET_HAND}).do("play hidden memory").to_act == [2]


def test_six_hidden_cards_and_no_turn_is_the_set_up():
    play = load({"hal": {"hidden": ["scan"] * 6}}).do("show scan", "show scan", "show scan")
    assert play.position["pending"] == {"step": "play", "opening_turns": 3}


def test_a_deck_list_is_the_top_of_the_deck_and_deals_do_not_touch_it():
    play = load({"hal": {"deck": ["door-1", "door-2"]}, "crew_cards": {"deck": logic(3, 2, 1)}})
    assert (play.hal["deck"][:2], play.piles["deck"][:3]) == (["door-1", "door-2"], logic(3, 2, 1))
    assert (len(play.hal["deck"]), len(play.piles["deck"])) == (41, 34)


def test_trash_follows_from_the_doors_and_size_from_the_trashed_logic():
    play = load({"doors": {"2": "opened", "5": "closed"}})
    assert (play.hal["trash"], play.piles["trash"]) == (["door-2", "door-5"], ["open"])
    play = load({"crew_cards": {"trash": logic(6, 4, 5, 3, 2, 1)}})
    assert (play.hal["size"], len(play.hal["shown"]), len(play.hal["hidden"])) == (4, 3, 1)


def test_a_positions_characters_take_their_seats():
    play = load({"crew": [{}, {}, {"character": "poole"}]}, players=4)
    assert [one["character"] for one in play.position["crew"]] == ["bowman", "hunter", "poole"]
    assert play.game.seat_names == ["HAL", "Bowman", "Hunter", "Poole"]


def test_a_secret_pile_may_be_given_by_its_size():
    play = load({"hal": {"hidden": 3, "discard": 4}, "crew": [{"hand": 5}, {"hand": 0}], "crew_cards": {"discard": 7}})
    check_conserved(play.game, play.position)
    assert [len(pile) for pile in (play.hal["discard"], play.hand(1), play.hand(2), play.piles["discard"])] == [
        4,
        5,
        0,
        7,
    ]


def test_ids_may_be_typed_loosely():
    play = load({"turn": " Crew", "crew": [member("Phone A", "LOGIC_4"), {}], "doors": {3: "Closed"}})
    assert (play.position["crew"][0]["at"], play.hand(1)) == ("phone-a", ["logic-4"])
    assert play.position["doors"] == {"3": "closed"}


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"malfunctions": {"life": 7}}, "life-support"),
        ({"turn": "crew", "malfunctions": {"gravity": 4, "memory": 5, "comms": 4}}, "systems"),
        ({"crew_cards": {"trash": logic(*range(2, 11))}}, "disconnected"),
        ({"hal": {"size": 4}, "crew_cards": {"trash": logic(*range(1, 10))}}, "disconnected"),
        ({"crew_cards": {"trash": logic(3, 4, 5, 8, 9, 10)}}, "no-sequence"),
    ],
)
def test_a_won_position_loads_finished(position, reason):
    play = load(position)
    assert (play.state.result().reason, play.to_act, play.legal(seat=HAL)) == (reason, [], set())
    assert load(play.position).position == play.position


@pytest.mark.parametrize(
    ("position", "key"),
    [
        ({"turn": "nobody"}, "turn"),
        ({"monolith": 0}, "monolith"),
        ({"monolith": 3}, "monolith"),
        ({"monolith": True}, "monolith"),
        ({"hal": []}, "hal"),
        ({"hal": {"hand": []}}, "hal.hand"),
        ({"hal": {"size": 5}}, "hal.size"),
        ({"hal": {"shown": ["life", "life"]}}, "hal.shown"),
        ({"hal": {"shown": ["life"] * 4}}, "hal.shown"),
        ({"hal": {"shown": ["open", "life", "life"]}}, "hal.shown[0]"),
        ({"hal": {"shown": "life"}}, "hal.shown"),
        ({"hal": {"hidden": ["life"]}}, "hal.hidden"),
        ({"hal": {"hidden": ["life"] * 4}}, "hal.hidden"),
        ({"hal": {"deck": ["target"] * 4}}, "hal.deck"),
        ({"hal": {"discard": ["door-1"]}, "doors": {"1": "closed"}}, "hal.discard"),
        ({"hal": {"discard": 99}}, "hal.discard"),
        ({"hal": {"trash": ["life"]}}, "hal.trash"),
        ({"hal": {"trash": []}, "doors": {"1": "closed"}}, "hal.trash"),
        ({"crew": []}, "crew"),
        ({"crew": [{}, {}, {}]}, "crew"),
        ({"crew": [{"character": "poole"}, {}]}, "crew[0].character"),
        ({"crew": [{}, {"character": "floyd"}]}, "crew[1].character"),
        ({"crew": [member("galley"), {}]}, "crew[0].at"),
        ({"crew": [member("pod"), member("pod")]}, "crew[1].at"),
        ({"crew": [member("core", "logic-13"), {}]}, "crew[0].hand[0]"),
        ({"crew": [member("core", "logic-1"), member("core", "logic-1")]}, "crew[1].hand"),
        ({"crew": [member("core", *logic(*range(1, 8))), {}]}, "crew[0].hand"),
        ({"crew": [member("core", *logic(*range(1, 6))), {}], "malfunctions": {"memory": 4}}, "crew[0].hand"),
        ({"crew": [{"hand": -1}, {}]}, "crew[0].hand"),
        ({"crew_cards": {"trash": ["cancel"]}}, "crew_cards.trash"),
        ({"crew_cards": {"trash": ["open"]}}, "crew_cards.trash"),
        ({"crew_cards": {"trash": logic(1, 2, 4)}}, "crew_cards.trash"),
        ({"crew_cards": {"trash": logic(1, 2, 3, 1, 2, 3)}}, "crew_cards.trash"),
        ({"crew_cards": {"trash": logic(*range(1, 13))}}, "crew_cards.trash"),
        ({"malfunctions": {"life": -1}}, "malfunctions.life"),
        ({"malfunctions": {"life": 1.5}}, "malfunctions.life"),
        ({"malfunctions": {"comms": 7}}, "malfunctions.comms"),
        ({"malfunctions": {"life": 7}, "crew_cards": {"trash": logic(*range(1, 10))}}, "malfunctions"),
        ({"doors": {"7": "closed"}}, "doors.7"),
        ({"doors": {"1": "ajar"}}, "doors.1"),
        ({"doors": dict.fromkeys([*"123456", "pod"], "opened")}, "doors"),
        ({"pending": {}}, "pending.step"),
        ({"turn": "hal", "pending": {"step": "act"}}, "pending.step"),
        ({"turn": "crew", "pending": {"step": "spend"}}, "pending.step"),
        ({"turn": "crew", "pending": {"step": "take"}}, "pending.used"),
        ({"turn": "crew", "pending": {"step": "act", "opening_turns": 1}}, "pending.opening_turns"),
        ({"turn": "hal", "pending": {"step": "name", "subject": 3}}, "pending.subject"),
    ],
)
def test_a_position_that_cannot_occur_names_its_key(position, key):
    with pytest.raises(odyssey.InvalidInput, match=f"^Bad position: {re.escape(key)}(:|\\.\\w)"):
        load(position)


def mutate(value, rng):
    """Change or drop one thing, somewhere inside."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and rng.random() < 0.8:
        mutate(value[key], rng)
    elif rng.random() < 0.4:
        del value[key]
    else:
        steps = ["show", "spend", "take", "answer", "sift", "over-limit", "hal-discard", "scanned", "name"]
        value[key] = rng.choice([None, 0, 1, 2, 4, 10**30, [], {}, "hal", "crew", "pod", "draw", rng.choice(steps)])


def test_a_damaged_position_is_refused_or_plays_on_and_saves_at_every_step():
    game, rng = pinned_game(4, characters=("bowman", "kaminsky", "hunter")), random.Random(1)
    state, outcomes = game.new_state(0), []
    for seed in range(700):
        state = state if state.to_act() else game.new_state(seed)
        state.apply(state.actor(), rng.choice(state.legal_actions(state.actor())))
        position = state.position()
        mutate(position["pending"] if "pending" in position and seed % 2 else position, rng)
        try:
            damaged = game.from_position(position)
        except odyssey.InvalidInput:
            outcomes.append("refused")
            continue
        outcomes.append("played")
        for _ in range(4):
            if damaged.to_act():
                json.dumps([damaged.view(damaged.actor()), damaged.decision(damaged.actor())])
                damaged.apply(damaged.actor(), rng.choice(damaged.legal_actions(damaged.actor())))
                assert game.from_position(damaged.position()).position() == damaged.position()
    assert set(outcomes) == {"refused", "played"}
