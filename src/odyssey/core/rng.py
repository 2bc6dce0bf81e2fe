"""A fast generator for bots and sampled worlds. Real shuffles never use it: see `streams`."""

from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64

# Multiply-with-carry. Every product stays below 2**63, so compiled and interpreted code agree.
_MULTIPLIER: Final = 2051013963
_LOW_32: Final = 0xFFFFFFFF


def derive_seed(*parts: object) -> int:
    """A 128-bit seed for one purpose, from which the parts cannot be worked out."""
    return int.from_bytes(blake2b("/".join([str(part) for part in parts]).encode(), digest_size=16).digest(), "big")


@final
class Rng:
    def __init__(self, state: i64) -> None:
        """Continue from a number given by `state()` or `next_seed()`. To start from any seed, use `seeded`."""
        self._state: i64 = state

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (int(self._state),)

    def state(self) -> i64:
        return self._state

    def bits(self) -> i64:
        """32 random bits."""
        self._state = _MULTIPLIER * (self._state & _LOW_32) + (self._state >> 32)
        return (self._state ^ (self._state >> 32)) & _LOW_32

    def next_seed(self) -> i64:
        """The state of a new, unrelated generator."""
        return ((self.bits() >> 3) << 32 | self.bits()) + 1

    def below(self, limit: i64) -> i64:
        """A whole number from 0 to `limit` - 1, for limits below 2**31."""
        return (self.bits() * limit) >> 32

    def fraction(self) -> float:
        """A number in [0, 1)."""
        return float(self.bits()) / 4294967296.0

    def choice(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(*parts: object) -> Rng:
    """A generator for one purpose, such as `seeded(seed, "steady")`."""
    return Rng((derive_seed(*parts) >> 67) + 1)
