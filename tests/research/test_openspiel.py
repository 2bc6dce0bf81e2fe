import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import odyssey.openspiel  # noqa: F401

both_games = pytest.mark.parametrize("name", ["odyssey_2001", "odyssey_stress_botics"])


def advanced(name, decisions):
    state, rng = pyspiel.load_game(name, {"rng_seed": 3}).new_initial_state(), random.Random(3)
    for _ in range(decisions):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@both_games
@pytest.mark.parametrize("games", [1, pytest.param(5, marks=pytest.mark.long)])
def test_the_game_passes_openspiels_own_test(name, games):
    game = pyspiel.load_game(name, {"rng_seed": 1})
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC
    pyspiel.random_sim_test(game, num_sims=games, serialize=False, verbose=False)


@both_games
def test_a_state_survives_serialising(name):
    state = advanced(name, 20)
    for restored in (state.get_game().deserialize_state(state.serialize()), pickle.loads(pickle.dumps(state))):
        assert (str(restored), restored.history()) == (str(state), state.history())
        assert restored.information_state_string(1) == state.information_state_string(1)


@pytest.mark.parametrize(("parameters", "is_same"), [({"rng_seed": 0}, True), ({}, False)])
def test_a_pickled_game_carries_on_with_its_series_of_deals_only_if_seeded(parameters, is_same):
    game = pyspiel.load_game("odyssey_2001", parameters)
    game.new_initial_state()
    twin = pickle.loads(pickle.dumps(game))
    assert (str(twin.new_initial_state()) == str(game.new_initial_state())) == is_same


@both_games
@pytest.mark.parametrize("seat", [0, 1])
def test_resampling_keeps_the_information_state_and_replaces_secrets_and_streams(name, seat):
    state = advanced(name, 40)
    other = state.resample_from_infostate(seat, random.Random(1).random)
    assert other.information_state_string(seat) == state.information_state_string(seat)
    assert other.observation_tensor(seat) == state.observation_tensor(seat)
    assert str(other) != str(state)
    assert other._state.streams.seed != state._state.streams.seed


def test_parameters_choose_the_player_count_and_options():
    game = pyspiel.load_game("odyssey_2001(players=3,characters=bowman+kaminsky,abilities=False)")
    assert game.num_players() == 3
    assert game.rules.seat_names == ["HAL", "Bowman", "Kaminsky"]


def test_openspiels_ismcts_bot_plays_2001_to_the_end():
    game = pyspiel.load_game("odyssey_2001", {"players": 3, "rng_seed": 2})
    rng = np.random.RandomState(2)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), uct_c=1.4, max_simulations=3, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.returns() in ([1, -1, -1], [-1, 1, 1])
