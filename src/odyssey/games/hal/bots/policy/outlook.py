"""Turning an observation into what the judgement works on. Nothing is kept that could not be worked out again."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from odyssey.core.observation import Observation
from odyssey.games.hal.bots.chart import Chart
from odyssey.games.hal.bots.computer import Computer
from odyssey.games.hal.bots.crew import Crew
from odyssey.games.hal.bots.heard import NOWHERE, Heard
from odyssey.games.hal.bots.memory import Memory
from odyssey.games.hal.bots.seen import game_in_view, seen_table
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules.state import HalState
from odyssey.games.hal.rules.table import HAL

if TYPE_CHECKING:
    from odyssey.core.game import Game


@final
class Outlook:
    """One seat at one moment."""

    def __init__(self, table: HalState, memory: Memory, chart: Chart, style: Style, listens: bool) -> None:
        self.seat: int = memory.seat
        self.table = table
        self.memory = memory
        self.chart = chart
        self.heard: Heard = memory.heard.copy()
        if not listens:
            self.heard.holds = [0] * table.players
        for seat in range(1, table.players):
            if not table.hands[seat]:
                self.heard.holds[seat] = 0
        self.crew = Crew(table, self.heard, chart, style)
        self.computer = Computer(table, self.heard, chart, style)
        if self.seat != HAL:
            self.crew.look(table, self.heard, self.seat)
            if self.heard.summons[self.seat] != NOWHERE and not self._is_wanted_by(memory.summoner()):
                self.heard.summons[self.seat] = NOWHERE

    def _is_wanted_by(self, caller: int) -> bool:
        """A call to everyone, from someone who has asked for cards, is only for those who hold them."""
        needs = self.heard.needs[caller]
        return self.memory.is_called_by_name or not needs or needs & self.crew.hand.held != 0

    def choose(self) -> int:
        return self.computer.choose() if self.seat == HAL else self.crew.choose()


@final
class Mind:
    def __init__(self, game: Game, style: Style, listens: bool = True) -> None:
        self._game = game
        self._style = style
        self._listens = listens
        self._chart: Chart | None = None
        self._memory: Memory | None = None

    def outlook(self, observation: Observation) -> Outlook:
        game = game_in_view(self._game, observation.view)
        self._game = game
        table = seen_table(game, observation.view)
        if self._chart is None or self._chart.rules is not table.rules:
            self._chart = Chart(table.rules)
        if self._memory is None or not self._memory.fits(observation):
            self._memory = Memory(observation.seat, table.players)
        self._memory.read(observation.events)
        return Outlook(table, self._memory, self._chart, self._style, self._listens)
