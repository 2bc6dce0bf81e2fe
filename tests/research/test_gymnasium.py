import copy
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv

import odyssey
from odyssey.gymnasium import env, vector
from odyssey.learning.episode import DECISION_LIMIT
from tests.conformance.harness import every_game, kit_of
from tests.research.kit import any_legal, in_forks, with_and_without_talk


@with_and_without_talk
@pytest.mark.filterwarnings("ignore:.*alternative render modes")
def test_the_environment_passes_gymnasiums_own_check(game_id, talk):
    check_env(env(game_id, talk=talk, render_mode="ansi"))


@every_game
def test_an_episode_against_bots_is_the_game_that_those_bots_play(game_id):
    game, rng = odyssey.load(game_id, players=3), np.random.default_rng(0)
    ours = env(game_id, seat=2, opponents=lambda game, seed: odyssey.bot("random", game, 7), players=3)
    state, bots = game.new_state(5), [odyssey.bot("random", game, 7) for _ in range(2)]
    (seen, info), has_ended = ours.reset(seed=5), False
    while True:
        while state.to_act() and (seat := state.to_act()[0]) != 2:
            state.apply(seat, bots[seat].choose(state.observe(seat)))
        assert np.array_equal(seen["observation"], state.observe(2).tensor()) and info["seat"] == 2
        assert np.flatnonzero(seen["action_mask"]).tolist() == sorted(state.legal_actions(2))
        assert np.array_equal(ours.action_masks(), seen["action_mask"])
        if has_ended:
            break
        state.apply(2, action := any_legal(seen["action_mask"], rng))
        seen, reward, has_ended, _, info = ours.step(action)
    result = state.result()
    assert (reward, info["score"], info["reason"]) == (
        1 if 2 in result.winners else -1,
        result.scores[2],
        result.reason,
    )
    with pytest.raises(ResetNeeded):
        ours.step(0)


@every_game
def test_in_self_play_each_row_is_the_deciding_seats_observation_and_the_reward_is_the_actors(game_id):
    game, rng = odyssey.load(game_id), np.random.default_rng(1)
    ours, states = vector(game_id, 2, opponents=None), {place: game.new_state(10 + place) for place in range(2)}
    seen, info = ours.reset(seed=10)
    while states:
        actions, actors = any_legal(seen["action_mask"], rng), info["seat"]
        for place, state in states.items():
            assert actors[place] == state.to_act()[0]
            assert np.flatnonzero(seen["action_mask"][place]).tolist() == sorted(state.legal_actions(actors[place]))
            if rng.random() < 0.2:
                assert np.array_equal(seen["observation"][place], state.observe(actors[place]).tensor())
            state.apply(actors[place], actions[place])
        seen, rewards, terminations, _, info = ours.step(actions)
        for place, state in list(states.items()):
            result = state.result()
            assert terminations[place] == bool(result)
            everyones = [(1 if seat in result.winners else -1) if result else 0 for seat in range(game.players)]
            assert rewards[place] == everyones[actors[place]]
            if result:
                assert info["rewards"][place].tolist() == everyones and info["_rewards"][place]
                del states[place]


@every_game
def test_a_row_does_not_change_when_what_its_seat_cannot_know_is_scrambled(game_id):
    ours, rng, differed = vector(game_id, 1, opponents=None), np.random.default_rng(2), 0
    seen, info = ours.reset(seed=2)
    for step in range(60):
        seen, _, _, _, info = ours.step(any_legal(seen["action_mask"], rng))
        episode, seat = ours._runs[0].episode, int(info["seat"][0])
        position = json.loads(json.dumps(episode.state.position()))
        other = ours.game.from_position(kit_of(game_id).scramble(ours.game, position, seat, random.Random(step)))
        other.replace_history(episode.state.history())
        differed += other.position() != position
        assert data_equivalence(
            type(episode)(episode.encoder, other).observation(seat), {key: rows[0] for key, rows in seen.items()}, True
        )
    assert differed > 50


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
@pytest.mark.parametrize(("opponents", "talk"), [("random", False), (None, True)])
def test_the_vector_does_what_gymnasiums_own_does_with_single_environments(mode, opponents, talk):
    settings, rng, endings = {"opponents": opponents, "talk": talk}, np.random.default_rng(3), 0
    ours = vector("2001", 3, autoreset_mode=mode, **settings)
    theirs = SyncVectorEnv([lambda: env("2001", **settings)] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    given, expected = ours.reset(seed=4), theirs.reset(seed=4)
    for _ in range(120):
        assert data_equivalence(given[0], expected[0], exact=True)
        actions = np.where(rng.random(3) < 0.02, 0, any_legal(given[0]["action_mask"], rng))
        given, expected = ours.step(actions), theirs.step(actions)
        assert data_equivalence(given, expected, exact=True)
        if (ended := given[2] | given[3]).any() and mode == "Disabled":
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            given, expected = ours.reset(options={"reset_mask": ended}), theirs.reset(options={"reset_mask": ended})
        endings += ended.sum()
    assert endings >= 3


@pytest.mark.parametrize("name", ["draw", -1, 10**6])
def test_an_illegal_action_ends_its_own_game_and_no_other(name):
    ours, untouched = vector("2001", 2, opponents=None), vector("2001", 2, opponents=None)
    seen, _ = ours.reset(seed=1)
    untouched.reset(seed=1)
    legal = seen["action_mask"].argmax(axis=1)
    illegal = ours.game.parse_action(name) if isinstance(name, str) else name
    with pytest.raises(odyssey.IllegalAction) as refusal:
        ours.game.new_state(1).apply(0, illegal)
    seen["action_mask"][:] = 1
    after, rewards, terminations, truncations, info = ours.step([illegal, legal[1]])
    assert (rewards.tolist(), terminations.tolist(), truncations.any()) == ([-1, 0], [True, False], False)
    assert (info["rule"][0], info["_rule"].tolist()) == (refusal.value.rule, [True, False])
    assert info["rewards"][0].tolist() == [-1, 0, 0, 0] and not after["action_mask"][0].any()
    assert np.array_equal(after["observation"][1], untouched.step(legal)[0]["observation"][1])


def test_an_episode_is_cut_off_with_no_reward():
    ours = env("2001", opponents=None)
    seen, _ = ours.reset(seed=1)
    ours._run.episode.decisions = DECISION_LIMIT - 1
    seen, reward, terminated, truncated, info = ours.step(seen["action_mask"].argmax())
    assert (reward, terminated, truncated, info["rewards"].any(), seen["action_mask"].any()) == (0, 0, 1, 0, 0)


@pytest.mark.parametrize("talk", [False, True])
def test_the_bots_talk_only_with_talk_and_hal_then_overhears_them(talk):
    ours, rng = env("2001", seat=0, talk=talk), np.random.default_rng(0)
    seen, _ = ours.reset(seed=1)
    for _ in range(12):
        seen, *_ = ours.step(any_legal(seen["action_mask"], rng))
    state = ours._run.episode.state
    heard = [name for name, number in zip(ours.observation_names, seen["observation"], strict=True) if number]
    assert any(name.startswith("said") for name in heard) == talk
    assert any(event["type"] == "talk" for event in state.events(0)) == talk
    assert np.array_equal(seen["observation"], state.observe(0).tensor(talk))


def test_copies_carry_on_alike_and_unseeded_forks_deal_apart():
    ours = vector("2001", 2, opponents="random")
    assert len(set(in_forks(lambda: ours.reset()[0]["observation"].tobytes()))) == 2
    actions = ours.reset(seed=[3, 1])[0]["action_mask"].argmax(axis=1)
    for twin in (copy.deepcopy(ours), pickle.loads(pickle.dumps(ours))):
        assert data_equivalence(twin.step(actions), copy.deepcopy(ours).step(actions), exact=True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game_id": "hanabi"}, "no game 'hanabi'"),
        ({"seat": 4}, "no seat 4: the seats are 0 to 3"),
        ({"seat": "hal"}, "A seat must be a whole number"),
        ({"opponents": "stedy"}, "no bot 'stedy'"),
        ({"opponents": "mine.py:Bot"}, "no bot 'mine.py:Bot'"),
        ({"opponents": 3}, "opponents must be a bot's name"),
        ({"opponents": lambda game, seed: 3}, "no method choose"),
        ({"num_envs": 0}, "num_envs must be from 1"),
        ({"talk": "yes"}, "talk must be True or False"),
        ({"autoreset_mode": "never"}, "no autoreset mode 'never'"),
        ({"render_mode": "rgb_array"}, "no render mode 'rgb_array'"),
        ({"player": 3}, "no option 'player'"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, cause):
    with pytest.raises(odyssey.InvalidInput, match=cause):
        vector(**{"game_id": "2001", "num_envs": 2} | settings)


def test_bad_actions_and_seeds_are_refused_and_change_nothing():
    ours = vector("2001", 2, opponents=None)
    with pytest.raises(ResetNeeded):
        ours.step([0, 0])
    ours.reset(seed=1)
    masks = ours.action_masks()
    for actions in ([1], [[1], [2]], [1.0, 2.0], [1, [2]], None, "ab"):
        with pytest.raises(odyssey.InvalidInput, match=r"actions must be whole numbers of shape \(2,\)"):
            ours.step(actions)
    for arguments in ({"seed": [1]}, {"seed": 1.5}, {"seed": [1, -1]}, {"options": {"reset_mask": [1, 0]}}):
        with pytest.raises(odyssey.InvalidInput, match=r"seed|reset_mask"):
            ours.reset(**arguments)
    assert np.array_equal(ours.action_masks(), masks)


def test_an_opponent_that_breaks_a_rule_is_named():
    class Stubborn:
        def choose(self, observation):
            return "pass"

    with pytest.raises(odyssey.InvalidInput, match="The opponent in seat 0 chose 'pass'"):
        env("2001", opponents=lambda game, seed: Stubborn()).reset()


def test_a_step_that_an_opponent_breaks_off_calls_for_a_reset():
    class Tiring:
        def choose(self, observation):
            assert not is_tired
            return observation.legal_actions[0]

    ours, is_tired = vector("2001", 2, opponents=lambda game, seed: Tiring()), False
    ours.reset(seed=1)
    is_tired = True
    with pytest.raises(AssertionError):
        for _ in range(20):
            ours.step(ours.action_masks().argmax(axis=1))
    with pytest.raises(ResetNeeded):
        ours.step([0, 0])


def test_a_missing_extra_says_what_to_install():
    program = """
import importlib, sys
for library, extra in ("gymnasium", "gymnasium"), ("pettingzoo", "pettingzoo"), ("pyspiel", "openspiel"):
    sys.modules[library] = None
    try:
        importlib.import_module(f"odyssey.{extra}")
    except ModuleNotFoundError as error:
        print(f"its `{extra}` extra" in str(error))
import odyssey
print(odyssey.load("2001").new_state().observe(0).tensor().any())
"""
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split() == ["True"] * 4
    )
