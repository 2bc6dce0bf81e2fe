"""Where the expert spends its search. Unless it says otherwise, each amount is in points."""

from typing import Final

from odyssey.bots.search.race import Stakes
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.table import Table

EXPLORATION: Final = 5.0
TEMPERATURE: Final = 3.0
"""The difference by rule of thumb that makes one option e times as promising as another."""
HEAD_START: Final = 2.0
_TRIFLE: Final = 0.15
_MOST_HEATS: Final = 12.0
_SURPRISE_ALONE: Final = 2.0
"""A round that no rival can disturb holds little luck, so a heat or two tell its options apart."""
_SURPRISE_IN_CONTEST: Final = 6.0
_SURPRISE_IN_FOILING: Final = 12.0


def effort(table: Table, seat: int) -> float:
    """The most that a decision may take, as a share of the whole. Its race is usually over long before."""
    step = table.asked()
    if step.kind == S.DRAW and not step.drawn:
        return 1.0
    if step.kind == S.PROGRAM and not table.bots[seat].program:
        return 0.5
    return 0.2 if table.phase <= T.ACTIONS else 0.1


def stakes(point: float, is_contested: bool, may_foil: bool) -> Stakes:
    """`point` is the chance of winning that a point is worth."""
    found = Stakes()
    surprise = _SURPRISE_IN_CONTEST if is_contested else _SURPRISE_ALONE
    found.surprise = point * (_SURPRISE_IN_FOILING if may_foil else surprise)
    found.head_start, found.trifle = point * HEAD_START, point * _TRIFLE
    found.sure, found.fewest_heats, found.most_heats = 1.0, 1, _MOST_HEATS
    return found
