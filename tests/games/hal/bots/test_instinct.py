"""HAL's instinct for a card, and its guess at a gift that it did not see."""

import random

import pytest

import odyssey
from odyssey.bots.advice import hints
from odyssey.bots.expert import expertise
from odyssey.bots.fits import built_in_fit, fitted
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.knowledge.gifts import Gifts, likely_gift
from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.policy.outlook import Observer
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.bots.search.cues import CUE_COUNT
from odyssey.games.hal.bots.search.training import Cast
from odyssey.games.hal.rules.pieces.cards import GRAVITY, HAL_CARD_KINDS, LIFE
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, set_of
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


def after_a_gift(hand=(9, 12), given=9):
    """Bowman, who claimed 9, has handed a card to Poole, who claimed 7 and 8. One more Disconnect wins."""
    crew = member("phone-a", *logic(*hand)), member("phone-a", *logic(7, 8))
    hal = {"shown": ["target", "comms", "memory"], "hidden": ["gravity"]}
    play = scene("crew", *crew, hal=hal, crew_cards={"trash": logic(1, 2, 3, 4, 5, 6)})
    play.state.say(1, "have logic-9")
    play.state.say(2, "I have logic 7 and logic 8")
    return play.do(f"give 2 logic-{given}", "end")


@pytest.mark.parametrize("hand", [(9, 12), (9,)])
def test_hal_breaks_a_run_that_an_unseen_gift_has_finished(hand):
    assert play_turn(after_a_gift(hand), "expert")[:2] == ["play shown target", "pick 2"]


def worlds_with_the_nine_given(play):
    guide, rng = expertise(play.game, 0).guide(play.state.observe(HAL)), seeded(0)
    return sum("logic-9" in guide.sample(rng).position()["crew"][1]["hand"] for _ in range(600)) / 600


@pytest.mark.parametrize(("seat", "line"), [(1, "have logic-9"), (2, "lack logic-9")])
def test_a_word_against_the_guess_ends_it(seat, line):
    play = after_a_gift(given=12)
    play.state.say(seat, line)
    outlook = Observer(play.game, Style()).outlook(play.state.observe(HAL))
    assert outlook.with_gifts_guessed().hearsay.holds[2].members() == [6, 7]
    assert worlds_with_the_nine_given(play) < 0.5


def test_a_second_gift_is_not_taken_for_the_first_again():
    gifts, claims = Gifts(), [EMPTY, set_of([7, 8]), set_of([6])]
    assert [gifts.guess(1, 2, claims) for _ in range(3)] == [7, 8, NONE]


def test_a_hints_odds_do_not_hang_on_the_instinct_but_the_experts_choice_does(monkeypatch):
    hal = {"shown": ["life", "gravity", "scan"], "hidden": ["comms", "comms", "scan"]}
    play = scene("hal", member("core", *logic(1, 2)), member("core"), hal=hal)
    seen, fit = play.state.observe(HAL), fitted(play.game)
    first = hints(play.game, seen, simulations=30)
    for card in (LIFE, GRAVITY):
        for_it = [5.0 * (cue // (CUE_COUNT // HAL_CARD_KINDS) == card) for cue in range(CUE_COUNT)]
        monkeypatch.setattr(fit.instinct, "weights", for_it)
        assert odyssey.bot("expert", play.game, simulations=1).choose(seen) in {
            play.state.actions.play_shown.number(card),
            play.state.actions.play_hidden.number(card),
        }
        assert hints(play.game, seen, simulations=30) == first


def test_most_of_hals_worlds_have_the_wanted_card_given_but_not_all():
    assert 0.85 < worlds_with_the_nine_given(after_a_gift()) < 1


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


def test_the_cues_read_none_of_the_crews_hidden_cards():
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
