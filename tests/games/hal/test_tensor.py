"""What 2001's tensors hold, by name."""

import random

import odyssey
from odyssey.core.tensors.encoder import encoder_of
from tests.conformance.harness import seeds
from tests.games.hal.scenes import HAL, edition_with, member, pinned_game, scene
from tests.games.hal.test_random_abilities import eager_choice, random_game
from tests.research.kit import check_episode_against_observations, named, recalled


def fields(played, seat, prefix, talk=False):
    return named(played.state.observe(seat), played.game, talk, prefix)


def test_a_seat_has_its_own_hand_and_place_and_only_the_size_of_another():
    played = scene("hal", member("core", "logic-1", "logic-7"), member("pod", "logic-2"))
    assert fields(played, 1, "hand") == {"hand logic-1": 1, "hand logic-7": 1}
    assert fields(played, 2, "hand") == {"hand logic-2": 1}
    assert (fields(played, 2, "at"), fields(played, HAL, "at"), fields(played, HAL, "hand")) == ({"at pod": 1}, {}, {})
    assert fields(played, HAL, "crew.at") == {"crew.at 1 core": 1, "crew.at 2 pod": 1}
    sizes = fields(played, HAL, "crew.hand-count")
    assert abs(sizes["crew.hand-count 1"] - 2 * sizes["crew.hand-count 2"]) < 0.002
    assert fields(played, HAL, "hal.hidden ") and not fields(played, 1, "hal.hidden ")


def test_everyone_remembers_a_scanned_card():
    played = scene("hal", member("core", "open", "logic-1")).do("play shown scan", "pick 1", "discard logic-1")
    assert [fields(played, seat, "discards") for seat in range(3)] == [{"discards logic-1": 1}] * 3
    assert list(recalled(played.state, 2)) == ["seen.hal scan"]


def test_only_the_two_who_pass_a_card_know_which_it_was():
    played = scene("crew", member("core", "logic-4"), member("core")).do("give 2 logic-4")
    gift = {"seen.gifts 1 2": 0.125}
    assert [recalled(played.state, seat) for seat in range(3)] == [gift, *[gift | {"seen.given 2 logic-4": 1}] * 2]


def test_hal_overhears_the_latest_claim_on_each_topic():
    played = scene("crew", member("core"), member("pod"))
    for seat, line in [(1, "I have 4 and 5"), (2, "Meet me at the pod"), (1, "I need the 4"), (2, "Meet me at core")]:
        played.state.say(seat, line)
    played.state.say(HAL, "I have the 9")
    heard = {"said 1 need logic-4": 1, "said 1 have logic-5": 1, "said 2 meet core": 1}
    assert fields(played, HAL, "said", talk=True) == heard
    assert fields(played, HAL, "said") == {}


def test_each_saying_is_read_as_its_own_claim():
    game = pinned_game()
    for saying in encoder_of(game, True).sayings:
        assert game.talk.read(1, saying.text) == [saying.claim], saying.name


def test_the_layout_follows_the_edition():
    card = {"name": "Floyd", "specialty": "life"}
    game = odyssey.load("2001", edition=edition_with({"characters.floyd": card}), characters="bowman,floyd", players=3)
    assert "crew.character 2 floyd" in named(game.new_state().observe(0), game)


@seeds(1, 60)
def test_with_random_abilities_the_environments_tensor_is_that_of_the_observation(seeds):
    for seed in seeds:
        rng = random.Random(seed)

        def choose(episode, rng=rng):
            return eager_choice(episode.state, episode.seat, rng)

        check_episode_against_observations(random_game(rng), False, seed, choose, rng, share=0.3)
