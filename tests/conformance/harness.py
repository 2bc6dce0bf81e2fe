"""Every game and set-up that is installed, and ways to play them."""

import random
from importlib import import_module

import pytest

import odyssey
from odyssey.core.registry import game_class, game_ids


def kit_of(game_id):
    return import_module(f"tests.games.{game_class(game_id).folder().name}.kit")


def _named(game_id, setup):
    words = [f"{key}={'+'.join(value) if isinstance(value, list | tuple) else value}" for key, value in setup.items()]
    return pytest.param((game_id, setup), id="-".join([game_id, *words]))


every_game = pytest.mark.parametrize("game_id", game_ids())
every_setup = pytest.mark.parametrize(
    "setup", [_named(game_id, setup) for game_id in game_ids() for setup in kit_of(game_id).SETUPS]
)


def seeds(short, long):
    """A few seeds by default, and many in `make test-all`."""
    many = pytest.param(range(short, short + long), id="long", marks=pytest.mark.long)
    return pytest.mark.parametrize("seeds", [pytest.param(range(short), id="short"), many])


def load(setup):
    game_id, settings = setup
    return odyssey.load(game_id, **{key: value for key, value in settings.items() if key != "game_id"})


def random_moves(state, rng):
    """Yields each random (seat, action) before it is applied. Seats in a simultaneous step move in any order."""
    while state.to_act() and state.turns < state.game.turn_limit:
        seat = rng.choice(state.to_act())
        action = rng.choice(state.legal_actions(seat))
        yield seat, action
        state.apply(seat, action)


def played(game, seed, decisions=None):
    """A game after so many random decisions, or at its end."""
    state = game.new_state(seed)
    for count, _ in enumerate(random_moves(state, random.Random(seed))):
        if count == decisions:
            break
    return state


def viewers(game):
    return [*range(game.players), None]
