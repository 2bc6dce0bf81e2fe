"""HAL plays one card, shown or hidden (5.1), but never Lip Read (5.6). `hals_cards` has what each does."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.rules import hals_cards
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.flow import carry_on
from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, LIP_READ
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.table import Table

_DAMAGING: Final = (Why.HAL_DAMAGES_LIFE, Why.HAL_DAMAGES_GRAVITY, Why.HAL_DAMAGES_MEMORY, Why.HAL_DAMAGES_COMMS)


@final
class Play(Action):
    def __init__(self, hidden: bool) -> None:
        super().__init__("play hidden" if hidden else "play shown", "5.1", Why.ONLY_HAL)
        self.hidden = hidden

    def targets(self, table: Table, seat: i64) -> Cards:
        return playable(table, self.hidden)

    def why_not_a_target(self, table: Table, seat: i64, card: i64) -> Why:
        if card == LIP_READ:
            return Why.UNPLAYABLE
        if not (table.hidden if self.hidden else table.shown).holds(card):
            return Why.NOT_HIDDEN if self.hidden else Why.NOT_SHOWN
        return Why.CARD_BARRED if _barred_cards(table).has(card) else Why.HIDDEN_CARDS_BARRED

    def perform(self, table: Table, seat: i64, card: i64) -> None:
        table.turn_is_spent = True
        if not hals_cards.play(table, card, self.hidden):
            carry_on(table)


def playable(table: Table, hidden: bool) -> Cards:
    """Of HAL's hidden cards, or else of those shown (5.6, 7.3)."""
    cards = (table.hidden if hidden else table.shown).kinds().without(LIP_READ)
    if not table.rules.hinders_hal:
        return cards
    if hidden and any(table.waives(seat, Why.HIDDEN_CARDS_BARRED) for seat in table.rules.crew_seats):
        return EMPTY
    return cards - _barred_cards(table)


def _barred_cards(table: Table) -> Cards:
    """The malfunctions and the door cards that the crew's abilities keep HAL from playing."""
    ship, cards, doors = table.rules.ship, EMPTY, EMPTY
    for seat in range(1, table.rules.players):
        for system, damaging in enumerate(_DAMAGING):
            is_guarded = table.system_at(seat) == system and table.waives(seat, Why.HAL_DAMAGES_HERE)
            if is_guarded or table.waives(seat, damaging):
                cards = cards.plus(system)
        if table.waives(seat, Why.HAL_CLOSES_DOORS):
            doors = ship.doors
        elif table.waives(seat, Why.HAL_CLOSES_HERE):
            doors = doors | ship.doors_beside(table.at[seat])
    for door in doors.members():
        cards = cards.plus(DOOR_CARD + door)
    return cards
