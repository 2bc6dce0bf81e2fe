import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import odyssey.openspiel  # noqa: F401
from tests.research.kit import in_forks

both_games = pytest.mark.parametrize("name", ["odyssey_2001", "odyssey_stress_botics"])


def advanced(name, decisions, talk=False):
    state, rng = pyspiel.load_game(name, {"rng_seed": 3, "talk": talk}).new_initial_state(), random.Random(3)
    for _ in range(decisions):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@both_games
@pytest.mark.parametrize("games", [1, pytest.param(5, marks=pytest.mark.long)])
@pytest.mark.parametrize("talk", [False, True])
def test_the_game_passes_openspiels_own_test(name, games, talk):
    game = pyspiel.load_game(name, {"rng_seed": 1, "talk": talk})
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC
    pyspiel.random_sim_test(game, num_sims=games, serialize=False, verbose=False)


@both_games
def test_a_state_survives_serialising(name):
    state = advanced(name, 20, talk=True)
    for restored in (state.get_game().deserialize_state(state.serialize()), pickle.loads(pickle.dumps(state))):
        assert (str(restored), restored.history()) == (str(state), state.history())
        assert restored.information_state_string(1) == state.information_state_string(1)
        assert restored.information_state_tensor(1) == state.information_state_tensor(1)
        assert restored.legal_actions() == state.legal_actions()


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
    assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
    assert str(other) != str(state)
    assert other._episode.state.streams.seed != state._episode.state.streams.seed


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


def test_copying_and_looking_use_up_no_deal():
    game, untouched = (pyspiel.load_game("odyssey_2001", {"rng_seed": 1}) for _ in range(2))
    state = game.new_initial_state()
    assert str(state.clone()) == str(copy.deepcopy(state)) == str(untouched.new_initial_state())
    state.child(state.legal_actions()[0])
    game.deserialize_state(state.serialize())
    state.resample_from_infostate(0, random.random)
    assert [len(state.observation_tensor(0))] == game.observation_tensor_shape()
    assert [len(state.information_state_tensor(0))] == game.information_state_tensor_shape()
    assert str(game.new_initial_state()) == str(untouched.new_initial_state()) != str(state)


def test_forks_of_an_unseeded_game_deal_apart():
    game = pyspiel.load_game("odyssey_2001")
    assert len(set(in_forks(lambda: str(game.new_initial_state())))) == 2


@both_games
@pytest.mark.parametrize("decisions", [0, 45])
def test_the_short_cuts_give_what_openspiels_own_calls_do(name, decisions):
    state = advanced(name, decisions, talk=True)
    for call in ("legal_actions", "rewards", "is_chance_node", "observation_tensor", "information_state_tensor"):
        assert getattr(state, call)() == getattr(pyspiel.State, call)(state)
    for player in range(state.num_players()):
        for call in ("legal_actions", "observation_tensor", "information_state_tensor"):
            assert getattr(state, call)(player) == getattr(pyspiel.State, call)(state, player)
        assert state.observation_tensor(player) == state._episode.state.observe(player).tensor(talk=True).tolist()
    with pytest.raises(pyspiel.SpielError, match="no player 9"):
        state.observation_tensor(9)


def test_a_clone_remembers_apart_from_its_original():
    state = advanced("odyssey_2001", 0, talk=True)
    while state.action_to_string(state.legal_actions()[-1]).split()[0] != "say":
        state.apply_action(state.legal_actions()[0])
    before = state.observation_tensor(0)
    assert state.child(state.legal_actions()[-1]).observation_tensor(0) != before == state.observation_tensor(0)


@both_games
def test_openspiels_learning_environment_plays_to_the_end(name):
    env, rng = rl_environment.Environment(name, rng_seed=1), random.Random(1)
    step = env.reset()
    while not step.last():
        step = env.step([rng.choice(step.observations["legal_actions"][step.current_player()])])
    assert (len(step.observations["info_state"][0]),) == env.observation_spec()["info_state"]
    assert 1 in step.rewards and step.observations["legal_actions"] == [[]] * env.num_players
