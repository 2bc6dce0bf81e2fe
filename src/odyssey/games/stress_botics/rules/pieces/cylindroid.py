"""A cylindroid on the planet."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T

_KINDS: Final = 4


@final
class Cylindroid:
    """There is one object for each kind and place, so two that are alike are the same."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.kind: int = number % _KINDS
        self.at: int = number // _KINDS


CYLINDROIDS: Final = [Cylindroid(number) for number in range(T.ENTRY * _KINDS)]
"""By number."""


def cylindroid_at(place: int, kind: int) -> Cylindroid:
    return CYLINDROIDS[place * _KINDS + kind]
