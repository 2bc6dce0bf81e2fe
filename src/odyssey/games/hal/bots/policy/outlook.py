"""Turning an observation into what the judgement works on. Nothing is kept that could not be worked out again."""

from typing import final

from odyssey.core.game import Game, game_of
from odyssey.core.observation import Observation
from odyssey.games.hal.bots.knowledge.card_memory import Memory
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.knowledge.seen_table import events_in, seen_table, view_in
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.hal import Hal
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.pieces.packed import EMPTY
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.state import HalState


@final
class Outlook:
    """One seat at one moment."""

    def __init__(self, table: HalState, memory: Memory, journeys: Journeys, style: Style, listens: bool) -> None:
        self.seat: int = memory.seat
        self.table = table
        self.memory = memory
        self.journeys = journeys
        self.hearsay = memory.hearsay.copy()
        for seat in range(1, table.players):
            if not listens or not table.hands[seat]:
                self.hearsay.holds[seat] = EMPTY
        self.crew = Crew(table, self.hearsay, journeys, style)
        self.cards = self.crew.cards
        self.hal = Hal(table, self.hearsay, journeys, style)
        if self.seat != HAL:
            self.crew.look(table, self.hearsay, self.seat)
            if self.hearsay.summons[self.seat] != NOWHERE and not self._is_wanted_by(memory.summoner()):
                self.hearsay.summons[self.seat] = NOWHERE

    def _is_wanted_by(self, caller: int) -> bool:
        """A call to everyone, from someone who has asked for cards, is only for those who hold them."""
        needs = self.hearsay.needs[caller]
        return self.memory.is_called_by_name or not needs or needs.meets(self.cards.held)

    def choose(self) -> int:
        return self.hal.choose() if self.seat == HAL else self.crew.choose()


@final
class Observer:
    """Makes outlooks, and keeps from one to the next what would be slow to work out again."""

    def __init__(self, game: Game, style: Style, listens: bool = True) -> None:
        self._game = game
        self._style = style
        self._listens = listens
        self._journeys: Journeys | None = None
        self._memory: Memory | None = None

    def outlook(self, observation: Observation) -> Outlook:
        table, events = seen_table(self._game, view_in(observation)), events_in(observation)
        self._game = game_of(table)
        if self._journeys is None or self._journeys.rules is not table.rules:
            self._journeys, self._memory = Journeys(table.rules), None
        if self._memory is None or not self._memory.fits(observation.seat, events):
            self._memory = Memory(observation.seat, table.rules)
        self._memory.read(events)
        return Outlook(table, self._memory, self._journeys, self._style, self._listens)
