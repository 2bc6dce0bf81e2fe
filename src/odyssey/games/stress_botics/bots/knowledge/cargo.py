"""What each ship would pay for a betabot's cargo, and for what each mine gives."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.pieces.cards import Objective
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet, set_of
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table


@final
class Seam:
    """What one side of a mine gives toward one objective."""

    def __init__(self, objective: Objective, yields: list[Amounts]) -> None:
        self.rate = 0.0
        """Points for one Mine, on average over the pressures."""
        self.lines = EMPTY
        """The objective's lines that it serves well."""
        by_line = [0] * len(objective.up_to)
        for gain in yields:
            for term in gain.terms:
                if term < T.RESOURCES and objective.line_of[term] != T.NONE:
                    by_line[objective.line_of[term]] += gain.amounts[term] * objective.points[term]
        for line in range(len(by_line)):
            self.rate += by_line[line] / len(yields)
            if by_line[line] > 0 and by_line[line] * 3 >= max(by_line):
                self.lines = self.lines.plus(line)


@final
class Line:
    """One line of an objective."""

    def __init__(self, objective: Objective, number: int) -> None:
        self.number = number
        self.takes: list[int] = [goods for goods in range(T.GOODS) if objective.line_of[goods] == number]
        self.up_to: int = objective.up_to[number]
        self.points: int = objective.points[self.takes[0]] if self.takes else 0

    def held_by(self, bot: Betabot) -> int:
        count = 0
        for goods in self.takes:
            count += bot.has(goods)
        return count


@final
class CargoWorth:
    """Worked out once for an edition."""

    def __init__(self, rules: Ruleset) -> None:
        self.mines: list[int] = [T.CORE] + [T.VAULT + one for one in range(T.VAULTS) if rules.vaults[one].extracts]
        core_lava = NOTHING.plus(T.LAVA, rules.core_yield)
        yields = [[[core_lava], [rules.core_mine]]] + [rules.vaults[place - T.VAULT].yields for place in self.mines[1:]]
        self._seams: list[list[list[Seam]]] = [
            [[Seam(objective, side) for side in sides] for sides in yields] for objective in rules.objectives
        ]
        """By objective, mine and side."""
        self.takes: list[list[int]] = [
            [goods for goods in range(T.GOODS) if objective.line_of[goods] != T.NONE] for objective in rules.objectives
        ]
        """By objective, the goods that it takes."""
        self._lines: list[list[Line]] = [
            [Line(objective, line) for line in range(len(objective.up_to))] for objective in rules.objectives
        ]

    def seam(self, table: Table, ship: int, mine: int) -> Seam:
        side = table.core_side if mine == 0 else table.side_of(self.mines[mine])
        return self._seams[table.objectives[ship]][mine][side]

    def in_line(self, table: Table, bot: Betabot, ship: int, line: int) -> int:
        """How many goods a betabot has for one line of a ship's objective."""
        return self._lines[table.objectives[ship]][line].held_by(bot)

    def load(self, table: Table, bot: Betabot, ship: int) -> int:
        """What a betabot's cargo would score on a ship."""
        points = 0
        for line in self._lines[table.objectives[ship]]:
            points += min(line.held_by(bot), line.up_to) * line.points
        return points

    def room(self, table: Table, bot: Betabot, ship: int, lines: SmallSet) -> int:
        """The points that mining could still add on some lines of a ship's objective."""
        points = 0
        for line in self._lines[table.objectives[ship]]:
            if lines.has(line.number) and line.takes and line.takes[0] < T.RESOURCES:
                lacking = line.up_to - line.held_by(bot)
                if line.takes[0] >= T.GAS and not bot.tanks.sealed:
                    lacking = min(lacking, bot.tanks.room(T.HAZARD, line.takes[0]))
                points += max(0, lacking) * line.points
        return points


EVERY_LINE: Final = set_of([0, 1, 2, 3])
