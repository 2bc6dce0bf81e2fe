"""A whole table of bots inside one world, where talk costs nothing: nobody words it, and everybody just knows it."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import Chart
from odyssey.games.hal.bots.computer import Computer
from odyssey.games.hal.bots.crew import Crew
from odyssey.games.hal.bots.heard import NOWHERE, Heard, nothing_heard
from odyssey.games.hal.bots.runs import LOGIC
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import object_of, seat_of, verb_of
from odyssey.games.hal.rules.cards import CANCEL_CARD, LOGIC_COUNT, RECOVER_CARD, kinds_in
from odyssey.games.hal.rules.table import BEING_SCANNED, HAL, Table


@final
class Imagined:
    def __init__(self, table: Table, chart: Chart, crew_style: Style, hal_style: Style) -> None:
        self.heard: Heard = nothing_heard(table.players)
        self.crew = Crew(table, self.heard, chart, crew_style)
        self.computer = Computer(table, self.heard, chart, hal_style)

    def choose(self, table: Table, seat: i64) -> i64:
        """The seat's choice, once it has had its say."""
        if seat == HAL:
            self.computer.look(table, self.heard)
            return self.computer.choose()
        self.talk(table, seat)
        self.crew.look(table, self.heard, seat)
        return self.crew.choose()

    def talk(self, table: Table, seat: i64) -> None:
        """A seat with news tells it, and the others answer with theirs."""
        if not (table.hands[seat].kinds ^ i64(self.heard.holds[seat])) & LOGIC or table.is_lip_reading():
            return
        heard = self.heard
        before: i64 = 0
        after: i64 = 0
        for member in range(1, table.players):
            before |= i64(heard.holds[member]) & LOGIC
            logic = table.hands[member].kinds & LOGIC
            heard.holds[member] = logic
            after |= logic
        heard.discarded = (heard.discarded | before) & ~after & ~i64(table.trashed_logic)

    def notice(self, table: Table, seat: i64, action: i64) -> None:
        """Take in what an action that is about to be played will show the table."""
        heard = self.heard
        verb = verb_of(action)
        card: i64 = object_of(action)
        if verb == actions.DRAW:
            if len(table.crew_deck) < table.draw_count(seat, table.at[seat]):
                heard.discarded = 0
            if heard.summons[seat] == table.at[seat]:
                heard.summons[seat] = NOWHERE
        elif verb == actions.END:
            heard.summons[seat] = NOWHERE
        elif verb == actions.SPEND or (verb == actions.DISCARD and table.step == BEING_SCANNED):
            heard.discard(seat, card)
        elif verb == actions.NAME:
            if table.hands[table.subject].holds(card):
                heard.discard(table.subject, card)
            heard.forget(table.subject, card)
        elif verb == actions.GIVE:
            heard.needs[seat_of(action)] = 0
            heard.forget(seat, card)
            if card < LOGIC_COUNT:
                heard.place(seat_of(action), card)
        elif verb == actions.TAKE:
            heard.discarded &= kinds_in(table.crew_discard) & ~(i64(1) << card)
        elif verb == actions.CANCEL:
            heard.discard(seat, CANCEL_CARD)
        elif verb == actions.RECOVER:
            heard.forget(seat, RECOVER_CARD)
        elif verb == actions.DISCONNECT:
            heard.holds[seat] = i64(heard.holds[seat]) & ~(i64(0b111) << card)

    def step(self, table: Table) -> None:
        seat = table.decider
        action = self.choose(table, seat)
        self.notice(table, seat, action)
        table.play(seat, action)

    def play_on(self, table: Table, last_turn: int) -> None:
        while table.decider >= 0 and table.turns < last_turn:
            self.step(table)
