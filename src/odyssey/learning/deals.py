"""The seed of each episode."""

import secrets

from odyssey.core.rng import derive_seed
from odyssey.core.state import whole_number


class Deals:
    """Once seeded, a repeatable series. Until then each seed is drawn afresh, so that forks and copies differ."""

    def __init__(self) -> None:
        self.upcoming: int | None = None

    def seed(self, seed: object) -> None:
        """Start a series with this very seed. None changes nothing."""
        if seed is not None:
            self.upcoming = whole_number(seed, "A seed")

    def take(self) -> int:
        seed = self.upcoming
        if seed is None:
            return secrets.randbits(128)
        self.upcoming = derive_seed(seed, "next episode")
        return seed
