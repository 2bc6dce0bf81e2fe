"""A game of 2001 in progress: the table, joined to the rules that act on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex, final

from mypy_extensions import i64

from odyssey.core.errors import IllegalAction
from odyssey.core.events import Event
from odyssey.core.json_types import Json
from odyssey.core.result import Result
from odyssey.core.streams import Streams
from odyssey.games.hal.rules import actions, crew_turn, events, flow, hal_turn, talk
from odyssey.games.hal.rules.actions import object_of, seat_of, verb_of
from odyssey.games.hal.rules.choices import legal_actions
from odyssey.games.hal.rules.decisions import decision_of
from odyssey.games.hal.rules.offers import was_offered
from odyssey.games.hal.rules.packed import Counters, HeldCards
from odyssey.games.hal.rules.position import position_of
from odyssey.games.hal.rules.refusals import why_not, why_not_talk
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.table import BEING_SCANNED, OVER, OVER_LIMIT, Table
from odyssey.games.hal.rules.view import view_of
from odyssey.games.hal.rules.wording import deciders, result_of

if TYPE_CHECKING:
    from odyssey.core.game import Game


@final
class HalState(Table):
    def to_act(self) -> list[int]:
        return [self.decider] if self.step < OVER_LIMIT else deciders(self)

    # Python calls a compiled method quickest on the very class that defines it, so these two are defined again here.

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        if isinstance(seat, int) and seat == int(self.decider) >= 0:
            return legal_actions(self, self.decider)
        return legal_actions(self, self._seat(seat))

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        if isinstance(seat, int) and isinstance(action, int) and was_offered(self, seat, action):
            self.play(seat, action)
        else:
            super().apply(seat, action)

    def actor(self) -> int:
        return self.decider

    def choices(self, seat: int) -> list[int]:
        return legal_actions(self, seat)

    def allows(self, seat: int, action: int) -> bool:
        # Compared as Python integers, since a caller's number may not fit a machine word.
        return 0 <= action < int(self.rules.action_count) and why_not(self, seat, action) is None

    def refusal(self, seat: int, action: int) -> IllegalAction:
        refusal = why_not(self, seat, action)
        assert refusal is not None, "the action is legal"
        return refusal

    def play(self, seat: int, action: int) -> None:
        self.offered = 0
        verb = verb_of(action)
        if actions.is_hals(verb):
            self._play_for_hal(action, verb, object_of(action))
        else:
            self._play_for_crew(seat, action, verb, object_of(action))

    def _play_for_hal(self, action: i64, verb: i64, card: i64) -> None:
        if verb == actions.SHOW:
            hal_turn.show(self, card)
        elif verb in (actions.PLAY_SHOWN, actions.PLAY_HIDDEN):
            hal_turn.play_card(self, card, verb == actions.PLAY_HIDDEN)
        elif verb == actions.PICK:
            hal_turn.pick(self, seat_of(action))
        elif verb == actions.NAME:
            hal_turn.name_card(self, card)
        elif verb == actions.PASS:
            hal_turn.pass_turn(self)
        else:
            hal_turn.discard(self, card, verb == actions.DISCARD_HIDDEN)

    def _play_for_crew(self, seat: i64, action: i64, verb: i64, thing: i64) -> None:
        if verb == actions.MOVE:
            crew_turn.move(self, seat, thing)
        elif verb == actions.END:
            crew_turn.end_turn(self, seat)
        elif verb == actions.DRAW:
            crew_turn.draw(self, seat)
        elif verb == actions.DISCARD and self.step == BEING_SCANNED:
            hal_turn.answer_scan(self, seat, thing)
        elif verb == actions.DISCARD:
            crew_turn.discard(self, seat, thing)
        elif verb == actions.GIVE:
            crew_turn.give(self, seat, seat_of(action), thing)
        elif verb == actions.REPAIR:
            crew_turn.begin_repair(self, seat)
        elif verb == actions.SPEND:
            crew_turn.spend(self, seat, thing)
        elif verb == actions.DONE:
            crew_turn.finish_repair(self, seat)
        elif verb == actions.OPEN:
            crew_turn.open_door(self, seat, thing)
        elif verb == actions.CANCEL:
            crew_turn.cancel(self, seat, thing)
        elif verb == actions.RECOVER:
            crew_turn.recover(self, seat)
        elif verb == actions.TAKE:
            crew_turn.take(self, seat, thing)
        elif verb == actions.DISCONNECT:
            crew_turn.disconnect(self, seat, thing)
        elif verb == actions.ASK:
            crew_turn.ask(self, seat, seat_of(action))
        else:
            crew_turn.decline(self, seat)

    def result(self) -> Result | None:
        return result_of(self.ending, self.players) if self.step == OVER else None

    def decision(self, seat: int) -> Json | None:
        return decision_of(self, seat)

    def view_for(self, viewer: int) -> Json:
        return view_of(self, viewer)

    def position(self) -> Json:
        return position_of(self)

    def describe(self, note: object) -> Event:
        if isinstance(note, int):
            return events.describe(self.rules, note, [])
        assert isinstance(note, tuple)
        return events.describe(self.rules, note[0], note[1])

    def talk_refusal(self, seat: int) -> IllegalAction | None:
        return why_not_talk(self, seat)

    def understand(self, seat: int, text: str) -> Json:
        return talk.understand(self.rules, seat, text)

    def copy_table(self) -> HalState:
        twin = HalState(
            self.game,
            self.rules,
            self.streams,
            self.shown.copy(),
            self.hidden.copy(),
            self.hal_deck.copy(),
            self.hal_discard.copy(),
            [hand.copy() for hand in self.hands],
            self.crew_deck.copy(),
            self.crew_discard.copy(),
            self.at.copy(),
            self.malfunctions.copy(),
        )
        twin.closed_doors = self.closed_doors
        twin.opened_doors = self.opened_doors
        twin.trashed_logic = self.trashed_logic
        twin.disconnects = self.disconnects
        twin.monolith = self.monolith
        twin.hals_turn = self.hals_turn
        twin.opening_turns = self.opening_turns
        twin.step = self.step
        twin.decider = self.decider
        twin.subject = self.subject
        twin.used = self.used
        twin.ending = self.ending
        return twin


def bare_state(game: Game, rules: Ruleset, streams: Streams) -> HalState:
    """The crew in the pod bay, which is space 0, of a sound ship (1.3, 1.4), and no cards anywhere."""
    hands = [HeldCards() for _ in rules.characters]
    return HalState(game, rules, streams, HeldCards(), HeldCards(), [], [], hands, [], [], Counters(), Counters())


def new_game(game: Game, rules: Ruleset, streams: Streams) -> HalState:
    state = bare_state(game, rules, streams)
    state.hal_deck = rules.hal_cards.copy()
    state.crew_deck = rules.crew_cards.copy()
    flow.deal(state)
    return state
