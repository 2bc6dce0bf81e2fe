"""What every effect has."""

from collections.abc import Callable
from typing import Final, final

from odyssey.core.abilities.vocabulary import Value
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts, amounts_of
from odyssey.games.stress_botics.rules.situation import is_in
from odyssey.games.stress_botics.rules.table import Table

MOST: Final = 40
"""No amount is scaled beyond this."""


class Picks:
    """What kind of thing an effect's choice is."""

    NOTHING: Final = -1
    RIVAL: Final = 0
    PLACE: Final = 1
    CYLINDROID: Final = 2
    GOODS: Final = 3
    ACTION: Final = 4
    SHIP: Final = 5
    LETTER: Final = 6
    ITEM: Final = 7


@final
class Job:
    """One step of an ability, for one betabot to do."""

    def __init__(self, table: Table, holder: Betabot, bot: Betabot, value: Value) -> None:
        self.table = table
        self.holder = holder
        self.bot = bot
        self.value = value
        self.choice: int = T.NONE

    def amount(self) -> int:
        assert isinstance(self.value, int)
        return max(-MOST, min(MOST, self.value))

    def amounts(self) -> Amounts:
        assert isinstance(self.value, dict)
        return amounts_of({term: min(MOST, amount) for term, amount in self.value.items()})

    def word(self) -> str:
        assert isinstance(self.value, str)
        return self.value

    def names(self) -> list[str]:
        assert isinstance(self.value, list)
        return self.value

    def among(self, ids: list[str]) -> list[int]:
        """The numbers of those ids that the step names."""
        return [number for number in range(len(ids)) if ids[number].lower() in self.names()]

    def places(self, first: int, end: int) -> list[int]:
        """Those from `first` up to `end` that the step names."""
        return [place for place in range(first, end) if self.means(place, self.names())]

    def means(self, place: int, names: list[str]) -> bool:
        return any(is_in(self.table, self.holder, place, name) for name in names)


def _no_choices(job: Job) -> list[int]:
    return []


@final
class Effect:
    def __init__(
        self,
        do: Callable[[Job], None],
        picks: int = Picks.NOTHING,
        choices: Callable[[Job], list[int]] = _no_choices,
        one_by_one: bool = False,
        holder_picks: bool = False,
    ) -> None:
        self.do = do
        self.picks = picks
        self.choices = choices
        """If it picks something and there is nothing to pick, it is passed over."""
        self.one_by_one = one_by_one
        """Whether its amount is how often it is done."""
        self.holder_picks = holder_picks
        """Otherwise whoever does it picks."""
