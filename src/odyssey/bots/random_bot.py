"""The bot that picks any legal action, but for those of cards that are resolved by hand."""

from odyssey.core.observation import Observation
from odyssey.core.rng import seeded


class RandomBot:
    def __init__(self, seed: int, unused: frozenset[int] = frozenset()) -> None:
        self._rng = seeded(seed, "random")
        self._unused = unused

    def choose(self, observation: Observation) -> int:
        legal = observation.legal_actions
        if self._unused:
            legal = [action for action in legal if action not in self._unused] or legal
        return self._rng.choice(legal)

    def talk(self, observation: Observation) -> str | None:
        return None
