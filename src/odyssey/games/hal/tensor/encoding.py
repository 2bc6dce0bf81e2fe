"""Joins the fields that are read off the table to those that are remembered."""

from typing import cast, final

from mypy_extensions import i64

from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.core.tensors.encoder import NO_MARKS, Encoder
from odyssey.core.tensors.marks import Mark
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.hal.bots.knowledge.seen_table import seen_table
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.events.facts import fact_of
from odyssey.games.hal.rules.events.notes import kind_of
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.referee import obstacle_to_talk
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.view import View
from odyssey.games.hal.state import HalState
from odyssey.games.hal.tensor.claims import Claims
from odyssey.games.hal.tensor.decks import Decks
from odyssey.games.hal.tensor.remembered import Discards, Sightings
from odyssey.games.hal.tensor.seen import Abilities, Cards, Crew, Ship, Turn


@final
class HalEncoder(Encoder):
    def __init__(self, game: HalGame, talk: bool, recall: bool) -> None:
        super().__init__(game, talk, recall)
        layout, rules = self.layout, game.rules
        decks = Decks(rules)
        self._rules = rules
        self._turn = Turn(layout, rules)
        self._cards = Cards(layout, rules, decks)
        self._ship = Ship(layout, rules)
        self._crew = Crew(layout, rules)
        are_usual = all(character.is_usual for character in rules.everyone.values())
        self._abilities = None if are_usual else Abilities(layout, rules, decks)

        self.first_remembered = layout.size
        self._discards = Discards(layout, decks)
        self._claims = Claims(layout, game) if talk else None
        self._sightings = Sightings(layout, rules, decks) if recall else None
        self.sayings = [] if self._claims is None else self._claims.sayings
        self._kinds = self._discards.kinds if self._sightings is None else self._discards.kinds | self._sightings.kinds

    def fill(self, sheet: Sheet, state: State, seat: i64) -> None:
        table = cast(HalState, state)
        self._turn.fill(sheet, table, seat)
        self._cards.fill(sheet, table, seat)
        self._ship.fill(sheet, table)
        self._crew.fill(sheet, table, seat)
        if self._abilities is not None:
            self._abilities.fill(sheet, table, seat)

    def table_seen(self, view: Json) -> State:
        return seen_table(self.game, cast(View, view))

    def marks(self, event: Json, seat: int) -> list[Mark]:
        return self._marks_of(cast(Event, event))

    def _marks_of(self, told: Event) -> list[Mark]:
        if told["type"] == "talk":
            return [] if self._claims is None else self._claims.marks(told)
        marks = self._discards.marks(told)
        return marks if self._sightings is None else marks + self._sightings.marks(told)

    def marks_of_note(self, state: State, note: object) -> list[list[Mark]]:
        if isinstance(note, int):
            return self.marks_kept(state, note, note) if self._kinds.has(kind_of(note)) else NO_MARKS
        fact = fact_of(self._rules, note)
        public = self._marks_of(fact.public)
        whole = public if fact.whole is None else self._marks_of(fact.whole)
        return [whole if seat in fact.witnesses else public for seat in range(state.players)]

    def may_claim(self, state: State, seat: i64) -> bool:
        return seat != HAL and obstacle_to_talk(cast(HalState, state), seat) is Why.OK
