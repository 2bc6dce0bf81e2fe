"""Turning an observation into what the judgement works on. Nothing is kept that could not be worked out again."""

from typing import final

from odyssey.core.game import Game, game_of
from odyssey.core.observation import Observation
from odyssey.games.hal.bots.knowledge.card_memory import Memory
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.intentions import PROMISE_IS_DUE
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.knowledge.meanings import destination_in
from odyssey.games.hal.bots.knowledge.seen_table import events_in, seen_table, view_in
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.hal import Hal
from odyssey.games.hal.bots.policy.promises import keeping_word
from odyssey.games.hal.bots.policy.tasks import Task, numbers_in, task_for
from odyssey.games.hal.bots.policy.trials import Trials, ends_the_turn, is_for_an_ability
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, set_of
from odyssey.games.hal.rules.steps import ACTING, HAL
from odyssey.games.hal.state import HalState


@final
class Outlook:
    """One seat at one moment."""

    def __init__(
        self,
        table: HalState,
        memory: Memory,
        journeys: Journeys,
        style: Style,
        listens: bool,
        guesses_gifts: bool = False,
    ) -> None:
        self.seat: int = memory.seat
        self.table = table
        self.memory = memory
        self.journeys = journeys
        self.hearsay = memory.hearsay.copy()
        if guesses_gifts:
            for card, receiver in memory.gifts.receivers.items():
                self.hearsay.place(receiver, card)
        for seat in range(1, table.players):
            if not listens or not table.hands[seat]:
                self.hearsay.holds[seat] = EMPTY
        if listens:
            memory.intentions.fill_in(self.hearsay)
        self._style = style
        self._ahead: Crew | None = None
        self._tasks: list[Task] | None = None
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

    def with_gifts_guessed(self) -> "Outlook":
        """Its hearsay is then more than has been said."""
        if not self.memory.gifts.receivers:
            return self
        return Outlook(self.table, self.memory, self.journeys, self._style, listens=True, guesses_gifts=True)

    def ahead(self) -> Crew:
        """The seat's judgement as it would be if its turn were just beginning."""
        if self._ahead is None:
            self._ahead = self.in_place_of(self.seat)
        return self._ahead

    def in_place_of(self, seat: int) -> Crew:
        """The same for any crew member. A teammate is taken to hold what it has claimed, and no more."""
        table = self.table.copy_table()
        table.done.clear()
        table.monolith, table.hals_turn = seat, False
        table.wait_for(seat, ACTING)
        if seat != self.seat:
            table.hands[seat].replace((self.hearsay.holds[seat] - (self.cards.held & LOGIC_CARDS)).members())
        crew = Crew(table, self.hearsay, self.journeys, self._style)
        crew.look(table, self.hearsay, seat)
        return crew

    def tasks(self) -> list[Task]:
        """What the seat has said that it will do, and still can."""
        if self._tasks is None:
            promises = [one for one in self.memory.intentions.promises_of(self.seat) if one.age < PROMISE_IS_DUE]
            ways = [task_for(self.ahead(), promise.claim) for promise in promises]
            self._tasks = [way for way in ways if isinstance(way, Task)]
        return self._tasks

    def ruled_out(self) -> list[int]:
        """The actions that it has said that it will not take. To refuse one repair is not to refuse another."""
        here, ship = self.table.at[self.seat], self.table.rules.ship
        return [
            number
            for refusal in self.memory.intentions.refusals
            if refusal.seat == self.seat
            and ("system" not in refusal.claim or destination_in(refusal.claim, ship) == here)
            for number in numbers_in(self.table, refusal.claim)
        ]

    def is_bound(self) -> bool:
        """Whether the seat has given its word on how it will play."""
        return self.seat != HAL and bool(self.tasks() or self.ruled_out())

    def choose(self) -> int:
        if self.seat == HAL:
            return self.hal.choose()
        table = self.table
        if table.rules.is_usual:
            return self._plain_choice()
        trials = Trials(table, self.journeys, self._style, in_haste=False)
        if is_for_an_ability(table):
            return trials.answer(table, self.hearsay, self.seat)
        plain = self._plain_choice()
        is_free = table.step == ACTING and (not self.is_bound() or ends_the_turn(table, plain))
        return trials.better_than(plain, table, self.hearsay, self.seat) if is_free else plain

    def _plain_choice(self) -> int:
        if not self.is_bound():
            return self.crew.choose()
        self.cards.promised = set_of([task.card for task in self.tasks() if task.card != NONE])
        return keeping_word(self.crew, self.tasks(), self.ruled_out())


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
