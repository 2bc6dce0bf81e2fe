"""The fitted evaluation: by how many points a betabot will finish ahead of its rivals' average."""

from typing import final

from odyssey.core.json_types import Json

from ..rules import scoring
from ..rules.table import Table
from .features import Features


def lead(table: Table, seat: int) -> float:
    """In the points that everyone can add up now."""
    rivals = 0
    for bot in table.bots:
        if bot.seat != seat:
            rivals += scoring.open_score(table, bot)
    return scoring.open_score(table, table.bots[seat]) - rivals / (table.players - 1)


@final
class Layer:
    def __init__(self, data: Json) -> None:
        self.weights: list[list[float]] = [[float(weight) for weight in row] for row in data["weights"]]
        """By input, then by output. Outputs come in fours."""
        self.biases: list[float] = [float(bias) for bias in data["biases"]]

    def apply(self, numbers: list[int], values: list[float]) -> tuple[list[int], list[float]]:
        """From the inputs that are not zero, the outputs that are above zero."""
        rows = [self.weights[number] for number in numbers]
        active: list[int] = []
        outputs: list[float] = []
        for first in range(0, len(self.biases), 4):
            # Four sums at a time stay in registers, which is several times faster when compiled.
            a, b, c, d = self.biases[first], self.biases[first + 1], self.biases[first + 2], self.biases[first + 3]
            for place in range(len(rows)):
                row, value = rows[place], values[place]
                a += row[first] * value
                b += row[first + 1] * value
                c += row[first + 2] * value
                d += row[first + 3] * value
            output = first
            for total in [a, b, c, d]:
                if total > 0.0:
                    active.append(output)
                    outputs.append(total)
                output += 1
        return active, outputs


@final
class Evaluation:
    """A small neural network, as scripts/fit_stress_botics_evaluation.py writes it."""

    def __init__(self, data: Json) -> None:
        self.layers: list[Layer] = [Layer(layer) for layer in data["layers"]]
        self.weights: list[float] = [float(weight) for weight in data["weights"]]
        self.bias = float(data["bias"])
        self.doubts: list[float] = [float(doubt) for doubt in data["doubts"]]

    def to_come(self, features: Features) -> float:
        """What will be added to the lead from here on."""
        numbers, values = features.numbers, features.values
        for layer in self.layers:
            numbers, values = layer.apply(numbers, values)
        total = self.bias
        for place in range(len(numbers)):
            total += self.weights[numbers[place]] * values[place]
        return total

    def doubt(self, rounds_left: int) -> float:
        """The difference in expected leads that makes one betabot e times as likely to win as another."""
        return self.doubts[min(rounds_left, len(self.doubts) - 1)]
