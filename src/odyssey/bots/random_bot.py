"""The bot that picks any legal action."""

from odyssey.core.observation import Observation
from odyssey.core.rng import seeded


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed, "random")

    def choose(self, observation: Observation) -> int:
        return self._rng.choice(observation.legal_actions)

    def talk(self, observation: Observation) -> str | None:
        return None
