"""Effects on either deck. None makes a new deck from the discards unless it says so."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect, Picks, take_topmost, top_of
from odyssey.games.hal.rules.characters.naming import crew_cards_named
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.pieces.packed import Cards, set_of
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.tabletop import CREW_STREAM
from odyssey.games.hal.rules.triggers import When, set_off
from odyssey.games.hal.schema.events import Pile


class OnADeck(Effect):
    def __init__(self, is_hals: bool, chooses: bool = False) -> None:
        picks = Picks.HALS_CARD if is_hals else Picks.CARD
        super().__init__(picks if chooses else Picks.NOTHING, is_secret=chooses)
        self.is_hals = is_hals
        self.top: Pile = "hal-deck" if is_hals else "crew-deck"
        self.discard_pile: Pile = "hal-discard" if is_hals else "crew-discard"

    def deck(self, table: Table) -> list[int]:
        return table.hal_deck if self.is_hals else table.crew_deck

    def discards(self, table: Table) -> list[int]:
        return table.hal_discard if self.is_hals else table.crew_discard

    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(self.deck(table))

    def choices(self, table: Table, task: Task) -> Cards:
        return set_of(self.sight(table, task))

    def look(self, table: Table, task: Task, for_all: bool = False) -> list[int]:
        cards = top_of(self.deck(table), task.amount())
        deeds.looked(table, task.actor, self.top, cards, task.actor, for_all)
        set_off(table, When.LOOK, task.actor)
        return cards

    def take_off(self, table: Table, count: i64) -> list[int]:
        deck = self.deck(table)
        return [deck.pop() for _ in top_of(deck, count)]


@final
class Peek(OnADeck):
    def __init__(self, is_hals: bool, for_all: bool) -> None:
        super().__init__(is_hals)
        self._for_all = for_all

    def do(self, table: Table, task: Task, choice: i64) -> None:
        self.look(table, task, self._for_all)


@final
class Order(OnADeck):
    """Each round chooses the deepest of the cards that are not yet in place."""

    def __init__(self, is_hals: bool) -> None:
        super().__init__(is_hals, chooses=True)

    def begin(self, table: Table, task: Task) -> i64:
        return len(self.look(table, task)) - 1

    def sight(self, table: Table, task: Task) -> list[int]:
        return top_of(self.deck(table), task.left + 1)

    def do(self, table: Table, task: Task, card: i64) -> None:
        deck = self.deck(table)
        take_topmost(deck, card)
        deck.insert(len(deck) - task.left, card)
        deeds.ordered(table, task.actor, self.top, card, task.left + 1)


@final
class KeepOne(OnADeck):
    def __init__(self) -> None:
        super().__init__(False, chooses=True)

    def begin(self, table: Table, task: Task) -> i64:
        self.look(table, task)
        return 1

    def sight(self, table: Table, task: Task) -> list[int]:
        return top_of(table.crew_deck, task.amount())

    def do(self, table: Table, task: Task, card: i64) -> None:
        rest = self.take_off(table, task.amount())
        rest.remove(card)
        table.hands[task.actor].add(card)
        table.crew_discard.extend(rest)
        deeds.shifted(table, task.actor, "crew-deck", "hand", [card], [task.actor])
        if rest:
            deeds.shifted(table, task.actor, "crew-deck", "crew-discard", rest, [task.actor])


@final
class TurnUp(OnADeck):
    """For all to see. If it `goes_on`, each card that is not named is discarded, and the next is turned up."""

    def __init__(self, goes_on: bool) -> None:
        super().__init__(False)
        self._goes_on = goes_on

    def is_foreseeable(self, task: Task) -> bool:
        return False

    def do(self, table: Table, task: Task, choice: i64) -> None:
        wanted, deck = crew_cards_named(task.named()), table.crew_deck
        while self._goes_on and deck and not wanted.has(deck[-1]):
            table.crew_discard.append(deck.pop())
            deeds.shifted(table, task.actor, "crew-deck", "crew-discard", table.crew_discard[-1:], None)
        if deck and wanted.has(deck[-1]):
            deeds.shifted(table, task.actor, "crew-deck", "hand", deck[-1:], None)
            table.hands[task.actor].add(deck.pop())
        elif deck:
            deeds.looked(table, task.actor, "crew-deck", deck[-1:], task.actor, for_all=True)


@final
class Search(OnADeck):
    """The deck is shuffled first, so that its order tells nothing. Everyone learns whether a card was found."""

    def __init__(self) -> None:
        super().__init__(False, chooses=True)

    def is_foreseeable(self, task: Task) -> bool:
        return task.left > 0

    def begin(self, table: Table, task: Task) -> i64:
        table.shuffle(CREW_STREAM, table.crew_deck)
        deeds.shuffled(table, task.actor, "crew", 0)
        deeds.looked(table, task.actor, "in-crew-deck", self.sight(table, task), task.actor)
        return 1 if self.choices(table, task) else 0

    def sight(self, table: Table, task: Task) -> list[int]:
        return sorted(table.crew_deck)

    def choices(self, table: Table, task: Task) -> Cards:
        return set_of(table.crew_deck) & crew_cards_named(task.named())

    def do(self, table: Table, task: Task, card: i64) -> None:
        take_topmost(table.crew_deck, card)
        table.hands[task.actor].add(card)
        deeds.shifted(table, task.actor, "in-crew-deck", "hand", [card], [task.actor])


@final
class Bury(OnADeck):
    def is_possible(self, table: Table, task: Task) -> bool:
        return len(self.deck(table)) > 1

    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = self.take_off(table, task.amount())
        for card in cards:
            self.deck(table).insert(0, card)
        deeds.shifted(table, task.actor, self.top, "under-hal-deck" if self.is_hals else "under-crew-deck", cards, [])


@final
class DiscardTop(OnADeck):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = self.take_off(table, task.amount())
        self.discards(table).extend(cards)
        deeds.shifted(table, task.actor, self.top, self.discard_pile, cards, [])


@final
class PeekDiscards(OnADeck):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(self.discards(table))

    def do(self, table: Table, task: Task, choice: i64) -> None:
        deeds.looked(table, task.actor, self.discard_pile, sorted(self.discards(table)), task.actor)


@final
class Reshuffle(OnADeck):
    def is_possible(self, table: Table, task: Task) -> bool:
        return len(self.deck(table)) > 1 or bool(self.discards(table))

    def do(self, table: Table, task: Task, choice: i64) -> None:
        effects.shuffle_in_discards(table, task.actor, self.is_hals)
