"""One step of a forecast: an answer played on a copy, and then all that follows with no choice and no hidden card."""

from collections import Counter
from collections.abc import Hashable
from typing import Final, cast

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.events.facts import fact_of, reveals
from odyssey.games.stress_botics.rules.events.notes import unpack
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.events import Happened
from odyssey.games.stress_botics.schema.forecast import Stop
from odyssey.games.stress_botics.schema.ids import SHIP_IDS, TERM_IDS

_SMALL_CHOICES: Final = (S.GAIN, S.PAY, S.DISCOUNT, S.INSTALL, S.RELIEF)
_STOPS: Final[dict[int, Stop]] = {S.FATE: "fate", S.REWARD: "reward", S.DELIVERY: "delivery", S.LOAD: "load"}
_ASKED_AGAIN: Final = (S.ACT, S.MAINTAIN, S.LOAD)
_IDLY_SHOWN: Final = ("draw", "offer")
"""These turn up the next card of a deck, but nothing comes of it before the next decision."""


def _may_equip(table: Table) -> bool:
    """Whether an ability that is waiting could take the item that has just been turned up."""
    return any(step.term == "equip" for task in table.agenda for way in task.ability.options for step in way.steps)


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
        tasks = [(task.ability.id, task.holder, task.place, task.left, task.cause.amount) for task in table.agenda]
        board = (bot.items, bot.shields, bot.stress, bot.batteries if table.agenda else None, bot.cargo_cards.members())
        return repr((tanks if table.agenda else sorted(tanks), steps, tasks, board, table.bill.amounts, self.stop))

    def _play_on(self) -> None:
        table, told = self.table, 0
        while True:
            for note in map(unpack, table.new_notes()[told:]):
                event, told = fact_of(table.rules, note), told + 1
                if reveals(note) and (
                    event["type"] not in _IDLY_SHOWN or (event["type"] == "offer" and _may_equip(table))
                ):
                    self.stop = "hidden"
                    return
                self.events.append(event)
            if running.is_due(table):
                self._floor = min(self._floor, len(table.pending))
            elif len(table.pending) <= self._floor:
                return
            if not self._referee.settle(table):
                break
        step = table.pending[-1]
        if step.seat != self.seat:
            self.stop = "rival"
        elif step.kind in _SMALL_CHOICES and not (step.kind in (S.GAIN, S.PAY) and step.what == T.ANY_RESOURCE):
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
