"""The crew's chance of winning from a world: a network of one hidden layer over the facts of `features`.

`scripts/fit_2001.py` fits it by self-play, and writes `evaluation.json`.
"""

import json
from functools import cache
from importlib.resources import files
from math import exp
from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.features import FACT_COUNT

SCALE: Final = 256
"""Weights are stored as whole numbers of this fraction."""


@final
class Evaluation:
    def __init__(self, by_fact: list[list[int]], outputs: list[int]) -> None:
        """`by_fact` has each fact's weights into the hidden units, whose number is a multiple of four."""
        assert len(by_fact) == FACT_COUNT, "the weights were fitted to other facts"
        self._units: i64 = len(outputs)
        self._inputs = [weight / SCALE for weights in by_fact for weight in weights]
        self._outputs = [weight / SCALE for weight in outputs]

    def crews_chance(self, facts: list[int]) -> float:
        inputs, outputs = self._inputs, self._outputs
        odds = 0.0
        unit: i64 = 0
        # Four units at a time, so that their sums stay in registers.
        while unit < self._units:
            first = second = third = fourth = 0.0
            for fact in facts:
                at = i64(fact) * self._units + unit
                first += inputs[at]
                second += inputs[at + 1]
                third += inputs[at + 2]
                fourth += inputs[at + 3]
            odds += outputs[unit] * max(first, 0.0) + outputs[unit + 1] * max(second, 0.0)
            odds += outputs[unit + 2] * max(third, 0.0) + outputs[unit + 3] * max(fourth, 0.0)
            unit += 4
        return 1.0 / (1.0 + exp(-odds))


@cache
def fitted() -> Evaluation:
    stored = json.loads(files("odyssey.games.hal.bots").joinpath("evaluation.json").read_text(encoding="utf-8"))
    return Evaluation(stored["by-fact"], stored["outputs"])
