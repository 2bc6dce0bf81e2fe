"""What every effect has. The task's `actor` does it, in one or more rounds, each with at most one choice."""

from typing import Final

from mypy_extensions import i64

from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.pieces.packed import EMPTY, SmallSet
from odyssey.games.hal.rules.table import Table

CHANCE_STREAM: Final = "abilities"


class Picks:
    """What is chosen in each round. These are numbered as in `ids.CHOICE_IDS`."""

    NOTHING: Final = -1
    SEAT: Final = 0
    SPACE: Final = 1
    DOOR: Final = 2
    SYSTEM: Final = 3
    CARD: Final = 4
    HALS_CARD: Final = 5


class Effect:
    def __init__(self, picks: i64 = Picks.NOTHING, repeats: bool = False, is_secret: bool = False) -> None:
        self.picks = picks
        self.repeats = repeats
        """Whether its amount is a number of rounds."""
        self.is_secret = is_secret
        """Whether only the chooser can tell what the choices are, so that even a single one must be asked."""
        self.has_partner = False

    def is_possible(self, table: Table, task: Task) -> bool:
        """Whether a round could do anything, as far as everyone can see."""
        return self.picks == Picks.NOTHING or bool(self.choices(table, task))

    def is_foreseeable(self, task: Task) -> bool:
        """Whether everyone can tell what comes next, but for which cards are involved."""
        return True

    def begin(self, table: Table, task: Task) -> i64:
        """Gives the number of rounds."""
        return task.amount() if self.repeats else 1

    def chooser(self, task: Task) -> i64:
        return task.actor

    def choices(self, table: Table, task: Task) -> SmallSet:
        return EMPTY

    def sight(self, table: Table, task: Task) -> list[int]:
        """The cards of a deck that the chooser is looking at, top first."""
        return []

    def do(self, table: Table, task: Task, choice: i64) -> None:
        """One round. It may leave the table waiting for one of the rules' own decisions."""
        raise NotImplementedError

    def cards_needed(self, task: Task) -> i64:
        """As a cost: how many cards it takes from the hand."""
        return 0

    def is_held(self, table: Table, task: Task) -> bool:
        """As a cost: whether the hand has the cards that it names. Only the holder knows."""
        return True


def at_random(table: Table, cards: list[int], count: i64) -> list[int]:
    mixed = sorted(cards)
    table.shuffle(CHANCE_STREAM, mixed)
    return mixed[: int(count)]


def top_of(deck: list[int], count: i64) -> list[int]:
    """Top first."""
    return deck[max(len(deck) - int(count), 0) :][::-1]


def take_topmost(pile: list[int], card: int) -> None:
    del pile[len(pile) - 1 - pile[::-1].index(card)]
