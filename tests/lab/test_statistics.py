import random
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from odyssey.lab.statistics import correlation, holm, paired_difference, rate, spread


def paired(before, after, is_rate):
    squares = sum((new - old) ** 2 for old, new in zip(before, after, strict=True))
    return paired_difference(len(before), sum(before), sum(after), squares, 1, is_rate)


@pytest.mark.parametrize(("count", "trials"), [(0, 1), (0, 20), (7, 20), (20, 20), (512, 1000)])
def test_a_rate_has_wilsons_interval(count, trials):
    expected = stats.binomtest(count, trials).proportion_ci(method="wilson")
    found = rate(count, trials)
    assert (found["low"], found["high"]) == pytest.approx((expected.low, expected.high), abs=1e-6)


@pytest.mark.parametrize("size", [1, 2, 7, 100])
def test_percentiles_from_counts_are_those_of_the_values(size):
    values = random.Random(size).choices(range(30), k=size)
    found = spread(Counter(values))
    assert [found[key] for key in ("p5", "median", "p95")] == pytest.approx(np.percentile(values, [5, 50, 95]))
    assert found["mean"] == pytest.approx(np.mean(values), abs=1e-4)


def test_correlation_is_pearsons():
    uses, wins = np.array([0, 3, 1, 4, 0, 2]), np.array([0, 1, 0, 1, 1, 0])
    found = correlation(6, wins.sum(), uses.sum(), (uses**2).sum(), (uses * wins).sum())
    assert found == pytest.approx(stats.pearsonr(uses, wins).statistic, abs=1e-4)
    assert correlation(6, 6, 10, 30, 10) is None


def test_a_figure_gets_the_paired_t_test():
    before, after = [10, 12, 9, 14, 11, 13], [12, 13, 9, 17, 10, 16]
    expected, found = stats.ttest_rel(after, before), paired(before, after, False)
    assert found["p"] == pytest.approx(expected.pvalue)
    assert (found["low"], found["high"]) == pytest.approx(tuple(expected.confidence_interval()), abs=1e-6)


def test_a_few_games_that_agree_are_not_certainty():
    found = paired([0, 0, 0], [1, 1, 1], True)
    assert found["low"] < 0 < found["high"]


@pytest.mark.parametrize(("deals", "before", "after"), [(40, 0.5, 0.5), (200, 0.3, 0.45), (100, 0.02, 0.05)])
def test_the_interval_for_a_change_of_rate_holds_the_truth_19_times_in_20(deals, before, after):
    rng = np.random.default_rng(1)
    held = 0
    for _ in range(1000):
        found = paired(*((rng.random(deals) < chance).astype(int).tolist() for chance in (before, after)), True)
        held += found["low"] <= after - before <= found["high"]
    assert 930 <= held <= 985


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])
