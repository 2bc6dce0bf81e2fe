"""Bots at a table whose abilities they have never seen."""

import random

import pytest

import odyssey
from odyssey.bots.conversation import converse
from odyssey.bots.expert import expertise
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.knowledge.deck_history import crews_trail, hals_trail
from odyssey.games.hal.bots.knowledge.seen_table import seen_table
from odyssey.games.hal.bots.knowledge.worlds import Belief
from tests.conformance.harness import seeds
from tests.games.hal.bots.tables import chosen, play_turn
from tests.games.hal.kit import check_conserved
from tests.games.hal.scenes import LIP_READ_HAND, game_with, logic, member, scene
from tests.games.hal.test_random_abilities import eager_choice, random_game

either_bot = pytest.mark.parametrize("bot", ["steady", pytest.param("expert", marks=pytest.mark.long)])
LAST_RUN = {"crew_cards": {"trash": logic(1, 2, 3, 4, 5, 6)}, "hal": {"hidden": ["comms"]}}


@either_bot
def test_a_bot_swaps_into_the_core_to_win(bot):
    game = game_with('{ use = "move", do = [{ swap-places = "teammate" }] }', players=4)
    play = scene("crew", member("pod", *logic(7, 8, 9)), member("comms"), member("core"), game=game, **LAST_RUN)
    assert play_turn(play, bot) == ["use bowman", "choose seat 3", "disconnect 7"]


@either_bot
def test_a_bot_pays_to_waive_a_condition_when_that_wins(bot):
    game = game_with('{ cost = { spend = { any = 1 } }, waive = "not-in-core" }')
    play = scene("crew", member("pod", *logic(7, 8, 9), "open"), game=game, doors={"1": "closed"}, **LAST_RUN)
    play_turn(play, bot)
    assert play.state.result().reason == "disconnected"


def test_a_bot_keeps_a_once_a_game_ability_for_when_it_matters():
    game = game_with("{ limit = { game = 1 }, do = [{ fix-any = 3 }] }")
    assert "use bowman" not in play_turn(scene("crew", member("core"), game=game, malfunctions={"comms": 1}), "steady")
    play = scene("crew", member("core"), game=game, malfunctions={"comms": 1, "life": 6})
    play_turn(play, "steady")
    assert play.position["malfunctions"]["life"] == 3


def test_a_bot_goes_where_its_ability_works():
    game = game_with('{ if = { at = "comms" }, do = [{ fix-life = 3 }] }')
    assert chosen(scene("crew", member(), game=game), "steady") != "move comms"
    assert play_turn(scene("crew", member(), game=game, malfunctions={"life": 6}), "steady")[:2] == [
        "move comms",
        "use bowman",
    ]


def test_a_bot_leaves_alone_an_ability_that_does_more_harm_than_good():
    game = game_with("{ cost = { damage-life = 2 }, do = [{ draw = 1 }] }")
    assert "use bowman" not in play_turn(scene("crew", member("core"), game=game, malfunctions={"life": 4}), "steady")


@either_bot
def test_a_bot_stops_the_card_that_would_lose_and_lets_a_harmless_one_by(bot):
    game = game_with('{ when = "hal-would-play", optional = true, limit = { game = 1 }, do = [{ stop-card = true }] }')
    assert chosen(scene("hal", game=game, malfunctions={"life": 6}).do("play shown life"), bot) == "use bowman"
    assert chosen(scene("hal", game=game).do("play shown scan"), "steady") == "decline"


def test_a_bot_chooses_the_card_of_hals_that_hurts_most():
    play = scene("crew", member("memory"), game=game_with("{ do = [{ bury-shown = 1 }] }"), hal=LIP_READ_HAND)
    assert "choose hal-card lip-read" in play_turn(play, "steady")


def test_a_bot_repairs_from_afar():
    game = game_with('{ waive = "out-of-reach" }')
    play = scene("crew", member("core", "repair-life"), game=game, malfunctions={"life": 6})
    play_turn(play, "steady")
    assert play.position["malfunctions"]["life"] == 4


def test_a_bot_disconnects_with_a_shorter_run():
    play = scene("crew", member("core", *logic(1, 2)), game=game_with("{ change = { run-length = -1 } }"))
    assert play_turn(play, "steady")[0] == "disconnect 1"


def test_a_bot_remembers_the_top_of_a_deck():
    game = game_with("{ do = [{ peek-hal-deck = 2 }] }")
    play = scene("crew", member("core"), game=game, hal={"deck": ["door-5", "door-pod"]})
    play.do("use bowman", "end", "play hidden memory")
    guide, rng = expertise(game, 0).guide(play.state.observe(1)), seeded(0)
    for world in (guide.sample(rng).position()["hal"] for _ in range(10)):
        assert "door-5" in world["hidden"] and world["deck"][0] == "door-pod"


@pytest.mark.parametrize("bot", ["random", "easy", "steady"])
def test_bots_leave_a_card_that_is_resolved_by_hand_unused(bot):
    state = game_with(more='text = "Do as you please."').new_state(1)
    play_out(state, seat_bots(state.game, [bot] * 3, 1))
    assert not any(event["type"] == "ability" for event in state.events(None))


def check_worlds(state, seat, rng):
    """All the seat's events can be traced, and a world looks to the seat as the true game does."""
    observation = state.observe(seat)
    table, events = seen_table(state.game, observation.view), observation.events
    world = Belief(table, seat, events, None).sample(seeded(rng.random()))
    check_conserved(state.game, world.position())
    assert world.view(seat) == observation.view and world.legal_actions(seat) == observation.legal_actions
    for trail in (hals_trail(table, seat, events), crews_trail(table, seat, events, None)):
        assert any(trail.settle(seeded(attempt)) for attempt in range(20_000))


@seeds(2, 40)
def test_bots_hints_and_aids_follow_random_abilities(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        state = random_game(rng).new_state(seed)
        game, talkers = state.game, dict(enumerate(seat_bots(state.game, ["steady"] * state.game.players, seed)))
        while state.to_act() and state.turns < 24:
            seat = state.to_act()[0]
            if rng.random() < 0.08:
                check_worlds(state, seat, rng)
                guide = expertise(game, seed).guide(state.observe(seat))
                assert all(guide.reason(option) for option in guide.options(state))
                assert set(guide.options(state)) <= set(state.legal_actions(seat))
                assert state.allows(seat, odyssey.bot("expert", game, seed, 3).choose(state.observe(seat)))
                assert all(card["places"] for card in game.aids.aids(game, state.observe(seat))["logic"])
                converse(state, talkers, list(talkers))
            is_a_whim = rng.random() < 0.5
            state.apply(
                seat, eager_choice(state, seat, rng) if is_a_whim else talkers[seat].choose(state.observe(seat))
            )
