"""A game of 2001 in progress: the table, joined to the referee, the words and the advice."""

from __future__ import annotations

from typing import SupportsIndex, final

from odyssey.core.errors import IllegalAction
from odyssey.core.events import Event
from odyssey.core.facts import as_json
from odyssey.core.game import Game, game_of
from odyssey.core.json_types import Json
from odyssey.core.result import Result
from odyssey.core.streams import Streams
from odyssey.games.hal.advice.decisions import decision_of
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.events.facts import fact_of
from odyssey.games.hal.rules.position import position_of
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.referee import Referee, obstacle_to_talk
from odyssey.games.hal.rules.setup import deal
from odyssey.games.hal.rules.steps import OVER, OVER_LIMIT, winners_of
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.view import table_from_view, view_of
from odyssey.games.hal.schema.ids import ENDING_IDS
from odyssey.games.hal.schema.view import View
from odyssey.games.hal.words.events import sentence
from odyssey.games.hal.words.names import ENDING_TEXTS
from odyssey.games.hal.words.prompts import waiting_text
from odyssey.games.hal.words.reasons import PLAIN, refusal_text


@final
class HalState(Table):
    def __init__(self, game: Game, referee: Referee, streams: Streams, like: HalState | None) -> None:
        super().__init__(game, referee.rules, streams, like)
        self.referee = referee
        self.actions: Catalogue = referee.actions

    def to_act(self) -> list[int]:
        return [self.decider] if self.step < OVER_LIMIT else self.deciders()

    # Python calls a compiled method quickest on the very class that defines it, so these two are defined again here.

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        if isinstance(seat, int) and seat == int(self.decider) >= 0:
            return self.referee.legal(self, self.decider)
        return self.referee.legal(self, self._seat(seat))

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        is_decider = isinstance(seat, int) and seat == int(self.decider) >= 0
        if is_decider and isinstance(action, int) and self.allows(self.decider, action):
            self.referee.play(self, self.decider, action)
        else:
            super().apply(seat, action)

    def actor(self) -> int:
        return self.decider

    def choices(self, seat: int) -> list[int]:
        return self.referee.legal(self, seat)

    def allows(self, seat: int, action: int) -> bool:
        return 0 <= action < len(self.actions.names) and self.referee.why_not(self, seat, action) is Why.OK

    def play(self, seat: int, action: int) -> None:
        self.referee.play(self, seat, action)

    def refusal(self, seat: int, action: int) -> IllegalAction:
        why = self.referee.why_not(self, seat, action)
        text = refusal_text(self, seat, self.actions.action_of(action), self.actions.target_of(action), why)
        return IllegalAction(self.referee.rule_behind(self, seat, action, why), text)

    def talk_refusal(self, seat: int) -> IllegalAction | None:
        why = obstacle_to_talk(self, seat)
        return None if why is Why.OK else IllegalAction(why.rule, PLAIN[why])

    def result(self) -> Result | None:
        if self.step != OVER:
            return None
        winners, reason = winners_of(self.ending, self.players), ENDING_IDS[self.ending]
        return Result(winners, [int(seat in winners) for seat in range(self.players)], reason, ENDING_TEXTS[reason])

    def decision(self, seat: int) -> Json | None:
        return as_json(decision_of(self.referee, self.as_known_by(seat), seat)) if self.is_deciding(seat) else None

    def as_known_by(self, seat: int) -> HalState:
        """A copy that is made from the seat's view, and so can hold no secret."""
        known = bare_state(game_of(self), self.referee, Streams("0", {}))
        table_from_view(known, self.seen_by(seat))
        return known

    def seen_by(self, viewer: int) -> View:
        view = view_of(self, viewer, self.referee.phase(self).rule(self))
        view["step"]["text"] = waiting_text(self)
        result = self.result()
        if result is not None:
            view["result"] = result.outcome()
        return view

    def view_for(self, viewer: int) -> Json:
        return as_json(self.seen_by(viewer))

    def position(self) -> Json:
        return as_json(position_of(self))

    def describe(self, note: object) -> Event:
        fact = fact_of(self.rules, note)
        public, whole = dict(as_json(fact.public)), fact.whole
        secret = None
        if whole is not None:
            secret = {key: value for key, value in as_json(whole).items() if key not in public}
            secret["text"] = sentence(self.rules, whole)
        public["text"] = sentence(self.rules, fact.public)
        del public["n"]
        return Event(public.pop("type"), public, secret, fact.witnesses, fact.reveals)

    def copy_table(self) -> HalState:
        return HalState(game_of(self), self.referee, self.streams, self)


def bare_state(game: Game, referee: Referee, streams: Streams) -> HalState:
    """The crew in the pod bay of a sound ship (1.3, 1.4), and no cards anywhere."""
    return HalState(game, referee, streams, None)


def new_game(game: Game, referee: Referee, streams: Streams) -> HalState:
    state = bare_state(game, referee, streams)
    deal(state)
    return state
