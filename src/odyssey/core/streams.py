"""Real shuffles: each comes from a hash of the seed, the stream's name and a counter, so none predicts another."""

from hashlib import shake_128
from typing import Final, cast, final

from mypy_extensions import i64

from odyssey.core.json_types import Json

_SHAKE: Final = shake_128()
"""Copying a fresh hash is quicker than making one."""


@final
class Streams:
    """A game's seed and how often each stream has been used. Immutable, so clones of a state share it."""

    def __init__(self, seed: str, used: dict[str, int]) -> None:
        self.seed = seed
        self.used = used

    def shuffle(self, stream: str, items: list[int]) -> "Streams":
        """Shuffle `items` in place, and return the streams to use from now on."""
        count = self.used.get(stream, 0)
        shake = _SHAKE.copy()
        shake.update(f"{self.seed}/{stream}/{count}".encode())
        noise: bytes = shake.digest(4 * len(items))
        boxed = cast(list[object], items)  # Compiled, this swaps the items without unpacking them.
        last: i64 = len(items) - 1
        while last > 0:
            at = 4 * last
            word = i64(noise[at]) << 24 | i64(noise[at + 1]) << 16 | i64(noise[at + 2]) << 8 | i64(noise[at + 3])
            other = (word * (last + 1)) >> 32
            boxed[last], boxed[other] = boxed[other], boxed[last]
            last -= 1
        used = self.used.copy()
        used[stream] = count + 1
        return Streams(self.seed, used)

    def to_json(self) -> Json:
        # The seed is text because JSON readers round 128-bit numbers.
        return {"seed": self.seed, "used": self.used.copy()}


def streams_from_json(data: Json) -> Streams:
    return Streams(data["seed"], dict(data["used"]))
