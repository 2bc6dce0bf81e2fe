"""A gain or a cost."""

from collections.abc import Mapping
from typing import Final, TypeVar, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.schema.ids import TERM_IDS


@final
class Amounts:
    """Never changed once made."""

    def __init__(self, amounts: list[int]) -> None:
        self.amounts = amounts
        """How much of each term."""
        self.terms: list[int] = [term for term in range(T.TERMS) if amounts[term] > 0]

    def plus(self, term: int, change: int) -> "Amounts":
        amounts = self.amounts.copy()
        amounts[term] += change
        return Amounts(amounts)

    def joined(self, other: "Amounts") -> "Amounts":
        return Amounts([self.amounts[term] + other.amounts[term] for term in range(T.TERMS)])

    def with_more(self, extra: int) -> "Amounts":
        """With more or less of its first resource, if it has one."""
        if extra == 0 or not self.terms or self.terms[0] >= T.RESOURCES:
            return self
        return self.plus(self.terms[0], max(extra, -self.amounts[self.terms[0]]))

    def to_json(self) -> dict[str, int]:
        return {TERM_IDS[term]: self.amounts[term] for term in self.terms}


_Id = TypeVar("_Id", bound=str)


def amounts_of(typed: Mapping[_Id, int]) -> Amounts:
    """From a table such as {"carbon": 2}."""
    amounts = [0] * T.TERMS
    for name, amount in typed.items():
        amounts[TERM_IDS.index(name)] = amount
    return Amounts(amounts)


NOTHING: Final = Amounts([0] * T.TERMS)
