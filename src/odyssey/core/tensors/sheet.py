"""Tensors being filled: counts go into bytes, and become floats all at once."""

from typing import Final, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from odyssey.core.tensors.layout import MOST_COUNTED, Field, Layout

_SHARES: Final[list[list[object]]] = [
    (np.arange(most + 1, dtype=np.float32) / np.float32(max(most, 1))).tolist() for most in range(MOST_COUNTED + 1)
]
"""By the most and the count, each float that a tensor can hold, so that a list of them makes no new object."""
_ZERO: Final[list[object]] = [0.0]


@final
class Sheet:
    """So many blank tensors, one of which is in hand. A column below 0 stands for nothing, and is skipped."""

    def __init__(self, layout: Layout, tensors: i64) -> None:
        self._layout = layout
        self._most: Final = layout.most
        self._counts: Final = bytearray(tensors * layout.size)
        self._start: i64 = 0

    def turn_to(self, tensor: i64) -> None:
        self._start = tensor * self._layout.size

    def flag(self, field: Field, column: i64) -> None:
        self.flag_in(field, 0, column)

    def flag_in(self, field: Field, row: i64, column: i64) -> None:
        if column >= 0:
            self._counts[self._start + field.cell(row, column)] = 1

    def flag_if(self, field: Field, column: i64, is_so: bool) -> None:
        if is_so:
            self.flag_in(field, 0, column)

    def flag_bits(self, field: Field, row: i64, bits: i64) -> None:
        """Flag each column whose bit is set."""
        column: i64 = 0
        while bits:
            if bits & 1:
                self.flag_in(field, row, column)
            bits >>= 1
            column += 1

    def put(self, field: Field, column: i64, count: i64) -> None:
        self.put_in(field, 0, column, count)

    def put_in(self, field: Field, row: i64, column: i64, count: i64) -> None:
        if count > 0:
            cell = field.cell(row, column)
            self._counts[self._start + cell] = min(count, i64(self._most[cell]))

    def add(self, field: Field, column: i64) -> None:
        self.add_in(field, 0, column)

    def add_in(self, field: Field, row: i64, column: i64) -> None:
        cell = field.cell(row, column)
        count: i64 = self._counts[self._start + cell]
        if count < i64(self._most[cell]):
            self._counts[self._start + cell] = count + 1

    def end_with(self, counts: bytearray) -> None:
        """Copy in the last counts of the tensor."""
        end = self._start + self._layout.size
        self._counts[end - len(counts) : end] = counts

    def floats(self) -> NDArray[np.float32]:
        """The only tensor."""
        return np.divide(self._counts, self._layout.divisors)

    def rows(self) -> NDArray[np.float32]:
        """Every tensor, a row each."""
        floats = np.frombuffer(self._counts, np.uint8).astype(np.float32).reshape(-1, self._layout.size)
        floats /= self._layout.divisors
        return floats

    def listed(self, size: i64) -> list[object]:
        """So many of the first tensor's floats, as a list."""
        counts, shares = bytes(self._counts), _ZERO * size
        for cell in range(size):
            count: i64 = counts[cell]
            if count:
                shares[cell] = _SHARES[self._most[cell]][count]
        return shares
