"""Whatever a preview or a hint states as certain then happens."""

import random

from odyssey.bots.expert import expertise
from tests.conformance.harness import seeds
from tests.games.hal.previews import check_previews
from tests.games.hal.scenes import busy_table, logic, member, pinned_game, scene
from tests.games.hal.test_engine import CREW, eager_moves, rich_start


def hint_for(play, action):
    guide = expertise(play.game, 0).guide(play.state.observe(play.to_act[0]))
    return guide.reason(play.game.parse_action(action))


@seeds(2, 100)
def test_over_whole_games_every_sentence_of_a_preview_comes_true(seeds):
    found = set()
    for seed in seeds:
        state, rng = rich_start(pinned_game(5, characters=CREW), seed), random.Random(seed)
        for seat in eager_moves(state, rng):
            found |= check_previews(state, seat, rng, most=3)
    assert len(found) >= 15


def test_a_preview_stops_where_an_unseen_card_decides():
    play = busy_table('{ do = [{ fix-here = 1 }, { draw-if = "logic" }, { fix-life = 1 }] }')
    assert play.offered("use bowman")["preview"][1:] == [
        "Bowman removes 1 malfunction from gravity. Gravity is at 2 of 4.",
        "What follows depends on cards that you cannot see.",
    ]


def test_a_preview_says_what_follows_when_hals_card_is_let_by():
    stop = '{ when = "hal-would-play", optional = true, do = [{ stop-card = true }] }'
    play = busy_table(stop, malfunctions={"life": 6}).do("end")
    assert (
        play.copy().do("play shown life").offered("decline")["preview"][-1] == "HAL wins: life support is terminated."
    )
    assert play.do("play shown scan").offered("decline")["preview"][-1] == "HAL then picks a crew member."


def test_malfunctions_beyond_a_threshold_are_said_to_be_past_it():
    play = busy_table(malfunctions={"gravity": 4}).do("end")
    assert play.offered("play shown gravity")["preview"] == ["Gravity goes to 5, past its limit of 4."]
    assert play.do("play shown gravity").last("play")["text"].endswith("Gravity is at 5, past its limit of 4.")


def test_a_hint_says_that_a_gift_makes_room_only_if_room_is_needed():
    cards = ["recover", "open", *logic(1, 5, 9, 12)]
    for held, is_needed in ((2, False), (4, False), (5, True), (6, True)):
        play = scene("crew", member("phone-a", *cards[:held]), member("phone-a"))
        assert ("makes room" in hint_for(play, "give 2 recover")) == is_needed


def test_a_hint_for_an_ability_says_what_it_will_do():
    assert "Gravity is at 1 of 4." in hint_for(busy_table("{ do = [{ fix-here = 2 }] }"), "use bowman")
