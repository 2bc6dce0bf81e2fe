"""What the adapters' tests share."""

import multiprocessing

import numpy as np
import pytest

from odyssey.core.registry import game_ids
from odyssey.core.tensors.encoder import encoder_of
from odyssey.learning.episode import NOBODY, Episode

with_and_without_talk = pytest.mark.parametrize(
    ("game_id", "talk"), [(game_id, talk) for game_id in game_ids() for talk in (False, True)]
)


def named(observation, game, talk=False, prefix=""):
    """The numbers of a tensor that are not 0, by name."""
    numbers = zip(encoder_of(game, talk).layout.names(), observation.tensor(talk).tolist(), strict=True)
    return {name: round(number, 3) for name, number in numbers if number and name.startswith(prefix)}


def recalled(state, seat):
    """The same, for what only an information state holds."""
    encoder = encoder_of(state.game, False, recall=True)
    numbers = zip(encoder.layout.names(), Episode(encoder, state).sheet(seat).floats().tolist(), strict=True)
    return {name: round(number, 3) for name, number in numbers if number and name.startswith("seen.")}


def check_episode_against_observations(game, talk, seed, choose, rng, share=0.15):
    """The table's own tensor equals one that is made from a view and events, which can hold no secret."""
    encoder = encoder_of(game, talk, recall=True)
    # Observing a state turns its notes into events, so the one that is observed is a twin.
    episode, twin = Episode(encoder, game.new_state(seed)), Episode(encoder, game.new_state(seed))
    while True:
        if episode.seat == NOBODY or rng.random() < share:
            seat = rng.choice([max(episode.seat, 0), rng.randrange(game.players)])
            seen, numbers = twin.state.observe(seat), episode.sheet(seat).floats()
            expected = encoder.tensor(seen.view, seen.events, seat)
            assert [encoder.layout.names()[cell] for cell in np.flatnonzero(numbers != expected)] == []
            assert np.array_equal(twin.sheet(seat).floats(), expected)
            assert np.array_equal(short := seen.tensor(talk), numbers[: len(short)])
        if episode.seat == NOBODY:
            return
        action = choose(episode)
        episode.apply(action)
        twin.apply(action)


def any_legal(masks, rng):
    return (masks * rng.uniform(1, 2, masks.shape)).argmax(axis=-1)


def in_forks(work, count=2):
    """What the work gives in each of so many forks of this process."""
    context = multiprocessing.get_context("fork")
    answers = context.Queue()
    forks = [context.Process(target=lambda: answers.put(work())) for _ in range(count)]
    for fork in forks:
        fork.start()
    found = [answers.get(timeout=60) for _ in forks]
    for fork in forks:
        fork.join()
    return found
