"""A network while it learns: rectified layers, trained by Adam."""

from itertools import pairwise
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from odyssey.bots.fits import StoredEvaluation, StoredLayer
from odyssey.bots.fitting.training import Plan

Floats = NDArray[np.float32]

_SCALE: Final = 1000
_POINTS: Final = 10.0
"""A network that predicts leads works in units of this many points."""
_DECAY: Final = 0.05


class Adam:
    """Turns slopes into steps of about one size."""

    def __init__(self, like: Floats) -> None:
        self._mean = np.zeros_like(like)
        self._square = np.full_like(like, 1e-3)

    def step(self, slope: NDArray[np.floating]) -> Floats:
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.01 * (slope * slope - self._square)
        return (self._mean / (np.sqrt(self._square) + 1e-7)).astype(np.float32, copy=False)


class Learner:
    def __init__(self, plan: Plan, start: StoredEvaluation, noise: np.random.Generator) -> None:
        """It goes on from `start` if that has the plan's shape."""
        self._predicts_chance = plan.predicts_chance
        self._unit = 1.0 if plan.predicts_chance else _POINTS
        shapes = [shape for size in pairwise([plan.inputs, *plan.hidden, 1]) for shape in (size, size[1:])]
        values = [
            np.array(part) / start["scale"] for layer in start["layers"] for part in (layer["weights"], layer["biases"])
        ]
        self.is_new = [value.shape for value in values] != shapes
        if self.is_new:
            values = [noise.normal(0, shape[0] ** -0.5 * (len(shape) - 1), shape) for shape in shapes]
        else:
            values[-2:] = [value / self._unit for value in values[-2:]]
        self._values: list[Floats] = [value.astype(np.float32) for value in values]
        """Each layer's weights, then its biases."""
        self._average = [value.copy() for value in self._values]
        """Predictions use this running average, which is less noisy."""
        self._adams = [Adam(value) for value in self._values]

    def _layers(self, values: list[Floats], inputs: Floats) -> list[Floats]:
        outputs = [inputs]
        for weights, biases in zip(values[:-2:2], values[1:-2:2], strict=True):
            outputs.append(np.maximum(outputs[-1] @ weights + biases, 0))
        last = outputs[-1] @ values[-2] + values[-1]
        return [*outputs, expit(last) if self._predicts_chance else last]

    def predict(self, inputs: Floats) -> Floats:
        return self._unit * self._layers(self._average, inputs)[-1][:, 0]

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """One step on the cross-entropy or the squared error, whose slopes have the same form."""
        outputs = self._layers(self._values, inputs)
        error = (outputs[-1] - targets[:, None] / self._unit) / len(targets)
        for layer in reversed(range(len(outputs) - 1)):
            slopes = outputs[layer].T @ error, error.sum(0)
            if layer:
                error = error @ self._values[2 * layer].T * (outputs[layer] > 0)
            self._values[2 * layer] *= 1 - rate * _DECAY
            for number, slope in enumerate(slopes, 2 * layer):
                self._values[number] -= rate * self._adams[number].step(slope)
                self._average[number] += 0.02 * (self._values[number] - self._average[number])

    def stored(self, doubts: list[float]) -> StoredEvaluation:
        values = [*self._average[:-2], *(value * self._unit for value in self._average[-2:])]
        whole = [np.rint(value * _SCALE).astype(int).tolist() for value in values]
        layers = [StoredLayer(weights=whole[at], biases=whole[at + 1]) for at in range(0, len(whole), 2)]
        return {"scale": _SCALE, "layers": layers, "doubts": doubts}
