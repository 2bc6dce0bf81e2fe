"""Worlds that agree with all that one seat has seen."""

from typing import Final, final

from odyssey.core.rng import Rng
from odyssey.games.hal.bots.knowledge.card_memory import Memory
from odyssey.games.hal.bots.knowledge.card_trail import Trail
from odyssey.games.hal.bots.knowledge.deck_history import DECK, DISCARDS, HAND, Credit, crews_trail, hals_trail
from odyssey.games.hal.bots.knowledge.deck_tops import DeckTop, stack
from odyssey.games.hal.rules.actions.repair import repair_cards
from odyssey.games.hal.rules.pieces.cards import UNSEEN
from odyssey.games.hal.rules.pieces.packed import set_of
from odyssey.games.hal.rules.steps import HAL, OVER, SPENDING
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.ids import CREW_CARD_IDS
from odyssey.games.hal.state import HalState

_WORLDS_PER_TRACING: Final = 48
"""Every world is dealt anew. This often, the cards that were seen long ago are traced anew as well."""
_TRIES_AT_A_PROMISE: Final = 2000
_BEST_WORD: Final = 150.0


def credit_from(memory: Memory) -> Credit:
    """A word is worth less for each claim shown false, and silence means more from a seat that usually speaks."""
    word: list[float] = []
    silence: list[float] = []
    for seat in range(len(memory.claims)):
        lies = memory.belied[seat] / (memory.belied[seat] + memory.borne_out[seat] + 2.0)
        word.append(1.0 + (1.0 - lies) / (1.0 / _BEST_WORD + lies * 0.5))
        is_talkative = 3 * memory.claims[seat] > memory.turns_of[seat]
        silence.append(0.15 if is_talkative else 0.8)
    return Credit(word, silence)


@final
class Tracker:
    """One deck's trail, kept traced."""

    def __init__(self, table: HalState, seat: int, events: list[Event], credit: Credit | None, is_hals: bool) -> None:
        self._table = table
        self._seat = seat
        self._events = events
        self._credit = credit
        self._is_hals = is_hals
        self._trail: Trail | None = self._read()
        self._worlds_left = 0

    def _read(self) -> Trail | None:
        if self._is_hals:
            return hals_trail(self._table, self._seat, self._events)
        return crews_trail(self._table, self._seat, self._events, self._credit)

    def traced_afresh(self, rng: Rng) -> Trail:
        """Events that cannot have led to the view, such as those of a move taken back, are forgotten, oldest first."""
        while self._trail is None or not (self._trail.settle(rng) or self._trail.settle(rng)):
            assert self._events, "a view alone always has a world"
            self._events = self._events[(len(self._events) + 3) // 4 :]
            self._trail = self._read()
        self._worlds_left = _WORLDS_PER_TRACING
        return self._trail

    def dealt(self, rng: Rng) -> Trail:
        trail = self._trail
        if trail is None or self._worlds_left <= 0 or not (trail.stir(rng) and trail.stir(rng)):
            trail = self.traced_afresh(rng)
        self._worlds_left -= 1
        trail.deal(rng)
        return trail

    def events_kept(self) -> int:
        return len(self._events)


@final
class Belief:
    def __init__(self, table: HalState, seat: int, events: list[Event], credit: Credit | None) -> None:
        self._table = table
        self._seat = seat
        self.hals = Tracker(table, seat, events, None, True)
        self.crews = Tracker(table, seat, events, credit, False)
        self._hals_top = _known_top(table, table.hal_deck, DeckTop("hal", table.rules.hal_card_ids), events)
        self._crews_top = _known_top(table, table.crew_deck, DeckTop("crew", CREW_CARD_IDS), events)

    def sample(self, rng: Rng) -> HalState:
        world = self._table.copy_table()
        world.recording = False
        world.world_rng = rng
        if world.step == OVER:
            return world
        places = self.hals.dealt(rng).places
        world.hal_deck, world.hal_discard = places[DECK].cards, places[DISCARDS].cards
        if self._seat != HAL:
            world.hidden.replace(places[HAND].cards)
        places = self._crews_cards(rng).places
        world.crew_deck, world.crew_discard = places[DECK].cards, places[DISCARDS].cards
        for seat in range(1, world.players):
            if seat != self._seat:
                world.hands[seat].replace(places[HAND + seat].cards)
        rng.shuffle(world.hal_deck)
        rng.shuffle(world.crew_deck)
        if self._hals_top or self._crews_top:
            stack(world.hal_deck, self._hals_top)
            stack(world.crew_deck, self._crews_top)
        return world

    def _crews_cards(self, rng: Rng) -> Trail:
        """Whoever has begun a repair holds a card for it (6.11)."""
        table, trail = self._table, self.crews.dealt(rng)
        if table.step != SPENDING or table.cards_so_far or table.decider == self._seat:
            return trail
        usable = repair_cards(table, table.decider, table.repairing)
        for _ in range(_TRIES_AT_A_PROMISE):
            if set_of(trail.places[HAND + table.decider].cards).meets(usable):
                return trail
            trail = self.crews.dealt(rng)
        # Talk has made the truth too unlikely to come up, so go by the view alone.
        self.crews = Tracker(table, self._seat, [], None, False)
        return self._crews_cards(rng)


def _known_top(table: HalState, deck: list[int], top: DeckTop, events: list[Event]) -> list[int]:
    """The cards among which the seat is choosing, or else those that it remembers."""
    for event in [] if table.rules.is_usual else events:
        top.see(event)
    return [card for card in deck[::-1] if card != UNSEEN] or top.cards
