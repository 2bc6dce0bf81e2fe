"""What each ship would pay for a betabot's cargo, and for what each mine gives."""

from typing import final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.box import Box
from odyssey.games.stress_botics.rules.pieces import Effect, Objective
from odyssey.games.stress_botics.rules.table import Table


@final
class Seam:
    """What one side of a mine gives toward one objective."""

    def __init__(self, objective: Objective, yields: list[Effect]) -> None:
        self.rate = 0.0
        """Points for one Mine, on average over the pressures."""
        self.lines = 0
        """A bit for each of the objective's lines that it serves well."""
        by_line = [0] * len(objective.up_to)
        for gain in yields:
            for term in gain.terms:
                if term < T.RESOURCES and objective.line_of[term] != T.NONE:
                    by_line[objective.line_of[term]] += gain.amounts[term] * objective.points[term]
        for line in range(len(by_line)):
            self.rate += by_line[line] / len(yields)
            if by_line[line] > 0 and by_line[line] * 3 >= max(by_line):
                self.lines |= 1 << line


@final
class CargoWorth:
    """Worked out once for an edition."""

    def __init__(self, box: Box) -> None:
        self.mines: list[int] = [T.CORE] + [T.VAULT + one for one in range(T.VAULTS) if box.vaults[one].extracts]
        core_lava = box.nothing.plus(T.LAVA, box.core_yield)
        yields = [[[core_lava], [box.core_mine]]] + [box.vaults[place - T.VAULT].yields for place in self.mines[1:]]
        self.seams: list[list[Seam]] = [
            [Seam(objective, side) for sides in yields for side in sides] for objective in box.objectives
        ]
        """By objective, then at mine * 2 + side."""
        self.takes: list[list[int]] = [
            [goods for goods in range(T.GOODS) if objective.line_of[goods] != T.NONE] for objective in box.objectives
        ]
        """By objective, the goods that it takes."""

    def seam(self, table: Table, ship: int, mine: int) -> Seam:
        side = table.core_side if mine == 0 else table.side_of(self.mines[mine])
        return self.seams[table.objectives[ship]][mine * 2 + side]

    def in_line(self, table: Table, bot: Betabot, ship: int, line: int) -> int:
        """How many goods a betabot has for one line of a ship's objective."""
        objective = table.box.objectives[table.objectives[ship]]
        count = 0
        for goods in self.takes[table.objectives[ship]]:
            if objective.line_of[goods] == line:
                count += bot.has(goods)
        return count

    def load(self, table: Table, bot: Betabot, ship: int) -> int:
        """What a betabot's cargo would score on a ship."""
        objective = table.box.objectives[table.objectives[ship]]
        points = 0
        loaded = 0  # a byte for each line
        for goods in self.takes[table.objectives[ship]]:
            count = bot.has(goods)
            if count > 0:
                line = objective.line_of[goods]
                count = min(count, objective.up_to[line] - (loaded >> 8 * line & 255))
                loaded += count << 8 * line
                points += count * objective.points[goods]
        return points

    def room(self, table: Table, bot: Betabot, ship: int, lines: int) -> int:
        """The points that a betabot's cargo still lacks on some lines, given as bits, of a ship's objective."""
        objective = table.box.objectives[table.objectives[ship]]
        points = 0
        for goods in self.takes[table.objectives[ship]]:
            line = objective.line_of[goods]
            if lines >> line & 1 and goods < T.RESOURCES:
                lines &= ~(1 << line)
                lacking = objective.up_to[line] - self.in_line(table, bot, ship, line)
                if goods >= T.GAS and bot.perks[T.SEALED_TANKS] == 0:
                    lacking = min(lacking, bot.room(T.HAZARD, goods))
                points += max(0, lacking) * objective.points[goods]
        return points
