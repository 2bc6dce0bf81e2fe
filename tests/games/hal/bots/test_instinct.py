"""HAL's instinct for a card, and its guess at a gift that it did not see."""

import random

import pytest

import odyssey
from odyssey.bots.expert import expertise
from odyssey.bots.fits import built_in_fit, fitted
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.knowledge.gifts import likely_gift
from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.bots.search.cues import CUE_COUNT
from odyssey.games.hal.bots.search.training import Cast
from odyssey.games.hal.rules.pieces.cards import LIFE
from odyssey.games.hal.rules.pieces.packed import NONE, set_of
from odyssey.games.hal.rules.steps import DISCONNECTED, HAL, PLAYING
from tests.conformance.harness import kit_of, random_moves
from tests.games.hal.bots.tables import chosen, play_turn
from tests.games.hal.scenes import logic, member, scene

RELEASED = "tests/fixtures/editions/0.1.0-final/2001.toml"


@pytest.mark.parametrize(
    ("givers", "receivers", "expected"),
    [([1, 6], [4, 5], 6), ([2, 9], [1, 7, 8], 9), ([5], [4, 6], 5), ([12], [1, 2], None), ([4], [], None)],
)
def test_a_gift_is_taken_for_the_card_that_brings_a_run_nearest(givers, receivers, expected):
    found = likely_gift(*(set_of([number - 1 for number in cards]) for cards in (givers, receivers)))
    assert found == (NONE if expected is None else expected - 1)


def after_a_gift():
    """Bowman, who claimed 9, has handed a card to Poole, who claimed 7 and 8. One more Disconnect wins."""
    crew = member("phone-a", *logic(9, 12)), member("phone-a", *logic(7, 8))
    hal = {"shown": ["target", "comms", "memory"], "hidden": ["gravity"]}
    play = scene("crew", *crew, hal=hal, crew_cards={"trash": logic(1, 2, 3, 4, 5, 6)})
    play.state.say(1, "have logic-9")
    play.state.say(2, "I have logic 7 and logic 8")
    return play.do("give 2 logic-9", "end")


def test_hal_breaks_a_run_that_an_unseen_gift_has_finished():
    assert play_turn(after_a_gift(), "expert")[:2] == ["play shown target", "pick 2"]


def test_most_of_hals_worlds_have_the_wanted_card_given_but_not_all():
    play = after_a_gift()
    guide, rng = expertise(play.game, 0).guide(play.state.observe(HAL)), seeded(0)
    given = sum("logic-9" in guide.sample(rng).position()["crew"][1]["hand"] for _ in range(600))
    assert 500 < given < 600


def test_a_hint_never_passes_off_the_guess_as_a_claim():
    play = after_a_gift().do("play shown target", "pick 2")
    reason = expertise(play.game, 0).guide(play.state.observe(HAL)).reason(play.game.parse_action("name logic-9"))
    assert reason == "It is a guess: Poole does not claim Logic 9."


def test_the_instinct_takes_a_win():
    play = scene("hal", member("core"), member("core"), malfunctions={"life": 6})
    assert chosen(play, "expert").endswith("life")
    cues = Cast(play.game).players(Style(), Style(), [0.0] * CUE_COUNT).cues
    cues.look(play.state, Hearsay(play.game.players))
    assert play.state.actions.target_of(cues.choose()) == LIFE


def test_the_cues_hold_no_secret_of_the_crews():
    """It practises on true tables, so it would otherwise learn to lean on what it cannot see in play."""
    game, compared = odyssey.load("2001", players=5), 0
    state, cues = game.new_state(1), Cast(game).players(Style(), Style(), [0.0] * CUE_COUNT).cues
    for _ in random_moves(state, random.Random(1)):
        if state.step == PLAYING:
            position = state.position()
            other = kit_of("2001").scramble(game, position, HAL, random.Random(compared)) | {"hal": position["hal"]}
            found = []
            for table in (state, game.from_position(other)):
                cues.look(table, Hearsay(game.players))
                found.append([cues.of(card) for card in table.shown.cards()])
            assert found[0] == found[1]
            compared += 1
    assert compared > 5


@pytest.mark.parametrize("edition", [None, RELEASED])
def test_with_no_search_the_instinct_beats_steady_crews_more_often_than_the_judgement_does(edition, request):
    game = odyssey.load("2001", players=4, edition=edition and request.config.rootpath / edition)
    cast, weights, won = Cast(game), fitted(game).instinct.weights, []
    assert len(weights) == len(built_in_fit(game).instinct.weights) == CUE_COUNT
    for players in (cast.players(Style(), Style()), cast.players(Style(), Style(), weights)):
        rng, won = seeded(1), [*won, 0]
        for _ in range(150):
            world = cast.dealt(players, rng)
            players.play_on(world, 300)
            won[-1] += world.ending != DISCONNECTED
    assert won[1] > won[0] + 15
