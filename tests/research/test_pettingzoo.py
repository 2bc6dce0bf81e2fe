import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import odyssey
import odyssey.pettingzoo
from tests.conformance.harness import every_game


@every_game
@pytest.mark.filterwarnings("ignore:Observation")
def test_the_environment_passes_pettingzoos_own_tests(game_id):
    api_test(odyssey.pettingzoo.env(game_id), num_cycles=100)
    seed_test(lambda: odyssey.pettingzoo.env(game_id, players=3), num_cycles=50)


@every_game
def test_an_episode_is_the_game_of_the_same_seed_and_rewards_its_winners(game_id):
    env, state = odyssey.pettingzoo.env(game_id, players=3), odyssey.load(game_id, players=3).new_state(5)
    env.reset(seed=5)
    rng, rewards = np.random.default_rng(5), {}
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen) and not truncated
        if terminated:
            env.step(None)
            continue
        seat = state.to_act()[0]
        assert agent == f"player_{seat}"
        assert list(np.flatnonzero(seen["action_mask"])) == sorted(state.legal_actions(seat))
        action = rng.choice(np.flatnonzero(seen["action_mask"]))
        env.step(action)
        state.apply(seat, action)
    assert rewards == {f"player_{seat}": 1 if seat in state.result().winners else -1 for seat in range(3)}


@every_game
def test_an_illegal_action_is_refused_and_the_board_renders_as_text(game_id):
    env = odyssey.pettingzoo.env(game_id, render_mode="ansi")
    env.reset(seed=1)
    board = env.render()
    with pytest.raises(odyssey.IllegalAction):
        env.step(np.flatnonzero(env.last()[0]["action_mask"] == 0)[0])
    assert env.render() == board
    assert odyssey.load(game_id).seat_names[1] in board and "\x1b" not in board
