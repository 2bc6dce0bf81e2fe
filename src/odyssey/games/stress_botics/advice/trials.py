"""One step of a forecast: an answer played on a copy, and then all that follows with no choice and no hidden card."""

from collections import Counter
from collections.abc import Hashable
from typing import Final, cast

from ..rules import steps as S
from ..rules import terms as T
from ..rules.events.facts import fact_of, reveals
from ..rules.events.notes import Note
from ..rules.referee import Referee
from ..rules.table import Table
from ..schema.events import Happened
from ..schema.forecast import Stop
from ..schema.ids import SHIP_IDS, TERM_IDS

_SMALL_CHOICES: Final = (S.GAIN, S.PAY, S.DISCOUNT, S.INSTALL, S.RELIEF)
_STOPS: Final[dict[int, Stop]] = {S.FATE: "fate", S.REWARD: "reward", S.DELIVERY: "delivery", S.LOAD: "load"}
_ASKED_AGAIN: Final = (S.ACT, S.MAINTAIN, S.LOAD)
_IDLY_SHOWN: Final = ("draw", "offer")
"""These turn up the next card of a deck, but nothing comes of it before the next decision."""


class Trial:
    def __init__(self, referee: Referee, table: Table, seat: int, floor: int) -> None:
        """`table` is a copy on which something has just been done. The steps from `floor` up are its doing."""
        self._referee = referee
        self._floor = floor
        self.table = table
        self.seat = seat
        self.offered: Counter[str] = Counter()
        """The gains that it has set off, before any is found not to fit."""
        for step in table.pending[floor:]:
            if step.kind == S.GAIN and step.seat == seat:
                self.offered[TERM_IDS[step.what]] += step.count
        self.events: list[Happened] = []
        self.stop: Stop | None = None
        self.choices: list[int] = []
        """The answers to a small choice of the seat's, if that is where it has got to."""
        self._play_on()

    def then(self, number: int) -> "Trial":
        return _answered(self._referee, self.table, self.seat, number, self._floor)

    def deliveries(self) -> list[tuple[str, "Trial"]]:
        """At the choice of an automatic delivery, each ship and what comes of choosing it."""
        deliver = self._referee.actions.deliver_automatically
        ships = [ship for ship in range(T.SHIPS) if deliver.number(ship) in self.table.legal]
        return [(SHIP_IDS[ship], self.then(deliver.number(ship))) for ship in ships]

    def likeness(self) -> Hashable:
        """Equal for trials that differ only in which of two like tanks holds what."""
        table, bot = self.table, self.table.bots[self.seat]
        tanks = [
            (
                [(bot.tanks.count(tank, resource), bot.tanks.room(tank, resource)) for resource in range(T.RESOURCES)],
                bot.melted.has(tank),
            )
            for tank in range(T.TANKS)
        ]
        steps = [(step.kind, step.seat, step.what, step.count, step.source) for step in table.pending]
        return repr((sorted(tanks), steps, bot.items, bot.shields, bot.stress, table.bill.amounts, self.stop))

    def _play_on(self) -> None:
        table, told = self.table, 0
        while True:
            for note in table.new_notes()[told:]:
                assert isinstance(note, Note)
                event, told = fact_of(table.rules, note), told + 1
                if reveals(note) and event["type"] not in _IDLY_SHOWN:
                    self.stop = "hidden"
                    return
                self.events.append(event)
            if len(table.pending) <= self._floor:
                return
            if not self._referee.settle(table):
                break
        step = table.pending[-1]
        if step.seat != self.seat:
            self.stop = "rival"
        elif step.kind in _SMALL_CHOICES:
            self.choices = table.legal
        else:
            self.stop = _STOPS.get(step.kind, "choice")


def trial_of(referee: Referee, known: Table, seat: int, number: int) -> Trial:
    """Try a legal action."""
    floor = len(known.pending) - (known.pending[-1].kind not in _ASKED_AGAIN)
    return _answered(referee, known, seat, number, floor)


def _answered(referee: Referee, before: Table, seat: int, number: int, floor: int) -> Trial:
    table = copy_of(before)
    referee.answer(table, seat, number)
    return Trial(referee, table, seat, floor)


def copy_of(table: Table) -> Table:
    return cast(Table, table.copy_table())
