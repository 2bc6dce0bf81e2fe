"""Bots, their talk and their hints depend on what their seat knows, and on nothing else."""

import random

import pytest

import odyssey
from odyssey.bots.advice import hints
from odyssey.bots.expert import expertise
from odyssey.bots.playing import play_out, seat_bots
from odyssey.bots.roster import BUILT_IN
from odyssey.core.rng import seeded
from tests.conformance.harness import every_game, every_setup, kit_of, load, random_moves, seeds


def moments(game, seed, every):
    """(state, seat to act) now and then through a random game."""
    state = game.new_state(seed)
    for count, (seat, _) in enumerate(random_moves(state, random.Random(seed))):
        if count % every == seed % every:
            yield state, seat


@every_game
@seeds(1, 8)
def test_changing_what_a_seat_cannot_know_changes_no_choice_talk_or_hint(game_id, seeds):
    game = odyssey.load(game_id)
    differed = 0
    for seed in seeds:
        for state, seat in moments(game, seed, 17):
            other = game.from_position(kit_of(game_id).scramble(game, state.position(), seat, random.Random(seed)), 99)
            other.replace_history(state.history())
            differed += other.position() != state.position()
            outcomes = []
            for world in (state, other):
                seen = world.observe(seat)
                bots = [odyssey.bot(name, game, seed, simulations=10) for name in BUILT_IN]
                outcomes.append([[(bot.talk(seen), bot.choose(seen)) for bot in bots], hints(game, seen, seed, 10)])
            assert outcomes[0] == outcomes[1]
    assert differed


@every_setup
@seeds(1, 4)
def test_an_expert_with_time_to_look_further_chooses_legally_and_alike_whatever_the_secrets(setup, seeds):
    game = load(setup)
    for seed in seeds:
        bot = odyssey.bot("expert", game, seed, simulations=3000)
        for state, seat in moments(game, seed, 23):
            other = game.from_position(kit_of(game.id).scramble(game, state.position(), seat, random.Random(seed)), 99)
            other.replace_history(state.history())
            assert bot.choose(other.observe(seat)) == bot.choose(state.observe(seat)) in state.legal_actions(seat)


@every_setup
@seeds(1, 8)
def test_every_sampled_world_is_legal_and_looks_the_same_to_its_seat(setup, seeds):
    game = load(setup)
    for seed in seeds:
        rng, varied = seeded(seed), False
        for state, acting in moments(game, seed, 5):
            for seat in {acting, rng.below(game.players)}:
                guide = expertise(game, seed).guide(state.observe(seat))
                positions = [guide.sample(rng).position() for _ in range(2)]
                varied |= positions[0] != positions[1]
                kit_of(game.id).check_conserved(game, positions[0])
                world = game.from_position(positions[0])
                assert (world.view(seat), world.legal_actions(seat)) == (state.view(seat), state.legal_actions(seat))
        assert varied


@every_setup
@seeds(1, 4)
def test_every_bot_plays_a_whole_game_legally_from_any_seat(setup, seeds):
    game = load(setup)
    for seed in seeds:
        names = [BUILT_IN[(seat + seed + game.players) % len(BUILT_IN)] for seat in range(game.players)]
        state = game.new_state(seed)
        play_out(state, seat_bots(game, names, seed, simulations=4))
        assert state.result() is not None


@every_game
@pytest.mark.parametrize("name", BUILT_IN)
def test_one_bot_can_serve_every_seat_of_one_game_after_another(game_id, name):
    game = odyssey.load(game_id)
    bot = odyssey.bot(name, game, simulations=2)
    for seed in (1, 2):
        for state, seat in moments(game, seed, 9):
            assert bot.choose(state.observe(seat)) in state.legal_actions(seat)
