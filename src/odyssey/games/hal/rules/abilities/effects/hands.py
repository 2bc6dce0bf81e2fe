"""Effects and costs that fill or empty the actor's own hand."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect, Picks, at_random, take_topmost, top_of
from odyssey.games.hal.rules.characters.naming import crew_cards_named
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.events import deeds
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards, set_of
from odyssey.games.hal.rules.steps import SIFTING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.triggers import When, set_off


class FromHand(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hands[task.actor])

    def choices(self, table: Table, task: Task) -> Cards:
        return table.hands[task.actor].kinds()

    def cards_needed(self, task: Task) -> i64:
        return task.amount()


class FromDiscards(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.crew_discard)

    def take(self, table: Table, task: Task, cards: list[int], for_all: bool) -> None:
        for card in cards:
            take_topmost(table.crew_discard, card)
        table.hands[task.actor].extend(cards)
        deeds.shifted(table, task.actor, "crew-discard", "hand", cards, None if for_all else [task.actor])


@final
class Draw(Effect):
    def __init__(self, up_to: bool) -> None:
        super().__init__()
        self._up_to = up_to

    def is_possible(self, table: Table, task: Task) -> bool:
        return self._count(table, task) > 0 and table.cards_left_to_draw() > 0

    def do(self, table: Table, task: Task, choice: i64) -> None:
        effects.draw_cards(table, task.actor, self._count(table, task))

    def _count(self, table: Table, task: Task) -> i64:
        return task.amount() - (len(table.hands[task.actor]) if self._up_to else 0)


@final
class Recover(FromDiscards):
    def __init__(self) -> None:
        super().__init__(repeats=True)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        effects.look_through_discards(table, task.actor, without_card=True)


@final
class TakeTopDiscard(FromDiscards):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        self.take(table, task, top_of(table.crew_discard, task.amount()), for_all=False)


@final
class TakeRandomDiscard(FromDiscards):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        self.take(table, task, at_random(table, table.crew_discard, task.amount()), for_all=False)


@final
class TakeBack(FromDiscards):
    """The topmost card that the step names or, if it names none, a copy of the event's card."""

    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.crew_discard) and bool(self._wanted(task))

    def is_foreseeable(self, task: Task) -> bool:
        return False

    def do(self, table: Table, task: Task, choice: i64) -> None:
        wanted = self._wanted(task)
        self.take(table, task, top_of([card for card in table.crew_discard if wanted.has(card)], 1), for_all=True)

    def _wanted(self, task: Task) -> Cards:
        return (
            crew_cards_named(task.named()) if task.named() or task.cause.card == NONE else EMPTY.plus(task.cause.card)
        )


@final
class TakeFromTrash(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.CARD, repeats=True)

    def choices(self, table: Table, task: Task) -> Cards:
        return set_of(table.crew_trash()) & crew_cards_named(task.named())

    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.take_from_trash(table, task.actor, card)


@final
class Discard(FromHand):
    def __init__(self) -> None:
        super().__init__(repeats=True)

    def do(self, table: Table, task: Task, choice: i64) -> None:
        table.wait_for(task.actor, SIFTING)


@final
class DiscardRandom(FromHand):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = at_random(table, table.hands[task.actor].cards(), task.amount())
        for card in cards:
            effects.discard(table, task.actor, card)
            set_off(table, When.DISCARD, task.actor)
        deeds.shifted(table, task.actor, "hand", "crew-discard", cards, [task.actor])


@final
class DiscardHand(FromHand):
    def __init__(self, redraws: bool) -> None:
        super().__init__()
        self._redraws = redraws

    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = sorted(table.hands[task.actor].cards())
        for card in cards:
            effects.discard_face_down(table, task.actor, card)
        if self._redraws:
            effects.draw_cards(table, task.actor, len(cards))


@final
class ReturnToDeck(FromHand):
    def __init__(self) -> None:
        super().__init__(Picks.CARD, repeats=True, is_secret=True)

    def do(self, table: Table, task: Task, card: i64) -> None:
        table.hands[task.actor].remove(card)
        table.crew_deck.append(card)
        deeds.shifted(table, task.actor, "hand", "crew-deck", [card], [task.actor])


@final
class RevealHand(FromHand):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        deeds.looked(table, task.actor, "hand", sorted(table.hands[task.actor].cards()), task.actor, for_all=True)

    def cards_needed(self, task: Task) -> i64:
        return 0


class NamedCost(FromHand):
    def __init__(self) -> None:
        super().__init__(Picks.CARD, repeats=True, is_secret=True)

    def choices(self, table: Table, task: Task) -> Cards:
        return table.hands[task.actor].kinds() & crew_cards_named(task.named())

    def is_held(self, table: Table, task: Task) -> bool:
        return table.hands[task.actor].count_among(crew_cards_named(task.named())) >= task.amount()


@final
class Spend(NamedCost):
    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.discard(table, task.actor, card)
        deeds.shifted(table, task.actor, "hand", "crew-discard", [card], None)


@final
class Trash(NamedCost):
    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.trash(table, task.actor, card)
        deeds.shifted(table, task.actor, "hand", "trash", [card], None)
        effects.end_game_if(table, effects.ending_by_disconnects(table))


@final
class Reveal(NamedCost):
    def do(self, table: Table, task: Task, card: i64) -> None:
        deeds.looked(table, task.actor, "hand", [card], task.actor, for_all=True)

    def cards_needed(self, task: Task) -> i64:
        return 0
