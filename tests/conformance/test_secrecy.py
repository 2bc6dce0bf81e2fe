"""Change what a viewer cannot know, and nothing that reaches them changes."""

import gc
import json
import random

import odyssey
from odyssey.core.events import Event
from odyssey.core.state import State
from odyssey.core.tensors.encoder import encoder_of
from odyssey.learning.episode import Episode
from tests.conformance.harness import every_game, every_setup, kit_of, load, played, random_moves, seeds, viewers


def all_that_reaches(state, viewer, probes):
    game = state.game
    reached = [state.view(viewer), state.to_act(), state.result()]
    if viewer is not None:
        legal, seen = state.legal_actions(viewer), state.observe(viewer)
        reached += [legal, state.decision(viewer), game.aids.aids(game, seen)]
        reached.append(Episode(encoder_of(game, False), state).sheet(viewer).floats().tolist())
        reached += [str(state.refusal(viewer, action)) for action in probes if action not in legal]
        reached.append(str(state.talk_refusal(viewer)))
    # As text, so that even the order of keys must agree.
    return json.dumps(reached)


def some_of(moves, rng):
    return (move for move in moves if rng.random() < 0.25)


def twins(state, viewer, rng):
    """The state and one that differs in the viewer's unknowns and in its seed, both without history."""
    game, position = state.game, state.position()
    other = kit_of(game.id).scramble(game, json.loads(json.dumps(position)), viewer, rng)
    return game.from_position(position, seed=1), game.from_position(other, seed=2)


@every_setup
@seeds(1, 20)
def test_views_decisions_refusals_and_aids_do_not_depend_on_secrets(setup, seeds):
    game = load(setup)
    differed = 0
    for seed in seeds:
        state, rng = game.new_state(seed), random.Random(seed)
        for acting, _ in some_of(random_moves(state, rng), rng):
            viewer = rng.choice([acting, rng.choice(viewers(game))])
            true, false = twins(state, viewer, rng)
            probes = rng.sample(range(game.num_actions), 20)
            assert all_that_reaches(true, viewer, probes) == all_that_reaches(false, viewer, probes)
            differed += true.position() != false.position()
    assert differed


@every_setup
@seeds(3, 12)
def test_secret_choices_look_alike_to_everyone_else(setup, seeds):
    """Two actions whose events differ for their player, but not for a viewer, leave that viewer the same view."""
    game = load(setup)
    compared = 0
    for seed in seeds:
        state, rng = game.new_state(seed), random.Random(seed)
        for seat, action in random_moves(state, rng):
            first, second = state.clone(), state.clone()
            first.apply(seat, action)
            others = [other for other in state.legal_actions(seat) if other != action]
            if not others:
                continue
            second.apply(seat, rng.choice(others))
            alike = {
                viewer: told_since(first, state.log_length(), viewer) == told_since(second, state.log_length(), viewer)
                for viewer in viewers(game)
            }
            for viewer in viewers(game):
                if alike[viewer] and not alike[seat] and first.result() is None:
                    assert (first.view(viewer), first.to_act()) == (second.view(viewer), second.to_act())
                    compared += 1
    assert compared


@every_setup
@seeds(1, 20)
def test_an_action_that_reveals_nothing_tells_the_same_whatever_the_secrets(setup, seeds):
    """So the events hold no secret in a side field, and undoing such an action teaches its player nothing."""
    game = load(setup)
    compared = 0
    for seed in seeds:
        state, rng = game.new_state(seed), random.Random(seed)
        for seat, action in some_of(random_moves(state, rng), rng):
            viewer = rng.choice([seat, rng.choice(viewers(game))])
            pair = twins(state, viewer, rng)
            if action not in pair[1].legal_actions(seat):
                continue
            for twin in pair:
                twin.replace_history([])
                twin.apply(seat, action)
            if not any(event.reveals for twin in pair for event in twin.history()) and pair[0].result() is None:
                assert pair[0].events(viewer) == pair[1].events(viewer)
                assert pair[0].view(viewer) == pair[1].view(viewer)
                compared += 1
    assert compared


def told_since(state, start, viewer):
    seat = -1 if viewer is None else viewer
    return [event.told_to(seat, 0) for event in state.history(start) if event.is_seen_by(seat)]


@every_game
def test_the_seed_reaches_no_viewer(game_id):
    seed = 0x9E3779B97F4A7C15F39CC0605CEDC834
    game = odyssey.load(game_id)
    state = played(game, seed)
    sent = json.dumps([[state.view(viewer), state.events(viewer)] for viewer in viewers(game)])
    assert str(seed) not in sent + json.dumps(state.position())


@every_game
def test_an_observation_has_no_path_to_the_state(game_id):
    state = played(odyssey.load(game_id), 4, 60)
    seen = state.observe(state.to_act()[0])
    reachable, frontier = [], [seen]
    while frontier:
        reachable += frontier
        frontier = [item for item in gc.get_referents(*frontier) if not isinstance(item, type)]
    assert not any(isinstance(item, State | Event) for item in reachable)
    assert {type(item) for item in reachable[1:]} <= {dict, list, str, int, float, bool, type(None)}
