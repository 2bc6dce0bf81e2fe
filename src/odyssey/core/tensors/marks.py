"""What an event does to the fields that a seat remembers, which are the last of a layout."""

from typing import final

from mypy_extensions import i64

from odyssey.core.tensors.layout import Field


@final
class Mark:
    """Changes one count by `change` or, where that is 0, wipes so many."""

    def __init__(self, cell: i64, size: i64, change: i64) -> None:
        self._cell = cell
        self._size = size
        self._change = change

    def make(self, remembered: bytearray, most: bytes) -> None:
        """`most` is the whole layout's."""
        place = self._cell - (len(most) - len(remembered))
        if self._change:
            remembered[place] = min(max(i64(remembered[place]) + self._change, 0), i64(most[self._cell]))
        else:
            for wiped in range(place, place + self._size):
                remembered[wiped] = 0


def one_more(field: Field, row: int, column: int) -> Mark:
    return Mark(field.cell(row, column), 1, 1)


def one_fewer(field: Field, row: int, column: int) -> Mark:
    return Mark(field.cell(row, column), 1, -1)


def wipe(field: Field) -> Mark:
    return Mark(field.start, field.size, 0)


def wipe_columns(field: Field, row: int, first: int, count: int) -> Mark:
    return Mark(field.cell(row, first), count, 0)
