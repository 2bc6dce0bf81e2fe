"""A small fitted network, quick to ask about one position: rectified layers, then one output."""

from typing import final

from mypy_extensions import i64


@final
class Layer:
    def __init__(self, weights: list[list[float]], biases: list[float]) -> None:
        """`weights` is by input, then by unit. The units come in fours."""
        self.inputs = len(weights)
        self._units: i64 = len(biases)
        self._weights = [weight for row in weights for weight in row]
        self._biases = biases

    def apply(self, numbers: list[int], values: list[float]) -> tuple[list[int], list[float]]:
        """From the inputs that are not zero, the units that are above zero."""
        weights, biases = self._weights, self._biases
        active: list[int] = []
        outputs: list[float] = []
        first: i64 = 0
        # Four sums at a time stay in registers, which is several times faster when compiled.
        while first < self._units:
            a, b, c, d = biases[first], biases[first + 1], biases[first + 2], biases[first + 3]
            for place in range(len(numbers)):
                at, value = i64(numbers[place]) * self._units + first, values[place]
                a += weights[at] * value
                b += weights[at + 1] * value
                c += weights[at + 2] * value
                d += weights[at + 3] * value
            for total in [a, b, c, d]:
                if total > 0.0:
                    active.append(first)
                    outputs.append(total)
                first += 1
        return active, outputs


@final
class Network:
    def __init__(self, hidden: list[Layer], weights: list[float], bias: float) -> None:
        self.inputs = hidden[0].inputs
        self._hidden = hidden
        self._weights = weights
        self._bias = bias

    def output(self, numbers: list[int], values: list[float]) -> float:
        """From the numbers of the inputs that are not zero, and their values."""
        for layer in self._hidden:
            numbers, values = layer.apply(numbers, values)
        total = self._bias
        for place in range(len(numbers)):
            total += self._weights[numbers[place]] * values[place]
        return total

    def output_for_facts(self, facts: list[int]) -> float:
        """From the numbers of the inputs that are 1, where all the others are 0."""
        return self.output(facts, [1.0] * len(facts))
