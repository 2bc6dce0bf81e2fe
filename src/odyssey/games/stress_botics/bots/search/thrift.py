"""Where the expert spends its search."""

from typing import final

from odyssey.bots.search.race import Stakes
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.table import Table


@final
class Thrift:
    """Unless it says otherwise, each amount is in points."""

    def __init__(self) -> None:
        self.exploration = 5.0
        self.temperature = 3.0
        """The difference by rule of thumb that makes one option e times as promising as another."""
        self.head_start = 2.0
        self.trifle = 0.15
        self.most_heats = 12.0
        self.surprise_alone = 2.0
        """A round that no rival can disturb holds little luck, so a heat or two tell its options apart."""
        self.surprise_in_contest = 6.0
        self.surprise_in_foiling = 12.0

    def effort(self, table: Table, seat: int) -> float:
        """The most that a decision may take, as a share of the whole. Its race is usually over long before."""
        step = table.asked()
        if step.kind == S.DRAW and not step.drawn:
            return 1.0
        if step.kind == S.PROGRAM and not table.bots[seat].program:
            return 0.5
        return 0.2 if table.phase <= T.ACTIONS else 0.1

    def stakes(self, point: float, is_contested: bool, may_foil: bool) -> Stakes:
        """`point` is the chance of winning that a point is worth."""
        stakes = Stakes()
        surprise = self.surprise_in_contest if is_contested else self.surprise_alone
        stakes.surprise = point * (self.surprise_in_foiling if may_foil else surprise)
        stakes.head_start, stakes.trifle = point * self.head_start, point * self.trifle
        stakes.sure, stakes.fewest_heats, stakes.most_heats = 1.0, 1, self.most_heats
        return stakes
