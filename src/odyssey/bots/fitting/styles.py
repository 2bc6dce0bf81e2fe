"""Practising the rules of thumb, by an evolution strategy."""

from collections.abc import Callable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from odyssey.bots.fits import Weights
from odyssey.bots.fitting.training import Training

_NUDGES: Final = 28
_REACH: Final = 0.35
_SHARES_REACH: Final = 0.12
_LARGEST_SHARE: Final = 0.95
_STEP: Final = 12.0


def fit_style(training: Training, side: str, start: Weights, trials: int, report: Callable[[str], None]) -> Weights:
    """Nudge all the weights both ways on the same deals, and step toward the better side.

    `start` is returned unless the result does better than it on deals that the search never saw.
    """
    first = training.first_styles[side]
    noise = np.random.default_rng(1)
    point = np.log([start.get(name) or weight for name, weight in first.items()])
    reach = np.array([_SHARES_REACH if name in training.shares else _REACH for name in first])

    def weights(at: NDArray[np.float64]) -> Weights:
        values = zip(first, np.exp(at).tolist(), strict=True)
        return {
            name: round(min(value, _LARGEST_SHARE) if name in training.shares else value, 3) for name, value in values
        }

    pairs = max(1, min(_NUDGES, trials // 2))
    steps = max(1, trials // (2 * pairs))
    for done in range(steps):
        nudges = noise.standard_normal((pairs, len(first))) * reach
        results = np.array(
            [
                [training.trial(side, weights(point + way * nudge), seed) for way in (1, -1)]
                for seed, nudge in enumerate(nudges, done * pairs)
            ]
        )
        point += _STEP * (1 - 0.75 * done / steps) * (results[:, 0] - results[:, 1]) @ nudges / _NUDGES
        report(f"Style of {side}, step {done + 1} of {steps}: {results.mean():.3f} against steady")
    found, unseen = weights(point), range(steps * pairs, steps * pairs + max(1, trials // 10))
    gain = np.mean([training.trial(side, found, seed) - training.trial(side, start, seed) for seed in unseen])
    report(f"Style of {side}: {gain:+.3f} on new deals, so it is {'kept' if gain > 0 else 'left as it was'}")
    return found if gain > 0 else start
