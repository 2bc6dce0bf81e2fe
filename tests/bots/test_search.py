"""The search, hints and review, on positions whose best move follows from the rules."""

import pytest

import odyssey
from odyssey.bots.advice import hints
from odyssey.bots.expert import expertise
from odyssey.bots.playing import play_out, seat_bots
from odyssey.bots.search.guide import Guide
from odyssey.bots.search.tree import Search
from odyssey.bots.search.unguided import RandomPlayouts
from odyssey.core.rng import seeded
from odyssey.records.recording import Recorder
from odyssey.records.review import blended, review
from tests.conformance.harness import every_game, played

LAST_CHANCE = {
    "turn": "crew",
    "monolith": 1,
    "hal": {"shown": ["life", "life", "comms"]},
    "crew": [
        {"character": "bowman", "at": "phone-a", "hand": ["logic-7", "logic-8", "logic-9"]},
        {"character": "poole", "at": "memory", "hand": []},
    ],
    "crew_cards": {"trash": [f"logic-{number}" for number in range(1, 7)]},
    "malfunctions": {"life": 6},
}
"""Bowman wins by going to the core and making the third Disconnect. After any other turn HAL can win at once."""


def last_chance():
    return odyssey.load("2001", players=3, edition="tests/games/hal/pinned.toml").from_position(LAST_CHANCE)


def test_plain_search_finds_a_win_two_decisions_away():
    state = last_chance()
    search = Search(RandomPlayouts(expertise(state.game, 0).guide(state.observe(1))), seeded(1))
    search.run(400)
    assert state.game.action_name(search.ranked()[0].action) == "move core"
    assert search.ranked()[0].chance > 0.8


def test_every_simulation_draws_a_new_world():
    class Counting(Guide):
        def sample(self, rng):
            world = sampler.sample(rng)
            decks.append(tuple(world.position()["crew_cards"]["deck"]))
            return world

    state, decks = last_chance(), []
    sampler = expertise(state.game, 0).guide(state.observe(1))
    search = Search(Counting(1), seeded(1))
    decks.clear()
    search.run(30)
    assert len(set(decks)) == 30


def test_a_hint_names_the_winning_move_with_its_odds_and_a_reason():
    state = last_chance()
    best, *others = hints(state.game, state.observe(1), simulations=200)
    assert (best["name"], bool(best["reason"])) == ("move core", True)
    assert others and all(other["chance"] < 0.5 < 0.9 < best["chance"] for other in others)


def test_a_review_finds_the_move_that_threw_the_game_away():
    recorder = Recorder(last_chance())
    game = recorder.state.game
    for seat, name in [(1, "move gravity"), (1, "end"), (0, "play shown life")]:
        recorder.apply(seat, game.parse_action(name))
    found = review(recorder.record(["human"] * 3))
    worst = found["mistakes"][0]
    assert (worst["step"], worst["seat"]) == (0, 1)
    assert "core" in worst["better"] and worst["cost"] > 0.5
    assert found["chances"][-1] == {"step": 2, "chances": [1, 0, 0]}


def test_the_chances_in_an_abandoned_game_add_up_to_its_last_move():
    game = odyssey.load("2001", players=3)
    recorder = Recorder(game.new_state(1))
    for _ in range(12):
        seat = recorder.state.actor()
        recorder.apply(seat, recorder.state.legal_actions(seat)[0])
    abandoned = {"winners": [], "scores": [0, 0, 0], "reason": "abandoned", "text": "The game was abandoned."}
    chart = review(recorder.record(["human"] * 3) | {"result": abandoned}, simulations=5)["chances"]
    assert chart and all(sum(point["chances"][:2]) == pytest.approx(1, abs=0.01) for point in chart)


def test_the_chart_does_not_jump_between_seats_that_know_different_things():
    hopeful, gloomy = {0: [0.7, 0.3], 2: [0.7, 0.3], 6: [1.0, 0.0]}, {1: [0.3, 0.7], 4: [0.3, 0.7], 6: [1.0, 0.0]}
    chart = {point["step"]: point["chances"][0] for point in blended([hopeful, gloomy])}
    assert chart == {0: 0.5, 1: 0.5, 2: 0.5, 4: (0.85 + 0.3) / 2, 6: 1.0}


@every_game
def test_a_review_of_a_whole_game_charts_every_seat(game_id):
    game = odyssey.load(game_id)
    recorder = Recorder(played(game, 1, 0))
    play_out(recorder.state, seat_bots(game, ["random"] * game.players, 1), recorder)
    chances = review(recorder.record(["bot:random"] * game.players), simulations=2, most_decisions=12)["chances"]
    assert len(chances) > 3
    assert all(len(point["chances"]) == game.players and 0 <= min(point["chances"]) <= 1 for point in chances)


@every_game
def test_a_fixed_amount_of_search_is_repeatable(game_id):
    state = played(odyssey.load(game_id), 3, 30)
    seen = state.observe(state.to_act()[0])
    assert hints(state.game, seen, 5, 40) == hints(state.game, seen, 5, 40)
