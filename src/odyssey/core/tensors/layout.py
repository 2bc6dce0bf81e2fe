"""The declared fields of a tensor, which give its size, each number's name and scale, and the manual's table."""

from itertools import product
from math import prod
from typing import Final, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

MOST_COUNTED: Final = 255
"""A count is kept in a byte."""


@final
class Field:
    """One number, or one for each label of each axis. The last axis gives the columns, and the others the rows."""

    def __init__(self, name: str, about: str, axes: list[list[str]], start: i64) -> None:
        self.name = name
        self.about = about
        self.axes = axes
        self.start: Final = start
        self.size: Final[i64] = prod([len(axis) for axis in axes])
        self.width: Final[i64] = len(axes[-1]) if axes else 1

    def cell(self, row: i64, column: i64) -> i64:
        """Its place in the whole tensor. The check keeps a mistake from spilling into another field."""
        place = row * self.width + column
        if column >= self.width or place < 0 or place >= self.size:
            raise IndexError("The field has no such place.")
        return self.start + place


@final
class Layout:
    """Each number is a count, divided by the most that it can be, and never above 1.

    >>> layout = Layout()
    >>> hand = layout.declare("hand", "The cards held", ["ace", "king"], most=[1, 4])
    >>> layout.names()
    ['hand ace', 'hand king']
    """

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.size: i64 = 0
        self.most = b""
        self.divisors: NDArray[np.float32] = np.zeros(0, np.float32)

    def declare(self, name: str, about: str, *axes: list[str], most: int | list[int] = 1) -> Field:
        """Add a field. A list as `most` is for each column, or for each place of the grid."""
        field = Field(name, about, list(axes), self.size)
        limits = most if isinstance(most, list) else [most]
        self.fields.append(field)
        self.size += field.size
        self.most += bytes([min(max(limits[place % len(limits)], 1), MOST_COUNTED) for place in range(field.size)])
        self.divisors = np.frombuffer(self.most, np.uint8).astype(np.float32)
        return field

    def names(self) -> list[str]:
        return [" ".join([field.name, *labels]) for field in self.fields for labels in product(*field.axes)]


def numbered(first: int, count: int) -> list[str]:
    """Labels for things that have only a number."""
    return [str(first + place) for place in range(count)]
