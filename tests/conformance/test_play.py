"""What must hold of every game, at every player count and with every option."""

import copy
import json
import pickle
import random

import numpy as np
import pytest

import odyssey
from odyssey.core.rulebook import rulebook
from tests.conformance.harness import every_game, every_setup, kit_of, load, played, random_moves, seeds, viewers


@every_setup
@seeds(2, 30)
def test_random_play_ends_with_a_legal_action_always_and_components_conserved(setup, seeds):
    game = load(setup)
    for seed in seeds:
        state = game.new_state(seed)
        for _ in random_moves(state, random.Random(seed)):
            assert state.result() is None
            assert state.actor() == state.to_act()[0]
            for seat in range(game.players):
                legal = state.legal_actions(seat)
                assert bool(legal) == (seat in state.to_act())
                assert len(set(legal)) == len(legal)
                assert all(0 <= action < game.num_actions for action in legal)
            kit_of(game.id).check_conserved(game, state.position())
        result = state.result()
        assert state.to_act() == []
        assert len(result.scores) == game.players
        assert result.winners == [seat for seat, score in enumerate(result.scores) if score == max(result.scores)]
        assert result.reason and result.text


@every_setup
@seeds(1, 15)
def test_a_game_saved_and_loaded_between_any_two_decisions_is_the_same_game(setup, seeds):
    game = load(setup)
    for seed in seeds:
        state = game.new_state(seed)
        reloaded = game.new_state(seed)
        for seat, action in random_moves(state, random.Random(seed)):
            assert reloaded.position() == state.position()
            reloaded = game.restore(json.loads(json.dumps(reloaded.snapshot())), reloaded.history())
            assert reloaded.snapshot() == state.snapshot()
            assert reloaded.to_act() == state.to_act()
            assert reloaded.legal_actions(seat) == state.legal_actions(seat)
            assert reloaded.view(seat) == state.view(seat)
            reloaded.apply(seat, action)
        assert game.from_position(state.position()).result() == reloaded.result() == state.result()
        assert all(reloaded.events(viewer) == state.events(viewer) for viewer in viewers(game))


@every_setup
@seeds(1, 10)
def test_copies_are_independent(setup, seeds):
    game = load(setup)
    for seed in seeds:
        state, rng = game.new_state(seed), random.Random(seed)
        for count, _ in enumerate(random_moves(state, random.Random(seed))):
            if count % 7 == 0:
                before = state.snapshot(), state.log_length()
                twin = state.clone()
                assert (twin.snapshot(), twin.log_length()) == before
                list(zip(range(25), random_moves(twin, rng), strict=False))
                assert (state.snapshot(), state.log_length()) == before
        untouched = played(game, seed)
        assert (state.position(), state.events(0)) == (untouched.position(), untouched.events(0))


@every_setup
@seeds(1, 10)
def test_an_illegal_action_names_a_rule_and_changes_nothing(setup, seeds):
    game = load(setup)
    numbers = {rule.number for rule in rulebook(game)}
    for seed in seeds:
        state, rng = game.new_state(seed), random.Random(seed)
        for acting, _ in random_moves(state, rng):
            before = state.snapshot(), state.log_length()
            for seat in [acting] * 8 + [rng.randrange(game.players)]:
                action = rng.randrange(game.num_actions)
                if action not in state.legal_actions(seat):
                    with pytest.raises(odyssey.IllegalAction) as refused:
                        state.apply(seat, action)
                    assert refused.value.rule in numbers
                    assert len(refused.value.reason.split()) >= 3
            assert (state.snapshot(), state.log_length()) == before
        for action in (0, -1, game.num_actions):
            with pytest.raises(odyssey.IllegalAction):
                state.apply(0, action)


@every_setup
@seeds(1, 10)
def test_every_decision_and_event_is_worded_and_json_ready(setup, seeds):
    game = load(setup)
    for seed in seeds:
        state = game.new_state(seed)
        for seat, _ in random_moves(state, random.Random(seed)):
            decision, legal = state.decision(seat), state.legal_actions(seat)
            assert decision["kind"] and decision["prompt"]
            assert sorted(action["name"] for action in decision["actions"]) == sorted(map(game.action_name, legal))
            assert all(action["label"] for action in decision["actions"])
            assert len(legal) == 1 or not decision["forced"]
            shown = [decision, state.view(seat)]
            assert json.loads(json.dumps(shown)) == shown
        for viewer in viewers(game):
            events = state.events(viewer)
            assert [event["n"] for event in events] == list(range(1, len(events) + 1))
            assert all(event["text"] for event in events)
            assert json.loads(json.dumps(events)) == events


@every_setup
def test_every_use_of_a_random_stream_is_marked_so_that_undo_cannot_cross_it(setup):
    game = load(setup)
    state = game.new_state(3)
    for seat, action in random_moves(state, random.Random(3)):
        after = state.clone()
        after.apply(seat, action)
        if after.snapshot()["streams"] != state.snapshot()["streams"]:
            assert any(event.reveals for event in after.history(state.log_length()))


@every_setup
def test_action_names_are_distinct_and_parse_back(setup):
    game = load(setup)
    assert [game.parse_action(game.action_name(action)) for action in range(game.num_actions)] == list(
        range(game.num_actions)
    )
    assert game.parse_action(f"  {game.action_name(1).upper()} ") == 1


@every_game
def test_changing_what_a_call_returned_changes_nothing(game_id):
    def wreck(value):
        if isinstance(value, dict | list):
            for item in list(value.values() if isinstance(value, dict) else value):
                wreck(item)
            value.clear()

    def everything():
        seat = state.to_act()[0]
        calls = [state.view(seat), state.events(seat), state.position(), state.decision(seat)]
        return [*calls, state.legal_actions(seat), state.to_act(), game.components()]

    game = odyssey.load(game_id)
    state = played(game, 1, 40)
    before = copy.deepcopy(everything())
    wreck(everything())
    assert everything() == before


@every_game
def test_states_observations_and_errors_can_be_pickled_and_copied(game_id):
    state = played(odyssey.load(game_id), 2, 40)
    seat = state.to_act()[0]
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state), copy.copy(state)):
        assert (twin.snapshot(), twin.events(seat)) == (state.snapshot(), state.events(seat))
    seen = pickle.loads(pickle.dumps(state.observe(seat)))
    assert (seen.view, seen.events) == (state.view(seat), state.events(seat))
    assert seen.legal_actions == state.legal_actions(seat)
    assert pickle.loads(pickle.dumps(odyssey.IllegalAction("6.2", "Too far."))).rule == "6.2"


@every_game
def test_numpy_integers_serve_as_numbers(game_id):
    game = odyssey.load(game_id, players=np.int64(3))
    state, plain = game.new_state(np.int64(5)), game.new_state(5)
    seat = state.to_act()[0]
    action = state.legal_actions(np.int32(seat))[0]
    state.apply(np.int64(seat), np.int16(action))
    plain.apply(seat, action)
    assert state.view(np.int8(seat)) == plain.view(seat)
    assert game.action_name(np.int64(action)) == game.action_name(action)


@every_game
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda state: state.apply(9, 0), "no seat 9"),
        (lambda state: state.apply(-1, 0), "no seat -1"),
        (lambda state: state.apply(state.to_act()[0], -1), "no action -1"),
        (lambda state: state.apply(state.to_act()[0], 10**30), "no action 1000"),
        (lambda state: state.apply(0, "pass"), "whole number"),
        (lambda state: state.legal_actions(1.5), "whole number"),
        (lambda state: state.view(-2), "no seat -2"),
        (lambda state: state.say(0, " \n"), "empty"),
        (lambda state: state.say(0, "x" * 501), "limit is 500"),
        (lambda state: state.say(0, None), "must be text"),
        (lambda state: state.game.parse_action("fly away"), "no action 'fly away'"),
        (lambda state: state.game.from_position([]), "position"),
        (lambda state: state.game.from_position({"weather": 1}), "weather"),
        (lambda state: odyssey.load(state.game.id, players=9), "9"),
        (lambda state: odyssey.load(state.game.id, colour="red"), "no option 'colour'"),
        (lambda state: odyssey.bot("clever", state.game), "no bot 'clever'"),
    ],
)
def test_bad_input_names_its_cause(game_id, call, cause):
    with pytest.raises(odyssey.InvalidInput, match=cause):
        call(odyssey.load(game_id).new_state(1))


@every_game
def test_talk_reaches_every_viewer_as_one_printable_line(game_id):
    game = odyssey.load(game_id)
    state = game.new_state(1)
    state.say(0, "<b>hi</b>\x1b[2J\r\nthere\u202e")
    assert {state.events(viewer)[-1]["text"] for viewer in viewers(game)} == {"<b>hi</b>[2J there"}
