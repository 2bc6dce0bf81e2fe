"""What a bot reads off the board at a glance: time, distance, and what each mine is worth to each ship."""

from typing import Final, final

from ..rules import steps as S
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.box import Box
from ..rules.pieces import Effect, Objective
from ..rules.routes import Routes
from ..rules.table import Table

_FORCING: Final = 1
"""Forcing a way out of the core does damage, so it counts as this much further."""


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
class Atlas:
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


def rounds_left(table: Table) -> int:
    """About how many rounds will be played after this one."""
    most = 1
    for ship in range(T.SHIPS):
        most = max(most, table.box.ships[ship].length - table.ship_steps[ship])
    return most - 1


def distance(routes: Routes, start: int, goal: int) -> int:
    """Between two spaces of the planet."""
    return min(routes.free[start][goal], routes.forced[start][goal] + _FORCING)


def moves_for(points: int, speed: int) -> int:
    return (points + speed - 1) // speed


def is_acting(table: Table, bot: Betabot) -> bool:
    """Whether the card in play is this betabot's."""
    return table.card != T.NONE and table.pending[0].seat == bot.seat


def cards_to_come(table: Table, bot: Betabot) -> list[int]:
    """The cards that a betabot could still reveal this round, with those that it is about to draw from."""
    if table.phase != T.PROGRAMMING:
        return bot.program
    cards = bot.hand + bot.program
    step = table.pending[-1]
    if step.kind == S.DRAW and step.seat == bot.seat:
        for deck in range(table.box.action_decks):
            if table.decks[deck] and not step.what >> deck & 1:
                cards.append(table.decks[deck][0])
    return cards


def boostable(table: Table, bot: Betabot) -> int:
    """A bit for each of Move, Mine and Connect that a battery could boost now."""
    box = table.box
    bottom = bot.batteries[0] if bot.batteries and len(bot.batteries) >= box.track_boost_from else T.NONE
    found = 0
    for action in range(T.INTERACT):
        if box.boost_colours[action] == bot.boost or box.boost_colours[action] == bottom:
            found |= 1 << action
    return found
