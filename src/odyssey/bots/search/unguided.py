"""Plain search, as a yardstick for speed and for what a game's own policy and evaluation add."""

from typing import final

from odyssey.bots.search.guide import Guide
from odyssey.core.rng import Rng
from odyssey.core.state import State


@final
class RandomPlayouts(Guide):
    """Takes only its worlds from a game's guide. Every legal action is an option, and playouts run to the end."""

    def __init__(self, sampler: Guide) -> None:
        super().__init__(sampler.seat)
        self._sampler = sampler

    def sample(self, rng: Rng) -> State:
        return self._sampler.sample(rng)
