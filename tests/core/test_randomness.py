from collections import Counter
from itertools import permutations

import pytest
from scipy.stats import chisquare

from odyssey.core.rng import Rng, seeded
from odyssey.core.streams import Streams


def shuffled(streams, stream, size=20):
    items = list(range(size))
    return streams.shuffle(stream, items), items


def test_a_stream_does_not_depend_on_the_use_of_another():
    fresh = Streams("7", {})
    used, _ = shuffled(fresh, "other")
    assert shuffled(used, "deck")[1] == shuffled(fresh, "deck")[1]


def test_each_shuffle_seed_and_stream_gives_another_order():
    later, first = shuffled(Streams("7", {}), "deck")
    others = [shuffled(later, "deck"), shuffled(Streams("8", {}), "deck"), shuffled(Streams("7", {}), "other")]
    assert all(order != first and sorted(order) == sorted(first) for _, order in others)


@pytest.mark.parametrize("kind", ["real", "fast"])
def test_every_order_is_equally_likely(kind):
    streams, rng, seen = Streams("1", {}), seeded(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2, 3]
        if kind == "real":
            streams = streams.shuffle("deck", items)
        else:
            rng.shuffle(items)
        seen[tuple(items)] += 1
    assert chisquare([seen[order] for order in permutations(range(4))]).pvalue > 0.001


def test_the_fast_generator_follows_its_formula_without_overflow():
    state = 2**61 - 1
    rng = Rng(state)
    for _ in range(1000):
        state = 2051013963 * (state % 2**32) + state // 2**32
        assert rng.bits() == (state ^ state >> 32) % 2**32
