import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import odyssey
import odyssey.pettingzoo
from tests.conformance.harness import every_game
from tests.games.hal.scenes import HAL
from tests.research.kit import in_forks, with_and_without_talk


@with_and_without_talk
@pytest.mark.filterwarnings("ignore:Observation")
def test_the_environment_passes_pettingzoos_own_tests(game_id, talk):
    api_test(odyssey.pettingzoo.env(game_id, talk=talk), num_cycles=100)
    seed_test(lambda: odyssey.pettingzoo.env(game_id, players=3, talk=talk), num_cycles=50)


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


@every_game
def test_the_state_is_every_seats_observation(game_id):
    env, state = odyssey.pettingzoo.env(game_id), odyssey.load(game_id).new_state(2)
    env.reset(seed=2)
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state(), np.hstack([state.observe(seat).tensor() for seat in range(state.players)]))
    assert [agent for agent in env.agents if env.observe(agent)["action_mask"].any()] == [env.agent_selection]


def play_until(env, is_there):
    rng = np.random.default_rng(0)
    while not is_there(env._episode.state.view(None)):
        env.step(rng.choice(np.flatnonzero(env.last()[0]["action_mask"][: env.game.num_actions])))


def may_claim(env):
    return env.last()[0]["action_mask"][env.game.num_actions :].any()


def test_the_crew_make_up_to_three_claims_before_acting_and_hal_overhears_them():
    env = odyssey.pettingzoo.env("2001", talk=True)
    env.reset(seed=1)
    assert env.action_names[: env.game.num_actions] == env.game.action_names and not may_claim(env)
    play_until(env, lambda view: view["step"]["seats"] != [HAL] and not view["silenced"])
    speaker, claims = env.agent_selection, ["have logic-7", "meet core", "query"]
    for claim in claims:
        env.step(env.action_names.index(f"say {claim}"))
    heard = {env.observation_names[cell] for cell in np.flatnonzero(env.observe("player_0")["observation"])}
    assert {name for name in heard if name.startswith("said")} == {f"said {speaker[-1]} {claim}" for claim in claims}
    assert env._episode.state.events(HAL)[-3]["claims"] == [{"kind": "have", "card": "logic-7"}]
    assert env.agent_selection == speaker and not may_claim(env)
    with pytest.raises(odyssey.IllegalAction, match="at most 3 claims"):
        env.step(env.action_names.index("say query"))


def test_lip_read_silences_the_crew():
    env = odyssey.pettingzoo.env("2001", talk=True)
    env.reset(
        seed=next(seed for seed in range(99) if "lip-read" in env.game.new_state(seed).view(HAL)["hal"]["hidden"])
    )
    env.step(env.game.parse_action("show lip-read"))
    play_until(env, lambda view: view["step"]["seats"] != [HAL] and view["silenced"])
    assert not may_claim(env)
    with pytest.raises(odyssey.IllegalAction, match=r"rule 4\."):
        env.step(env.action_names.index("say query"))


def test_forks_of_an_unseeded_environment_deal_apart_and_copies_of_a_seeded_one_alike():
    def next_deal(env):
        env.reset()
        return env.state().tobytes()

    env = odyssey.pettingzoo.env("2001")
    env.reset()
    assert len(set(in_forks(lambda: next_deal(env)))) == 2
    env.reset(seed=1)
    assert next_deal(copy.deepcopy(env)) == next_deal(pickle.loads(pickle.dumps(env))) == next_deal(env)


def test_calls_out_of_order_are_refused():
    env = odyssey.pettingzoo.env("2001")
    with pytest.raises(AssertionError, match=r"reset\(\) needs to be called before step"):
        env.step(0)
    env.reset()
    with pytest.raises(AssertionError, match="need to call step"):
        list(env.agent_iter())
    with pytest.raises(odyssey.InvalidInput, match="no agent 'player_4'"):
        env.observe("player_4")
